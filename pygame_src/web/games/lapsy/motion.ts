/** Travelling cards and pressed buttons. Nothing waits for these, so they cannot change the pace. */
import { render } from "lit";
import { cardPicture } from "../../shared/cards.ts";

/** From a card leaving its stack to its face being shown. */
export const FLIGHT_MS = 130;

interface Flight {
  ms: number;
  delay?: number;
  card?: string | null;
  /** The card turns on its edge as it arrives. */
  turning?: boolean;
}

function isReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Send a card from one element's place and size to another's, on `layer`. */
export function fly(layer: Element | null, from: Element | null, to: Element | null, how: Flight) {
  if (!layer || !from || !to || isReduced()) return;
  const origin = layer.getBoundingClientRect();
  const pose = (element: Element, squeeze: number): Keyframe => {
    const box = element.getBoundingClientRect();
    const x = box.x + box.width / 2 - origin.x;
    const y = box.y + box.height / 2 - origin.y;
    const scale = Math.min(box.width, box.height) / 100;
    return { transform: `translate(${x}px, ${y}px) scale(${scale * squeeze}, ${scale})` };
  };
  const card = document.createElement("div");
  render(cardPicture(how.card ?? null), card);
  layer.append(card);
  const flight = card.animate([pose(from, 1), pose(to, how.turning ? 0.12 : 1)], {
    duration: how.ms,
    delay: how.delay ?? 0,
    easing: how.turning ? "ease-out" : "cubic-bezier(0.5, 0, 0.3, 1)",
    fill: "backwards",
  });
  flight.onfinish = flight.oncancel = () => card.remove();
}

/** Answer a press in the next frame, before the rules have said anything. */
export function flash(button: Element | null): void {
  const pressed = { filter: "brightness(1.3)", scale: isReduced() ? 1 : 0.95, offset: 0 };
  button?.animate([pressed], { duration: 220, easing: "ease-out" });
}

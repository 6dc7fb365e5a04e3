/** One person's buttons. */
import { html, nothing, type TemplateResult } from "lit";
import { colourOf, handPicture, type Scene, seatPlace } from "./cloth.ts";
import { isUntimed, type Keys, keyName, type Move, usesForehead } from "./seating.ts";

export interface Zone {
  seat: number;
  keys: Keys;
  /** A flip is queued; or, in untimed play, this person has raised a hand to slap. */
  waiting: boolean;
  /** Whether anyone has raised a hand in untimed play. */
  anyRaised: boolean;
  listen(event: MouseEvent, move: Move): void;
}

/** In untimed play the flip button also lets the game go on when it is not your turn. */
function flipLabel({ view, options }: Scene, { seat, anyRaised }: Zone): string {
  if (!isUntimed(options)) return "Käännä";
  if (anyRaised) return "Valmis";
  if (view.turn === seat) return "Käännä";
  return view.open && view.slaps ? "Ohi" : "Jatka";
}

export function zone(scene: Scene, own: Zone): TemplateResult {
  const { seat, keys, waiting } = own;
  const { view, options } = scene;
  const untimed = isUntimed(options);
  const isShared = scene.you === null;
  const button = (move: Move, label: string, look: string, pressed?: boolean) => {
    const [key] = keys[move];
    const listener = (event: MouseEvent): void => own.listen(event, move);
    return html`<button
      type="button"
      class="lapsy-button"
      data-move=${move}
      data-look=${look}
      aria-keyshortcuts=${key === " " ? "Space" : (key ?? nothing)}
      aria-pressed=${pressed ?? nothing}
      @pointerdown=${listener}
      @click=${listener}
    >
      <span>${move === "slap" ? handPicture() : nothing}${label}</span>
      ${key ? html`<kbd aria-hidden="true">${keyName(key)}</kbd>` : nothing}
    </button>`;
  };
  // A look never blocks a press: the rules alone say what a press means.
  const flipLook = untimed ? "ready" : view.turn !== seat ? "idle" : waiting ? "queued" : "ready";
  const isOut = view.seats[seat]?.banned || scene.away.includes(seat);
  const raised = untimed && isShared ? waiting : undefined;
  const touched = view.seats[seat]?.forehead;
  return html`<div class="lapsy-zone" data-zone=${seat} style=${colourOf(seat)}>
    <div class="lapsy-facing" role="group" aria-label=${scene.seats[seat]?.name ?? ""}>
      ${isShared ? seatPlace(scene, seat) : nothing}
      <div class="lapsy-buttons">
        ${button("flip", flipLabel(scene, own), flipLook)}
        ${view.slaps && usesForehead(options) ? button("forehead", "Otsa", touched ? "queued" : "ready") : nothing}
        ${view.slaps ? button("slap", "Läpsy!", isOut ? "idle" : "ready", raised) : nothing}
      </div>
    </div>
  </div>`;
}

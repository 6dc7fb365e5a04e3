/** What letting go of a dragged thing means. Whether it is allowed is for Python to say. */
import { cardName } from "./faces.ts";
import { cardById, centre, contains, drawnSpot, onTable, route } from "./spots.ts";
import type { FlapsAction, Point, Pose, View } from "./view.ts";

/** A card, a raisin from the bowl, or a finger on a creature. */
export type Load =
  | { kind: "card"; id: number; angle: number; pose: Pose }
  | { kind: "raisin" }
  | { kind: "point" | "touch"; id: number };

export interface Drop {
  action: FlapsAction;
  label: string;
  /** What lights up: "card-7", "seat-1", "box", "cupboard", "deck", or "" for the bare table. */
  target: string;
}

/** A card is stacked only when let go this near another's centre; else it goes beside it. */
const STACKING_REACH = 24;
const TOUCHING_REACH = 48;
/** This near the place that a prompt shows, the card goes exactly there. */
const GUIDED_REACH = 45;
const STOWS = { box: "Laatikon päälle", cupboard: "Kaappiin", deck: "Pakan alle" } as const;

/** How a card is held when it is picked up: as it lay, or else the way the table plays now. */
export function grip(view: View, id: number): Load & { kind: "card" } {
  const card = cardById(view, id);
  if (card?.zone === "table") return { kind: "card", id, angle: card.angle, pose: card.pose };
  const standing = view.cards.some((other) => other.in_force && other.pose === "upright");
  const angle = view.seats[view.viewer ?? 0]?.facing ?? 0;
  return { kind: "card", id, angle, pose: standing ? "upright" : "up" };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function cardAt(view: View, at: Point, reach: number, except: number | null) {
  const near = view.cards
    .filter((card) => card.zone === "table" && card.id !== except)
    .map((card) => ({ card, away: distance(centre(drawnSpot(view, card)), at) }))
    .filter(({ away }) => away <= reach);
  return near.sort((a, b) => a.away - b.away)[0]?.card;
}

function seatAt(view: View, at: Point): number {
  const margin = 36;
  return view.seats.findIndex(({ body }) =>
    contains({ ...body, width: body.width + margin, height: body.height + margin }, at),
  );
}

function cardDrop(
  view: View,
  load: Load & { kind: "card" },
  at: Point | "hand",
  names: string[],
): Drop | null {
  const me = view.viewer ?? 0;
  const { id, angle, pose } = load;
  const card = cardById(view, id);
  const stow = (Object.keys(STOWS) as (keyof typeof STOWS)[]).find(
    (prop) => at !== "hand" && contains(view.layout[prop], at),
  );
  if (stow) {
    if (stow === (card?.zone ?? "deck")) return null;
    return { action: ["stow", me, id, stow], label: STOWS[stow], target: stow };
  }
  const seat = at === "hand" ? me : seatAt(view, at);
  if (at === "hand" || seat >= 0) {
    if (card?.holder === seat) return null;
    const action: FlapsAction = !card && seat === me ? ["draw", me] : ["give", me, id, seat];
    const label = seat === me ? "Omaan käteen" : `Kortin saa ${names[seat]}`;
    return { action, label, target: `seat-${seat}` };
  }
  if (!contains(view.layout.world, at)) return null;
  const under = cardAt(view, at, STACKING_REACH, id);
  if (under && under.on !== id && card?.on !== under.id) {
    const label = `Kortin ${under.number === null ? "" : `${cardName(under.number)} `}päälle`;
    return { action: ["stack", me, id, under.id, angle, pose], label, target: `card-${under.id}` };
  }
  return { action: ["place", me, id, ...onTable(view, at), angle, pose], label: "", target: "" };
}

/** `guide` is the action that a prompt or a hint shows, which is made easy to hit. */
export function dropAt(
  view: View,
  load: Load,
  at: Point | "hand",
  names: string[],
  guide: FlapsAction | null,
): Drop | null {
  if (load.kind === "card") {
    const goal = guide?.[0] === "place" && guide[2] === load.id ? route(view, guide)?.[1] : null;
    if (guide && goal && at !== "hand" && distance(goal, at) <= GUIDED_REACH) {
      return { action: guide, label: "", target: "" };
    }
    return cardDrop(view, load, at, names);
  }
  if (at === "hand") return null;
  const me = view.viewer ?? 0;
  if (load.kind === "point") {
    const seat = seatAt(view, at);
    if (seat < 0) return null;
    const label = seat === me ? "Osoita itseäsi" : `Osoita: ${names[seat]}`;
    return { action: ["point", me, load.id, seat], label, target: `seat-${seat}` };
  }
  const card = cardAt(view, at, TOUCHING_REACH, load.kind === "raisin" ? null : load.id);
  if (!card) return null;
  const target = `card-${card.id}`;
  return load.kind === "raisin"
    ? { action: ["raisin", me, card.id], label: `Rusina: ${cardName(card.number)}`, target }
    : { action: ["touch", me, load.id, card.id], label: `Koske: ${cardName(card.number)}`, target };
}

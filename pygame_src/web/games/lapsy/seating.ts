/** Who sits where on the screen, and which keys are theirs. */
import type { Options, Seat } from "../../shared/types.ts";

export type Edge = "bottom" | "left" | "top" | "right";
export type Move = "flip" | "slap" | "forehead";
/** The first key of a move is the one shown. */
export type Keys = Record<Move, string[]>;

export const EDGES: Edge[] = ["bottom", "left", "top", "right"];

/** The shorter side, in pixels, from which a screen has room for a person on every edge. */
const TABLET = 560;
/** The least width of one person's buttons. */
const ZONE_WIDTH = 155;
/** On a lower table, such as a zoomed laptop's, a row of buttons would crowd out the pile. */
const ROW_TABLE_HEIGHT = 460;
/** Two people face each other, and three leave the top edge to the bots. */
const AROUND_TABLET: Edge[][] = [
  ["bottom", "top"],
  ["bottom", "left", "right"],
];

/** For 0–7 seats beside and opposite the viewer: how many sit on each side. The rest face them. */
const PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2];

const SOLO_KEYS: Keys = { flip: ["K", "Enter"], slap: [" ", "L"], forehead: ["O"] };
/** Flip, slap and forehead for two, three and four people, spread across the keyboard. */
const SHARED_KEYS = [
  ["A S W", "K L O"],
  ["A S W", "V B G", "K L O"],
  ["Q W 2", "C V F", "N M J", "O P 0"],
];

export function peopleOf(seats: Seat[]): number[] {
  return seats.flatMap((seat, index) => (seat.bot === null ? [index] : []));
}

export function isUntimed(options: Options): boolean {
  return options.pace === "untimed";
}

export function usesForehead(options: Options): boolean {
  return options.self_slap === true && !isUntimed(options);
}

/** The keys of the `place`th of `people` people. */
export function keysOf(place: number, people: number): Keys {
  if (people === 1) return SOLO_KEYS;
  const [flip, slap, forehead] = SHARED_KEYS[Math.min(people, 4) - 2]?.[place]?.split(" ") ?? [];
  return {
    flip: flip ? [flip] : [],
    slap: slap ? [slap] : [],
    forehead: forehead ? [forehead] : [],
  };
}

export function keyName(key: string): string {
  return key === " " ? "Välilyönti" : key;
}

/** The edge of each person's touch zone, clockwise from the bottom. */
export function zoneEdges(people: number, width: number, height: number, touch: boolean): Edge[] {
  const places = [...Array(people).keys()];
  const fitsInRow = !touch && width >= people * ZONE_WIDTH && height >= ROW_TABLE_HEIGHT;
  if (people === 1 || fitsInRow) return places.map(() => "bottom");
  if (Math.min(width, height) >= TABLET) {
    return AROUND_TABLET[people - 2] ?? places.map((place) => EDGES[place % 4] ?? "bottom");
  }
  const [near, far]: [Edge, Edge] = width > height ? ["left", "right"] : ["bottom", "top"];
  return places.map((place) => (place < people / 2 ? near : far));
}

/** Seats around the cloth, clockwise, with `viewer` at the bottom if they are among them. */
export function ring(seats: number[], viewer: number): Record<Edge, number[]> {
  const at = seats.indexOf(viewer);
  const others = at < 0 ? seats : [...seats.slice(at + 1), ...seats.slice(0, at)];
  const side = PER_SIDE[others.length] ?? 2;
  return {
    bottom: at < 0 ? [] : [viewer],
    left: others.slice(0, side),
    top: others.slice(side, others.length - side),
    right: others.slice(others.length - side),
  };
}

/** Each seat's direction from the pile, given the seats of each edge in clockwise order. */
export function anglesOf(onEdge: (edge: Edge) => number[]): [number, number][] {
  return EDGES.flatMap((edge, quarter) =>
    onEdge(edge).map((seat, place, all): [number, number] => [
      seat,
      90 * (quarter + (place + 0.5) / all.length - 0.5),
    ]),
  );
}

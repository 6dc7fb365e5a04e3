/** Sizes in pixels, chosen so that the whole table fits its box without scrolling. */
import type { View } from "./view.ts";

const RATIO = 1.4;
const TARGET = 44;
const MAX_WIDTH = 1000;

export interface Size {
  width: number;
  height: number;
}

export interface Layout {
  /** A low, wide screen has the others and the stock on the left, and your side on the right. */
  split: boolean;
  /** Too many opponents to show a hand beside each pile. */
  narrow: boolean;
  card: number;
  hand: Size;
  /** The room for Stealing Bundles' table cards. */
  table: Size;
  /** The room for each opponent's hand. */
  fan: Size;
}

function clamp(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function measure(box: Size, view: View, live: boolean): Layout {
  const split = box.height < 440 && box.width >= 520;
  const bundles = view.variant === "bundles";
  const others = view.piles.length - 1;
  const width = (split ? box.width / 2 : Math.min(box.width, MAX_WIDTH)) - 8;
  const column = width / others;
  const narrow = column < (live ? 130 : 150);
  const text = box.width >= 700 && box.height >= 600 ? 1.3 : 1;

  const least = live && !bundles ? 158 : 72;
  const hand = clamp(least, box.height * (split ? 0.4 : live && !bundles ? 0.26 : 0.2), 230);
  const fanBelow = narrow ? (live ? 20 : 44) : 0;
  const far = (28 + 18) * text + fanBelow + 14;
  const near = (split ? 0 : 26 * text) + (live ? 52 * text : 0) + hand + 12;
  const middleRows = bundles ? 1.6 : 1;
  const row = split
    ? Math.min((box.height - far) / (1 + middleRows), box.height - near)
    : (box.height - far - near) / (2 + middleRows);
  const card = Math.floor(
    clamp(30, Math.min(Math.max(row * 0.92, Math.min(row, 64)) / RATIO, column - 10), 124),
  );

  const spare = box.height - far - card * RATIO - (split ? 0 : near + card * RATIO);
  const fanWidth = narrow ? column - 8 : Math.min(column - card - 24, live ? card * 1.1 : 420);
  return {
    split,
    narrow,
    card,
    hand: { width, height: Math.floor(hand) },
    table: { width: Math.min(width - card - 28, 720), height: Math.min(spare, card * 3) },
    fan: { width: fanWidth, height: narrow ? fanBelow : card * RATIO * (live ? 0.6 : 1) },
  };
}

export interface Spread {
  width: number;
  places: { x: number; y: number }[];
}

/**
 * Centred rows of cards, as large as `largest` and the room allow. Where they must overlap, each
 * keeps a corner of `corner` pixels square in sight, or as near to it as possible.
 */
export function spread(count: number, room: Size, largest: number, corner = TARGET): Spread {
  const plans = [1, 2, 3, 4].map((rows) => {
    const columns = Math.ceil(count / rows);
    const tallest = Math.max(room.height - (rows - 1) * corner, room.height / rows);
    const widest = Math.max(room.width - (columns - 1) * corner, room.width / columns);
    // A card that shows less than half of its width is hard to read.
    const legible = room.width / (1 + (columns - 1) * 0.55);
    const width = Math.min(largest, tallest / RATIO, widest, legible);
    const gap = width * 0.08;
    const step = (space: number, size: number, many: number): number =>
      many > 1 ? Math.min(size + gap, (space - size) / (many - 1)) : size;
    const across = step(room.width, width, columns);
    const down = step(room.height, width * RATIO, rows);
    const grip = Math.round(Math.min(corner, width, across, down));
    return { rows, columns, width, across, down, merit: grip * 1000 + width - rows * 6 };
  });
  const { rows, columns, width, across, down } = plans.reduce((a, b) =>
    b.merit > a.merit ? b : a,
  );
  const top = (room.height - width * RATIO - (rows - 1) * down) / 2;
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = (room.width - width - (inRow - 1) * across) / 2;
    return { x: left + (index % columns) * across, y: top + row * down };
  });
  return { width, places };
}

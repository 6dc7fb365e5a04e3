/**
 * Games kept on the device. Every sitting has an entry of its own, so a new game or a second tab
 * overwrites no other.
 */
import type { GameRecord } from "../shared/types.ts";
import { isObject, Store, storedNames } from "./store.ts";

/** How many unfinished games of each kind are kept, and as many finished ones. */
export const KEPT_GAMES = 5;

export interface SavedGame {
  time: number;
  finished: boolean;
  /** A tutorial, say, or continued from an example: it counts for no personal record. */
  practice: boolean;
  record: GameRecord;
}

export type Slot = Store<SavedGame>;

function read(data: unknown): SavedGame | null {
  if (!isObject(data) || typeof data.time !== "number" || !isObject(data.record)) return null;
  const { game, seats, actions } = data.record;
  const whole = typeof game === "string" && Array.isArray(seats) && Array.isArray(actions);
  return whole && seats.every(isObject) ? (data as unknown as SavedGame) : null;
}

export function slotNamed(name: string): Slot {
  return new Store(name, 1, read);
}

export function newSlot(game: string): Slot {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return slotNamed(`game:${game}:${random}`);
}

export function slots(game?: string): Slot[] {
  return storedNames(game ? `game:${game}:` : "game:").map(slotNamed);
}

/** The readable games, newest first. */
export function savedGames(game?: string): (SavedGame & { slot: Slot })[] {
  return slots(game)
    .flatMap((slot) => {
      const saved = slot.load().value;
      return saved ? [{ ...saved, slot }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

/** Drop the oldest games beyond the number kept. */
export function prune(game: string): void {
  const games = savedGames(game);
  for (const finished of [false, true]) {
    const old = games.filter((saved) => saved.finished === finished).slice(KEPT_GAMES);
    for (const { slot } of old) slot.erase();
  }
}

export function describeSave({ time, record }: SavedGame): string {
  const when = new Date(time).toLocaleString("fi", { dateStyle: "short", timeStyle: "short" });
  return `${record.seats.map((seat) => seat.name).join(", ")} · ${when}`;
}

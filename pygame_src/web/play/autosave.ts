import type { GameRecord } from "../shared/types.ts";
import { newSlot, prune, type Slot } from "../storage/saves.ts";
import { tabNote } from "../storage/store.ts";

const DELAY_MS = 1500;

/** The save that this tab was playing when it was reloaded. Following a link resumes nothing. */
export function openSlotName(game: string): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate") tabNote.set(`open:${game}`, null);
  return tabNote.get(`open:${game}`);
}

/** Keeps one sitting's game on the device, without writing it out on every move. */
export class Autosave {
  /** False while the storage is full or blocked. */
  works = true;

  private readonly slot: Slot;
  private timer: number | undefined;
  private pending: { record: GameRecord; finished: boolean } | null = null;
  private written = false;

  /** The save that a game was resumed from is erased only once the new one is written. */
  constructor(
    private readonly game: string,
    private readonly practice: boolean,
    private readonly resumedFrom: Slot | undefined,
    private readonly onFailure: () => void,
  ) {
    this.slot = newSlot(game);
    tabNote.set(`open:${game}`, resumedFrom?.name ?? null);
  }

  schedule(record: GameRecord, finished = false): void {
    this.pending = { record, finished };
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.pending) return;
    const { record, finished } = this.pending;
    this.pending = null;
    const worked = this.works;
    this.works = this.slot.save({ time: Date.now(), finished, practice: this.practice, record });
    if (!this.works) {
      if (worked) this.onFailure();
      return;
    }
    tabNote.set(`open:${this.game}`, finished ? null : this.slot.name);
    if (!this.written) this.resumedFrom?.erase();
    if (!this.written || finished) prune(this.game);
    this.written = true;
  }

  /** The player has left the table, so a reload should not bring it back. */
  close(): void {
    this.flush();
    tabNote.set(`open:${this.game}`, null);
  }
}

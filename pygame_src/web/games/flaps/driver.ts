/** The play loop: it gives Python the time that has passed and the person's actions. */
import type { Session } from "../../play/table.ts";
import type { Frame, Line } from "../../shared/types.ts";
import type { AdvanceReply, FlapsAction, Reading, TryReply, View } from "./view.ts";

const LONGEST_TICK = 60_000;
/** The last move stays on show this long before the end screen. */
const LAST_LOOK_MS = 1600;
/** In untimed play each move stays on show this long, unless the person's next one is waiting. */
const UNTIMED_LOOK_MS = 1100;

export interface Stagehand {
  /** Draw the frame that answers `action`, or that time and the bots alone have brought. */
  draw(frame: Frame<View>, action: FlapsAction | null): void;
  /** Resolves when the card has been read. */
  read(reading: Reading): Promise<void>;
  /** A waiting action was dropped, because a card read meanwhile makes it fatal. */
  withdrawn(danger: Line): void;
}

export class Driver {
  /** The person's actions that have not been answered yet. */
  readonly queue: FlapsAction[] = [];
  /** Game time passes at once, for a person who is out and wants to see the end. */
  private hurried = false;
  private held = false;
  private banked = 0;
  private since = 0;
  private wait: number | null = 0;
  private wake = (): void => {};

  constructor(
    private readonly session: Session<View>,
    private frame: Frame<View>,
    private readonly stagehand: Stagehand,
  ) {}

  /** Milliseconds that have run since the last frame. */
  get elapsed(): number {
    if (this.frame.view.stopped) return 0;
    const running = this.held ? 0 : this.session.clock.now() - this.since;
    // However late a timer fires, no more time passes than Python asked for.
    return Math.min(this.banked + running, this.wait ?? LONGEST_TICK);
  }

  get isHurried(): boolean {
    return this.hurried;
  }

  act(action: FlapsAction): void {
    this.queue.push(action);
    this.wake();
  }

  /** Stop the time and the bots, while the person reads or aims. */
  hold(held: boolean): void {
    if (held === this.held) return;
    this.banked = this.elapsed;
    this.since = this.session.clock.now();
    this.held = held;
    this.wake();
  }

  hurry(): void {
    this.hurried = true;
    this.wake();
  }

  async ask<Reply>(command: string, args: object): Promise<Reply | null> {
    const frame = await this.session.send({ command, args });
    return (frame.reply ?? null) as Reply | null;
  }

  async run(): Promise<void> {
    while (!this.frame.outcome) {
      const { reading } = this.frame.view;
      if (reading) {
        if (!this.hurried) await this.stagehand.read(reading);
        await this.send([["read"]], null);
        await this.withdrawFatal();
      } else {
        await this.next();
      }
    }
    await this.session.clock.sleep(LAST_LOOK_MS);
    this.session.finish(this.frame);
  }

  /** When the first queued action can be sent, in milliseconds from the last frame. */
  private get due(): number | null {
    if (this.queue.length === 0) return null;
    const { seats, viewer, unit, stopped, choice } = this.frame.view;
    if (choice && choice.seat !== viewer) return null;
    const busy = seats[viewer ?? -1]?.busy;
    if (!busy || stopped) return 0;
    if (unit === "ms") return busy.left;
    return this.wait === null ? 0 : null;
  }

  private async next(): Promise<void> {
    const { view } = this.frame;
    const haste = view.unit === "rounds" && this.queue.length > 0 ? 3 : 1;
    const until = Math.min(this.due ?? Infinity, (this.wait ?? Infinity) / haste);
    const left = this.hurried && until < Infinity ? 0 : until - this.elapsed;
    const blocked = this.held && this.queue.length === 0;
    if (blocked || left > 0) {
      // A queued action is carried out even while the person already reads the next card.
      const endless = blocked || left === Infinity;
      const ranOut = await new Promise<boolean>((resolve) => {
        this.wake = () => resolve(false);
        if (!endless) void this.session.clock.sleep(left).then(() => resolve(true));
      });
      if (!ranOut) return;
    }
    const ms = Math.min(Math.round(Math.max(this.elapsed, until)), LONGEST_TICK);
    const action = ms >= (this.due ?? Infinity) ? (this.queue[0] ?? null) : null;
    const ticks: FlapsAction[] =
      view.unit === "ms" && !view.stopped && ms > 0 ? [["tick", ms]] : [];
    await this.send(ticks, action);
  }

  private async send(before: FlapsAction[], action: FlapsAction | null): Promise<void> {
    const actions = action ? [...before, action] : before;
    // Without a clock a bot would answer in the same breath, and one move would hide the other.
    const isAlone = action !== null && this.frame.view.unit === "rounds";
    const frame = await this.session.send(isAlone ? { actions } : { actions, command: "advance" });
    if (action) this.queue.shift();
    this.frame = frame;
    this.wait = frame.reply ? (frame.reply as unknown as AdvanceReply).wait : 0;
    if (frame.view.unit === "rounds" && this.wait !== null) {
      this.wait = frame.events.some((event) => event.text) ? UNTIMED_LOOK_MS : 0;
    }
    // The time that Python takes is not game time.
    this.banked = 0;
    this.since = this.session.clock.now();
    this.stagehand.draw(frame, action);
  }

  private async withdrawFatal(): Promise<void> {
    const [action] = this.queue;
    if (!action || this.frame.outcome || this.frame.view.reading) return;
    const danger = (await this.ask<TryReply>("try", { action }))?.danger;
    if (!danger) return;
    this.queue.length = 0;
    this.stagehand.withdrawn(danger);
  }
}

/**
 * Runs a live game: measures the presses, and asks Python for the next step when it is due.
 *
 * Presses and steps go to Python one at a time, in the order of their own timestamps. A slow
 * worker therefore delays the picture, but cannot change what is judged.
 */
import type { Session } from "../../play/table.ts";
import type { Action, GameEvent, Line } from "../../shared/types.ts";
import { FLIGHT_MS } from "./motion.ts";
import { isUntimed, type Move, peopleOf } from "./seating.ts";
import type { LapsyTable } from "./table.ts";
import { flipIn, type Hand, isVerdict, type LapsyFrame, type View } from "./view.ts";

export const AUTO_FLIP = "auto_flip";

/** The longest sleep, so that the clock face and a changed preference are noticed. */
const TICK_MS = 250;
const LEAD_IN_MS = 1000;
/** The reading time of each further message of one verdict. */
const LINE_MS = 1300;
const ENDING_MS = 1700;

interface Press {
  seat: number;
  at: number;
  action: Action;
}

/** A card that has been on top, and the game time of the frame that showed it. */
interface Showing {
  window: number;
  since: number;
}

export class Driver {
  /** The person whose flip waits for its time, and when they asked. */
  queued: { seat: number; at: number } | null = null;
  /** Untimed play: who slaps this card. */
  readonly raised = new Set<number>();

  private view: View;
  private shown: Showing;
  private previous: Showing;
  private restUntil = 0;
  private answered = false;
  private readonly presses: Press[] = [];
  private readonly people: number[];
  private readonly untimed: boolean;
  private wake = (): void => {};

  constructor(
    private readonly table: LapsyTable,
    private readonly session: Session<View>,
    view: View,
  ) {
    this.view = view;
    this.shown = this.previous = { window: 0, since: session.clock.now() };
    this.people = peopleOf(table.seats);
    this.untimed = isUntimed(table.options);
  }

  /** Milliseconds since the top card was shown. */
  get elapsed(): number {
    return this.session.clock.now() - this.shown.since;
  }

  /** The hands that have come down by now. */
  landed(view: View): Hand[] {
    if (view.window !== this.shown.window) return [];
    return view.hands.filter((hand) => (hand.ms ?? 0) <= Math.ceil(this.elapsed));
  }

  press(seat: number, move: Move, timeStamp: number): void {
    if (this.session.paused) return;
    const at = this.session.clock.at(timeStamp);
    if (this.untimed) {
      this.answer(seat, move);
    } else if (move === "flip") {
      if (this.view.turn === seat) this.queued ??= { seat, at };
      else this.table.note(seat, "odota");
    } else {
      // An event can be handled just after a frame that it came before.
      const { window, since } = at < this.shown.since ? this.previous : this.shown;
      const ms = Math.max(0, Math.round(at - since));
      const action = move === "slap" ? [move, seat, window, ms] : [move, seat, window];
      this.presses.push({ seat, at, action });
      this.presses.sort((a, b) => a.at - b.at);
    }
    this.table.requestUpdate();
    this.wake();
  }

  private answer(seat: number, move: Move): void {
    // An answer given before the card is on show would be a blind one.
    if (this.shown.window !== this.view.window) return;
    if (move === "slap" && !this.raised.delete(seat)) this.raised.add(seat);
    this.answered ||= move === "flip" || this.people.length === 1;
  }

  async run(first: LapsyFrame): Promise<void> {
    let frame = first.outcome ? first : await this.begin(first);
    while (!frame.outcome) {
      frame = await (this.untimed ? this.nextAnswer() : this.nextMove());
      await this.present(frame);
    }
    if (frame !== first) await this.session.clock.sleep(ENDING_MS);
    this.session.finish(frame);
  }

  /** A game taken up in mid-window shows its top card afresh, so everyone starts level. */
  private async begin(first: LapsyFrame): Promise<LapsyFrame> {
    const { session, table } = this;
    if (first.view.open) table.holdBack();
    const frame = await session.send({ command: "watch" });
    session.tell(frame.reply as unknown as Line);
    this.view = frame.view;
    if (frame.view.open) {
      await session.clock.sleep(LEAD_IN_MS);
      await this.reveal(frame, frame.view.flipper);
    } else {
      this.shown = { window: frame.view.window, since: session.clock.now() };
      this.restUntil = session.clock.now() + frame.view.rest;
    }
    if (this.untimed) this.readTable();
    return frame;
  }

  private async nextAnswer(): Promise<LapsyFrame> {
    while (!this.answered && this.people.length > 0) await this.idle(null);
    if (this.people.length === 0) await this.session.clock.sleep(this.view.due || LINE_MS);
    const frame = await this.session.send({ step: { slaps: [...this.raised] } });
    this.raised.clear();
    this.answered = false;
    return frame;
  }

  private async nextMove(): Promise<LapsyFrame> {
    const { session } = this;
    let hasWaitedFrame = false;
    for (;;) {
      const due = this.stepTime();
      const [press] = this.presses;
      if (press && press.at <= due) return this.send(press);
      if (session.clock.now() < due) {
        await this.idle(due);
        hasWaitedFrame = false;
      } else if (!hasWaitedFrame) {
        // Input is delivered before each frame: let in what is already stamped.
        await session.clock.frame();
        hasWaitedFrame = true;
      } else {
        const flip = !this.view.settling && this.flipTime() < Infinity;
        const ms = Math.ceil(this.elapsed) + FLIGHT_MS;
        return session.send({ step: { ms, flip } });
      }
    }
  }

  private async send(press: Press): Promise<LapsyFrame> {
    this.presses.shift();
    const frame = await this.session.send({ actions: [press.action] });
    if (frame.refusal?.rule === "myohastyminen") this.table.note(press.seat, "myöhässä");
    return frame;
  }

  /** From when the seat in turn is willing to flip. */
  private flipTime(): number {
    const { turn } = this.view;
    if (turn === null || !this.people.includes(turn)) return 0;
    if (this.session.preference(AUTO_FLIP)) return 0;
    return this.queued?.seat === turn ? this.queued.at : Infinity;
  }

  private stepTime(): number {
    const { due, settling, time_left } = this.view;
    const { since } = this.shown;
    if (settling) return since + due;
    const timeUp = since + (time_left ?? Infinity);
    return Math.max(since + due, this.restUntil, Math.min(this.flipTime(), timeUp));
  }

  /** Sleep until `due`, a press, or the next hand that is to come down. */
  private async idle(due: number | null): Promise<void> {
    const { clock } = this.session;
    const down = this.landed(this.view).length;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (due === null) return;
      const { elapsed } = this;
      const hands = this.view.hands.map((hand) => (hand.ms ?? 0) - elapsed).filter((ms) => ms > 0);
      void clock.sleep(Math.min(TICK_MS, due - clock.now(), ...hands)).then(resolve);
    });
    if (this.landed(this.view).length > down) this.session.sound("slap");
    this.table.requestUpdate();
  }

  private async present(frame: LapsyFrame): Promise<void> {
    const { session, table } = this;
    const flip = flipIn(frame);
    const verdict = frame.events.some(isVerdict);
    if (flip || frame.view.turn !== this.queued?.seat) this.queued = null;
    this.view = frame.view;
    if (flip) await this.reveal(frame, flip.seat);
    else void table.draw(frame, (ms) => session.clock.sleep(ms));
    if (!flip && frame.events.some((event) => event.kind === "slap")) session.sound("slap");
    if (verdict) this.tellVerdict(frame);
    for (const event of frame.events) if (!isVerdict(event)) this.mention(event);
    if (frame.refusal) this.aside(frame.refusal);
    if (this.untimed && (flip || verdict) && !frame.outcome) this.readTable();
  }

  /** The card's face comes in one frame, a fixed time after it set off, with or without motion. */
  private async reveal(frame: LapsyFrame, flipper: number | null): Promise<void> {
    const { clock } = this.session;
    this.table.lift(flipper);
    await clock.sleep(FLIGHT_MS);
    const since = await clock.frame();
    this.previous = this.shown;
    this.shown = { window: frame.view.window, since };
    this.restUntil = 0;
    this.table.place(frame.view);
    this.session.sound("flip");
  }

  /**
   * Tell each line of a verdict in turn. A person's own penalty goes to the bar at once and stays
   * there for "Miksi?", while the table shows the rest and the pause menu lists it.
   */
  private tellVerdict({ events, view }: LapsyFrame): void {
    const { session } = this;
    const isOurs = ({ seat }: GameEvent): boolean => seat !== null && this.people.includes(seat);
    const isSetback = ({ kind, data }: GameEvent) => kind === "false_slap" || data.unwanted;
    const tell = (event: GameEvent): void =>
      session.tell(event, isOurs(event) ? (isSetback(event) ? "bad" : "good") : "plain");
    const all = events.filter(isVerdict);
    const own = all.filter((event) => event.kind === "false_slap" && isOurs(event));
    const lines = own.length > 0 ? own : all;
    for (const event of all) if (!lines.includes(event)) tell(event);
    for (const [index, event] of lines.entries()) {
      const say = (): void => {
        tell(event);
        if (event.kind !== "dead_heat") session.sound(isSetback(event) ? "wrong" : "collect");
      };
      if (index === 0 || this.untimed) say();
      else void session.clock.sleep(index * LINE_MS).then(say);
    }
    this.restUntil = session.clock.now() + view.rest + LINE_MS * (lines.length - 1);
  }

  /** Flips and challenges show on the table, so the bar is kept for what needs a reason. */
  private mention(event: GameEvent): void {
    if (!event.text) return;
    if (event.kind === "flip" || event.kind === "challenge") {
      if (this.untimed) this.session.announce(event.text);
    } else if (event.kind === "bans_lifted" && !event.data.everyone) {
      this.session.announce(event.text);
    } else {
      this.aside(event);
    }
  }

  /** What a glance would tell: the cards to compare the top one with, and whose turn it is. */
  private readTable(): void {
    const { options, seats } = this.table;
    const { pile, turn, challenge, slaps } = this.view;
    const depth = options.run ? 4 : options.sandwich ? 3 : 2;
    const cards = pile.top.slice(-depth);
    const isYours = this.people.length === 1 && turn === this.people[0];
    const parts = [
      slaps && cards.length > 0 && `Kasassa ${cards.join(", ")}.`,
      options.top_bottom && pile.face_up > depth && `Pohjalla ${pile.bottom}.`,
      turn !== null && (isYours ? "Sinun vuorosi." : `Vuorossa ${seats[turn]?.name}.`),
      challenge && `Yrityksiä jäljellä ${challenge.attempts}.`,
    ];
    this.session.announce(parts.filter(Boolean).join(" "));
  }

  /** A small matter never pushes a verdict out of the bar before it has been read. */
  private aside(line: Line): void {
    const isReading = !this.untimed && this.session.clock.now() < this.restUntil;
    if (isReading) this.session.announce(line.text);
    else this.session.tell(line);
  }
}

import { RulesError, RuntimeFailure } from "../runtime/client.ts";
import { spoken } from "../shared/cards.ts";
import { failureText } from "../shared/runtime-status.ts";
import type {
  Frame,
  GameRecord,
  Line,
  Menu,
  Message,
  Outcome,
  Reply,
  Request,
  Sound,
} from "../shared/types.ts";
import { countGame } from "../storage/bests.ts";
import { isOn, setSwitch, usesPictures } from "../storage/device.ts";
import type Guide from "../young/guide.ts";
import { Autosave, type Start } from "./autosave.ts";
import { GameClock } from "./clock.ts";
import { Connection } from "./connection.ts";
import { loadTable } from "./load-table.ts";
import { Loop } from "./loop.ts";
import { playSound } from "./sounds.ts";
import type { Session, Table } from "./table.ts";
import { keepAwake } from "./wake-lock.ts";

const HISTORY_LENGTH = 8;
const LEAD_IN_MS = 1000;

export type Phase = "loading" | "playing" | "paused" | "over" | "error";

export interface SittingHooks {
  changed(): void;
  announce(text: string): void;
  /** The rules refuse the settings or the record, so there is no game. */
  refused(text: string): void;
}

/** The code that a reader does not need, but a live game does. */
export function loadParts(game: string) {
  return Promise.all([loadTable(game), import("../young/guide.ts"), import("./sheets.ts")]);
}

type Parts = Awaited<ReturnType<typeof loadParts>>;

/** One game from loading to leaving the table: the session that the table view plays through. */
export class Sitting implements Session {
  phase: Phase = "loading";
  failure: string | null = null;
  message: Line & { tone: string } = { text: "", tone: "plain" };
  /** The latest lines, newest first. */
  history: Line[] = [];
  /** The rule that "Miksi?" has open. */
  rule: string | null = null;
  menu: Menu = { shortcuts: [], preferences: [], timed: false };
  table: Table | null = null;
  guide: Guide | null = null;
  sheets: Parts[2] | null = null;
  result: { outcome: Outcome; beaten: { seat: number; key: string }[] } | null = null;
  retry = (): void => {};
  /** The timer of the moment between "Jatka" and a running clock. The game is still paused. */
  leadIn: number | null = null;
  /** A person has touched the table, so a move of their seat is not merely an automatic one. */
  handled = false;

  readonly clock = new GameClock();
  readonly loop = new Loop(this);
  readonly autosave: Autosave;
  private readonly abort = new AbortController();
  readonly signal = this.abort.signal;
  private readonly connection: Connection;
  private wasOver = false;

  constructor(
    readonly start: Start,
    private readonly hooks: SittingHooks,
  ) {
    this.autosave = new Autosave(start, () =>
      this.tell({ text: "Peli ei tallennu tälle laitteelle, mutta voit pelata sen loppuun." }),
    );
    this.connection = new Connection(start.record, this.signal, {
      changed: (moved) => this.autosave.schedule(this.record, moved && this.handled),
      lost: (error, count) => this.wait(count > 1 ? error : null),
      regained: () => {
        this.tell({ text: "Peli pysähtyi hetkeksi, mutta se jatkuu samasta kohdasta." });
        this.enter("paused");
      },
    });
  }

  get record(): GameRecord {
    return this.connection.record;
  }

  get paused(): boolean {
    return this.clock.paused;
  }

  /** Load the game and make its table. Resolves with the first frame; never, if that fails. */
  async load(stage: HTMLElement): Promise<Frame> {
    while (!this.signal.aborted) {
      try {
        const loading = [this.connection.start(), loadParts(this.record.game)] as const;
        const [{ frame, menu }, [GameTable, young, sheets]] = await Promise.all(loading);
        if (this.signal.aborted) break;
        this.sheets = sheets;
        this.guide = new young.default(this, stage);
        this.menu = menu;
        this.table = new GameTable();
        this.table.seats = this.record.seats;
        this.wasOver = frame.outcome !== null;
        this.enter(this.start.paused || document.hidden ? "paused" : "playing");
        return frame;
      } catch (error) {
        if (this.signal.aborted) break;
        if (error instanceof RulesError) this.hooks.refused(error.text);
        else await this.wait(error);
        // A browser never fetches a script again after a failure, until the page is reloaded.
        if (!(error instanceof RulesError || error instanceof RuntimeFailure)) location.reload();
      }
    }
    return new Promise(() => {});
  }

  /** Play on from the first frame, once the table is on the page. */
  async play(table: Table, frame: Frame): Promise<void> {
    table.sit(this, frame);
    this.finish((await this.loop.run(table)).frame);
  }

  /** Show that Python is loading; after a failure, once the player has asked to try again. */
  private async wait(error: unknown): Promise<void> {
    if (error) {
      this.failure = failureText(error);
      this.enter("error");
      await new Promise<void>((resolve) => {
        this.retry = resolve;
      });
    }
    this.failure = null;
    this.enter("loading");
  }

  private enter(phase: Phase): void {
    if (this.signal.aborted) return;
    // A preference may have changed during the pause.
    if (this.phase === "paused" && phase === "playing") void this.loop.move(null, ["wake"]);
    this.phase = phase;
    this.endLeadIn();
    keepAwake(phase === "playing");
    if (phase === "playing") {
      this.clock.resume();
    } else {
      this.clock.pause();
      this.autosave.flush();
    }
    this.hooks.changed();
  }

  pause(): void {
    // Someone else may pick the device up, unless the pause is for "Miksi?".
    const isPutDown = this.phase === "playing" && this.rule === null;
    if (this.phase === "playing" || this.leadIn !== null) this.enter("paused");
    else this.autosave.flush();
    if (isPutDown) void this.loop.move(null, ["put_down"]);
  }

  resume(): void {
    this.rule = null;
    if (this.phase !== "paused") {
      this.hooks.changed();
    } else if (this.menu.timed) {
      this.leadIn ??= setTimeout(() => this.enter("playing"), LEAD_IN_MS);
      this.hooks.changed();
    } else {
      this.enter("playing");
    }
  }

  private endLeadIn(): void {
    clearTimeout(this.leadIn ?? undefined);
    this.leadIn = null;
  }

  close(): void {
    this.clock.pause();
    this.endLeadIn();
    keepAwake(false);
    this.autosave.flush();
    this.abort.abort();
  }

  send(request: Omit<Request, "switches">): Promise<Reply> {
    const switches = this.menu.preferences.map(({ key }) => [key, this.preference(key)]);
    switches.push(["pictures", usesPictures()]);
    return this.connection.send({ ...request, switches: Object.fromEntries(switches) });
  }

  presented(reply: Reply): void {
    if (!this.signal.aborted) this.guide?.shown(reply);
  }

  say(message: Message): void {
    if (message.sound) this.sound(message.sound);
    if (message.quiet) this.announce(message.text);
    else if (message.text) this.tell(message, message.tone);
  }

  tell(line: Line, tone = "plain"): void {
    this.message = { text: line.text, rule: line.rule, tone };
    if (line.rule && !line.secret && line.text !== this.history[0]?.text) {
      this.history = [this.message, ...this.history].slice(0, HISTORY_LENGTH);
    }
    this.announce(line.text);
    this.guide?.told(line);
    this.hooks.changed();
  }

  announce(text: string): void {
    if (text && !this.signal.aborted) this.hooks.announce(spoken(text));
  }

  sound(name: Sound): void {
    if (!this.signal.aborted) playSound(name);
  }

  explain(rule: string): void {
    this.rule = rule;
    this.pause();
    this.hooks.changed();
  }

  preference(key: string): boolean {
    const declared = this.menu.preferences.find((preference) => preference.key === key);
    return isOn(`${this.record.game}.${key}`, declared?.default ?? false);
  }

  setPreference(key: string, value: boolean): void {
    setSwitch(`${this.record.game}.${key}`, value);
  }

  private finish({ outcome }: Frame): void {
    if (!outcome || this.result || this.signal.aborted) return;
    // A game saved between its last move and its end screen has not been counted yet.
    const counts = !this.start.practice && (!this.wasOver || this.start.from);
    this.result = { outcome, beaten: counts ? countGame(this.record, outcome) : [] };
    this.autosave.schedule(this.record, !this.start.practice, outcome);
    this.sound(this.sheets?.isCelebration(this.record, outcome) ? "win" : "lose");
    this.announce(`${outcome.headline} ${outcome.text}`);
    this.enter("over");
  }
}

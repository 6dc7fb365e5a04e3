import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { offerLessons } from "../learn/offer.ts";
import { whileReading } from "../offline/client.ts";
import { showResumeLinks, startsGame } from "../page/resume.ts";
import { notedStart, type Start, savedStart } from "../play/autosave.ts";
import { type GameSetup, loadSetup } from "../play/game-setup.ts";
import { noteTable } from "../play/history-entry.ts";
import {
  dealt,
  defaultSettings,
  earlierRules,
  linkedOptions,
  linkedSeats,
  newRecord,
  reruled,
  type Settings,
  settingsStore,
  youngSettings,
} from "../play/settings.ts";
import { settingsForm, summary } from "../play/settings-form.ts";
import type { Stage, StageChange } from "../play/stage.ts";
import "../play/stage.ts";
import { loadParts } from "../play/sitting.ts";
import { whoPlays } from "../play/who-plays.ts";
import { operate, warmUp } from "../runtime/client.ts";
import { PageWidget } from "../shared/element.ts";
import { childIcon } from "../shared/icons.ts";
import { impossibility, sized } from "../shared/options.ts";
import type { Mode, PlayData } from "../shared/types.ts";
import { bestsStore } from "../storage/bests.ts";
import { usesPictures, watchDevice } from "../storage/device.ts";
import { describeSave, type Saved, savedGames, slots, unfinishedGames } from "../storage/saves.ts";
import { type Store, watchStorage } from "../storage/store.ts";
import "../young/picture-switch.ts";
import { narrate } from "../young/speech.ts";
import "../play/play.css";

const NOT_LOADED = "Peli ei latautunut. Tarkista verkkoyhteys ja lataa sivu uudelleen.";

/** The way into a game: "Pelaa", the settings and the saved games. Without data, a bare stage. */
@customElement("kp-play")
export class Play extends PageWidget<PlayData> {
  @state() private settings: Settings | null = null;
  /** Unfinished games, practice included. */
  @state() private saves: Saved[] = [];
  @state() private problem = "";
  /** Why the latest tap on a face changed nothing. */
  @state() private refusal = "";
  @state() private isYoung = usesPictures();
  @state() private setup: GameSetup | null = null;
  @query("kp-stage") private stage!: Stage;

  /** The reader may have opened the settings of the placeholder while this code was loading. */
  private readonly wasUnfolded = this.querySelector("details[open]") !== null;

  async open(start: Start): Promise<void> {
    this.problem = "";
    await this.updateComplete;
    await this.stage.updateComplete;
    await this.stage.open(start);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    this.dataset.state = "idle";
    addEventListener("popstate", () => this.dataset.state === "idle" && this.reopen());
    if (this.data) {
      const load = (): void => {
        this.isYoung = usesPictures();
        this.settings = this.store.load().value ?? this.defaults;
      };
      load();
      watchStorage("settings:", load);
      watchDevice(() => (this.isYoung === usesPictures() ? this.requestUpdate() : load()));
      this.findSaves();
      void this.loadSetup();
      whileReading(() => this.rehearse());
      document.addEventListener("click", (event) => this.followInPlace(event));
      watchStorage("game:", () => this.findSaves());
    }
    const query = new URLSearchParams(location.search);
    if (this.settings && query.has("poyta")) {
      void this.followTableLink(location.hash);
    } else if (this.settings && startsGame(query)) {
      // A reload must go on with this game and not deal another.
      history.replaceState(null, "", location.pathname + location.hash);
      this.follow(this.settings, query);
    } else this.reopen();
  }

  /** Loading the page again would throw away a Python that has started. */
  private followInPlace(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!(link instanceof HTMLAnchorElement) || link.target || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const query = new URLSearchParams(link.search);
    const isHere = link.origin === location.origin && link.pathname === location.pathname;
    if (!isHere || !startsGame(query) || !this.settings || this.dataset.state !== "idle") return;
    event.preventDefault();
    this.follow(this.settings, query);
  }

  private follow(settings: Settings, query: URLSearchParams): void {
    if (query.has("jatka")) this.resume(this.unfinished(query.get("jatka")));
    else this.followLink(settings, query);
  }

  private get store(): Store<Settings> {
    return settingsStore(this.data.info, this.isYoung);
  }

  private get defaults(): Settings {
    return this.isYoung ? youngSettings(this.data) : defaultSettings(this.data.info);
  }

  /** False if the game has choices of its own, and their code cannot be had. */
  private async loadSetup(): Promise<boolean> {
    try {
      this.setup ??= await loadSetup(this.data.info.id);
      return true;
    } catch {
      return false;
    }
  }

  /** Open a new game, once the game's own choices have been added to its record. */
  private async deal(start: Start, linked: URLSearchParams | null = null): Promise<void> {
    if (!(await this.loadSetup())) return this.complain(NOT_LOADED);
    const record = (await this.setup?.dress(start.record, linked)) ?? start.record;
    await (typeof record === "string" ? this.complain(record) : this.open({ ...start, record }));
  }

  /** A table link is for one game, and leaves the settings and the names as they are. */
  private async followTableLink(hash: string): Promise<void> {
    const links = await import("../play/table-link.ts").catch(() => null);
    if (!links || !(await this.loadSetup())) return this.complain(NOT_LOADED);
    history.replaceState(null, "", location.pathname);
    const fields = links.linkFields(hash);
    const table = links.readTable(this.data, fields, this.setup?.linkFields);
    if (typeof table === "string") return this.complain(table);
    const { seats, options, tag, back } = table;
    await this.deal({ record: dealt(this.data, seats, options), tag, back }, fields);
  }

  /** After a reload or Forward, the table that was open. */
  private reopen(): void {
    const start = notedStart();
    if (start) void this.open(start);
    else noteTable(null);
  }

  /** A link's rules become the table's own, unless it only offers them for a try. */
  private followLink(own: Settings, query: URLSearchParams): void {
    const { info } = this.data;
    const options = linkedOptions(info, own.options, query);
    if (typeof options === "string") return void this.complain(options);
    const namesRules = info.options.some(({ key }) => query.has(key));
    const isTrial = query.has("kokeilu");
    const bySize = isTrial ? sized(info, own.people + own.bots) : {};
    const ruled = reruled(info, own, { ...options, ...bySize }, true);
    const settings = linkedSeats(info, ruled, query.get("pelaajia"));
    if (typeof settings === "string") return void this.complain(settings);
    const isBare = !namesRules && !query.has("pelaajia");
    if (isBare) this.play(settings);
    else this.start(undefined, settings);
    if (namesRules && !isTrial && !this.problem) {
      this.change(this.store.load().value ? ruled : { ...ruled, earlier: undefined });
    }
  }

  /** The lessons teach the whole game, and a child who cannot read is led through a simpler one. */
  private play(settings: Settings): void {
    const start = (): void => this.start(undefined, settings);
    const { has_lessons, info } = this.data;
    const needsLessons = has_lessons && !this.isYoung && this.isNewcomer();
    if (!(needsLessons && offerLessons(info.id, start))) start();
  }

  /** Whether this device has never played the game, nor changed its settings. */
  private isNewcomer(): boolean {
    const { info } = this.data;
    return (
      !this.store.load().value &&
      savedGames(info.id).length === 0 &&
      !bestsStore.load().value?.some(({ game }) => game === info.id)
    );
  }

  private findSaves(): void {
    const game = this.data.info.id;
    this.saves = savedGames(game).filter((saved) => !saved.finished);
    const statuses = slots(game).map((slot) => slot.load().status);
    if (statuses.includes("too-new")) {
      this.problem ||=
        "Yksi tallennettu peli on tehty sivuston uudemmalla versiolla. Lataa sivu uudelleen.";
    } else if (statuses.includes("damaged")) {
      this.problem ||=
        "Yksi tallennettu peli on vioittunut, eikä sitä voi jatkaa. Voit poistaa sen sivulla Omat tiedot.";
    }
  }

  /** Say why no game began, where the player can see it. */
  private async complain(problem: string): Promise<void> {
    this.problem = problem;
    await this.updateComplete;
    const note = this.querySelector<HTMLElement>(".play-problem");
    note?.focus({ preventScroll: true });
    note?.scrollIntoView({ block: "center", behavior: "instant" });
  }

  private start(mode?: Mode, settings = this.settings): void {
    if (!settings) return;
    const impossible = !mode && impossibility(this.data.impossible, settings.options);
    if (impossible) void this.complain(impossible);
    else void this.deal({ record: newRecord(this.data, settings, mode), practice: !!mode });
  }

  /** The latest unfinished game, or the one with this tag. */
  private unfinished(tag: string | null): Saved | undefined {
    return unfinishedGames(this.data.info.id).find((saved) => !tag || saved.tag === tag);
  }

  private resume(saved: Saved | undefined): void {
    const start = saved && savedStart(saved.slot);
    if (start) void this.open(start);
    else void this.complain("Tällä laitteella ei ole kesken jäänyttä peliä.");
  }

  /** Rules by which nobody could play are shown with the reason, and not stored. */
  private change(settings: Settings): void {
    this.settings = settings;
    this.problem = this.refusal = "";
    if (!impossibility(this.data.impossible, settings.options)) {
      this.store.save(settings);
    }
  }

  private prepare(): void {
    warmUp(this.data.info.id);
    // A failure shows when the game is started.
    loadParts(this.data.info.id).catch(() => {});
  }

  /** A browser compiles Python's code on first use, so a deal that nobody sees hastens the real one. */
  private rehearse(): void {
    if (!this.settings || this.dataset.state !== "idle") return;
    this.prepare();
    const record = JSON.stringify(newRecord(this.data, this.settings));
    operate(this.data.info.id, "start", { id: 0, record }).catch(() => {});
  }

  private stageChanged({ detail }: CustomEvent<StageChange>): void {
    this.dataset.state = detail.state;
    if (detail.state !== "idle") return;
    this.problem = "";
    if (detail.refusal) void this.complain(detail.refusal);
    if (this.data) this.findSaves();
    showResumeLinks();
  }

  private otherSaves(saves: Saved[]): TemplateResult | typeof nothing {
    if (saves.length === 0) return nothing;
    return html`<details class="play-saves">
      <summary>Muut kesken jääneet pelit</summary>
      ${saves.map(
        (saved) => html`<button type="button" class="button" @click=${() => this.resume(saved)}>
          ${saved.practice ? "Harjoitus: " : ""}${describeSave(saved)}
        </button>`,
      )}
    </details>`;
  }

  private lobby(settings: Settings): TemplateResult {
    const { info } = this.data;
    const latest = this.saves.find(({ practice }) => !practice);
    const form = {
      ...this.data,
      settings,
      defaults: this.defaults,
      earlier: earlierRules(info, settings),
      change: (changed: Settings) => this.change(changed),
      refuse: (reason: string) => {
        this.refusal = reason;
        narrate(reason);
      },
    };
    const impossible = impossibility(this.data.impossible, settings.options);
    return html`<div class="play" @pointerdown=${this.prepare} @keydown=${this.prepare}>
      <div class="play-felt felt">
        ${whoPlays(form)}
        <div class="play-buttons">
          <button type="button" class="button primary play-start" @click=${() => this.play(settings)}>${childIcon("play")}Pelaa</button>
          ${
            latest
              ? html`<button type="button" class="button" title=${describeSave(latest)} @click=${() => this.resume(latest)}>${childIcon("next")}Jatka peliä</button>`
              : nothing
          }
        </div>
        <p class="play-summary" aria-live="polite" ?data-refused=${!!this.refusal}>${this.refusal || summary(info, settings, this.setup?.label())}</p>
        ${
          info.modes.length
            ? html`<div class="play-modes">
                ${info.modes.map(
                  (mode) => html`<button type="button" @click=${() => this.start(mode)}>
                    <b>${mode.label}</b> <span>${mode.help}</span>
                  </button>`,
                )}
              </div>`
            : nothing
        }
        <kp-picture-switch></kp-picture-switch>
        ${this.isYoung && this.data.young.note ? html`<p class="play-young-note">${this.data.young.note}</p>` : nothing}
      </div>
      ${this.setup ? html`<div class="play-own">${this.setup.field(() => this.requestUpdate())}</div>` : nothing}
      ${this.problem ? html`<p class="play-problem" role="alert" tabindex="-1">${this.problem}</p>` : nothing}
      ${this.otherSaves(this.saves.filter((saved) => saved !== latest))}
      <details class="play-settings" ?open=${this.wasUnfolded}>
        <summary>Asetukset</summary>
        ${settingsForm(form)}
        <div class="play-go ${impossible ? "impossible" : ""}">
          <p role="status">${impossible ?? summary(info, settings, this.setup?.label())}</p>
          <button type="button" class="button primary" ?hidden=${!!impossible} @click=${() => this.start()}>Aloita</button>
        </div>
      </details>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.data || !this.isYoung || !changed.has("isYoung")) return;
    // Without it the pictures remain.
    import("../young/way-in.ts").then(({ showTheWayIn }) => showTheWayIn()).catch(() => {});
  }

  protected override render(): TemplateResult {
    return html`${this.settings ? this.lobby(this.settings) : nothing}
      <kp-stage @stage-change=${this.stageChanged}></kp-stage>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { openSlotName } from "../play/autosave.ts";
import {
  defaultSettings,
  type Format,
  fitted,
  linkedOptions,
  newRecord,
  type Settings,
  settingsStore,
} from "../play/settings.ts";
import { settingsForm } from "../play/settings-form.ts";
import type { Start } from "../play/sitting.ts";
import type { Stage, StageChange } from "../play/stage.ts";
import { counted } from "../shared/finnish.ts";
import "../play/stage.ts";
import { loadGameModule } from "../play/table.ts";
import { warmUp } from "../runtime/client.ts";
import { PageWidget } from "../shared/element.ts";
import type { LengthTable } from "../shared/length.ts";
import { matchingPreset } from "../shared/options.ts";
import type { GameInfo, GameRecord, Mode } from "../shared/types.ts";
import { bestsStore } from "../storage/bests.ts";
import { describeSave, savedGames, slots } from "../storage/saves.ts";
import "../play/play.css";

interface PlayData {
  info: GameInfo;
  format: Format;
  lengths: LengthTable | null;
  max_name_length: number;
}

type Saved = ReturnType<typeof savedGames>[number];

/** The way into a game: "Pelaa", the settings and the saved games. Without data, a bare stage. */
@customElement("kp-play")
export class Play extends PageWidget<PlayData> {
  @state() private settings: Settings | null = null;
  @state() private unfinished: Saved[] = [];
  @state() private problem = "";
  @query("kp-stage") private stage!: Stage;

  async open(start: Start): Promise<void> {
    this.problem = "";
    await this.updateComplete;
    await this.stage.open(start);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.dataset.state = "idle";
    if (!this.data || this.settings) return;
    const { info } = this.data;
    this.settings = settingsStore(info).load().value ?? defaultSettings(info);
    this.findSaves();
    const reloaded = this.unfinished.find(({ slot }) => slot.name === openSlotName(info.id));
    const query = new URLSearchParams(location.search);
    if (query.has("pelaa")) this.followLink(this.settings, query);
    else if (reloaded) this.resume(reloaded);
  }

  private followLink(settings: Settings, query: URLSearchParams): void {
    // A reload must resume this game and not deal another.
    history.replaceState(null, "", location.pathname + location.hash);
    const options = linkedOptions(this.data.info, settings.options, query);
    if (typeof options === "string") {
      this.problem = options;
    } else {
      this.settings = { ...settings, options };
      const namesRules = this.data.info.options.some(({ key }) => query.has(key));
      this.start(!namesRules && this.isNewcomer() ? this.tutorial : undefined);
    }
  }

  private get tutorial(): Mode | undefined {
    return this.data?.info.modes.find(({ key }) => key === "tutorial");
  }

  /** Whether this device has never played the game, nor changed its settings. */
  private isNewcomer(): boolean {
    const { info } = this.data;
    return (
      !settingsStore(info).load().value &&
      savedGames(info.id).length === 0 &&
      !bestsStore.load().value?.some(({ game }) => game === info.id)
    );
  }

  /** The tutorial is the same every time, so a real game follows it. */
  private readonly sequel = ({ options }: GameRecord): GameRecord | null => {
    const { tutorial, settings } = this;
    if (!tutorial || !settings) return null;
    const wasTutorial = Object.entries(tutorial.options).every(
      ([key, value]) => options[key] === value,
    );
    return wasTutorial ? newRecord(this.data.info, this.data.format, settings) : null;
  };

  private findSaves(): void {
    const game = this.data.info.id;
    this.unfinished = savedGames(game).filter((saved) => !saved.finished);
    const statuses = slots(game).map((slot) => slot.load().status);
    if (statuses.includes("too-new")) {
      this.problem ||=
        "Yksi tallennettu peli on tehty sivuston uudemmalla versiolla. Lataa sivu uudelleen.";
    } else if (statuses.includes("damaged")) {
      this.problem ||=
        "Yksi tallennettu peli on vioittunut, eikä sitä voi jatkaa. Voit poistaa sen sivulla Omat tiedot.";
    }
  }

  private start(mode?: Mode): void {
    const { info, format } = this.data;
    if (!this.settings) return;
    void this.open({ record: newRecord(info, format, this.settings, mode), practice: !!mode });
  }

  private resume({ record, practice, slot }: Saved): void {
    // Another tab may have played on since the list was read.
    void this.open({ record: slot.load().value?.record ?? record, practice, from: slot });
  }

  private change(settings: Settings): void {
    this.settings = fitted(this.data.info, settings);
    this.problem = "";
    settingsStore(this.data.info).save(this.settings);
  }

  private prepare(): void {
    warmUp(this.data.info.id);
    // A failure shows when the game is started.
    loadGameModule(this.data.info.id).catch(() => {});
  }

  private stageChanged({ detail }: CustomEvent<StageChange>): void {
    this.dataset.state = detail.state;
    if (detail.state !== "idle") return;
    this.problem = detail.refusal ?? "";
    if (this.data) this.findSaves();
  }

  private summary({ people, bots, level, options }: Settings): string {
    const { info } = this.data;
    const who = people === 1 ? "Sinä" : `${people} ihmistä`;
    const against = bots ? ` ja ${counted(bots, "vastustaja", "vastustajaa")}` : "";
    const parts = [
      who + against,
      bots ? info.levels.find(({ key }) => key === level)?.label : "",
      matchingPreset(info, options)?.label ?? "Omat kotisäännöt",
    ];
    return parts.filter(Boolean).join(" · ");
  }

  private lobby(settings: Settings): TemplateResult {
    const { info, lengths, max_name_length: maxNameLength } = this.data;
    const [latest, ...older] = this.unfinished;
    const change = (changes: Partial<Settings>): void => this.change({ ...settings, ...changes });
    return html`<div class="play" @pointerdown=${this.prepare} @keydown=${this.prepare}>
      <div class="play-felt felt">
        <div class="play-buttons">
          <button type="button" class="button primary play-start" @click=${() => this.start()}>Pelaa</button>
          ${
            latest
              ? html`<button type="button" class="button" title=${describeSave(latest)} @click=${() => this.resume(latest)}>Jatka peliä</button>`
              : nothing
          }
        </div>
        <p class="play-summary">${this.summary(settings)}</p>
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
      </div>
      ${this.problem ? html`<p class="play-problem" role="alert">${this.problem}</p>` : nothing}
      <details class="play-settings">
        <summary>Asetukset</summary>
        ${settingsForm({ info, settings, lengths, maxNameLength, change })}
        ${
          older.length
            ? html`<fieldset class="pick-field play-saves">
                <legend>Muut kesken jääneet pelit</legend>
                ${older.map(
                  (saved) =>
                    html`<button type="button" class="button" @click=${() => this.resume(saved)}>${describeSave(saved)}</button>`,
                )}
              </fieldset>`
            : nothing
        }
        <div class="play-go">
          <p>${this.summary(settings)}</p>
          <button type="button" class="button primary" @click=${() => this.start()}>Aloita</button>
        </div>
      </details>
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`${this.settings ? this.lobby(this.settings) : nothing}
      <kp-stage .sequel=${this.sequel} @stage-change=${this.stageChanged}></kp-stage>`;
  }
}

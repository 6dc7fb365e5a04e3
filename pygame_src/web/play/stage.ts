import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { LightElement } from "../shared/element.ts";
import { childIcon } from "../shared/icons.ts";
import type { GameRecord, Moment } from "../shared/types.ts";
import type { Start } from "./autosave.ts";
import { enterTable, leaveTable, notedTable, type TableNote } from "./history-entry.ts";
import { newSeed } from "./settings.ts";
import { type Phase, Sitting } from "./sitting.ts";
import { wakeSound } from "./sounds.ts";
import "./stage.css";
import "./sheets.css";
import "./lead-in.css";

/** How many announcements stay in the live region; a screen reader reads each as it is added. */
const ANNOUNCEMENTS = 6;

/** A start that is quicker than this shows bare felt: a loading sheet would only flash and delay it. */
const OPENING_MS = 250;

export interface StageChange {
  state: Phase | "idle";
  /** Why the game did not start. */
  refusal?: string;
}

/** The full-screen frame of a live game. Fires `stage-change` when its state changes. */
@customElement("kp-stage")
export class Stage extends LightElement {
  @state() private sitting: Sitting | null = null;
  @state() private reviewing: boolean | Moment = false;
  @state() private isOpening = false;
  @query("dialog") private dialog!: HTMLDialogElement;
  @query(".stage-table") private tableBox!: HTMLElement;
  @query(".stage-log") private log!: HTMLElement;

  private shownSheet: string | null = null;
  private shownState: StageChange["state"] = "idle";
  private focusOnTable: Element | null = null;

  /** The finished game whose moment is being tried again. Leaving the try leads back to it. */
  private coached: Sitting | null = null;
  private listening = new AbortController();

  async open(start: Start, coached: Sitting | null = null): Promise<void> {
    for (const earlier of [this.sitting, this.coached]) if (earlier !== coached) earlier?.close();
    this.coached = coached;
    const sitting = new Sitting(start, {
      changed: () => this.refresh(),
      announce: (text) => this.announce(text),
      refused: (text) => this.leave(text),
    });
    this.isOpening = true;
    setTimeout(() => {
      this.isOpening = false;
    }, OPENING_MS);
    this.show(sitting, sitting.autosave.note(start.record));
    const frame = await sitting.load(this.dialog);
    await this.updateComplete;
    if (!sitting.signal.aborted && sitting.table) void sitting.play(sitting.table, frame);
  }

  private show(sitting: Sitting, note: TableNote): void {
    this.sitting = sitting;
    this.reviewing = false;
    this.focusOnTable = null;
    this.listening.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    this.listen(sitting, signal);
    this.refresh();
    void enterTable(note).then(() =>
      addEventListener("popstate", () => notedTable() || this.leave(), { signal }),
    );
  }

  private listen(sitting: Sitting, signal: AbortSignal): void {
    const hide = (): void => {
      if (document.hidden) sitting.pause();
    };
    document.addEventListener("visibilitychange", hide, { signal });
    addEventListener("pagehide", () => sitting.pause(), { signal });
    addEventListener("keydown", (event) => this.key(sitting, event), { signal, capture: true });
    addEventListener("keydown", (event) => this.escape(event), { signal });
    const handle = (): void => {
      sitting.handled ||= sitting.phase === "playing";
    };
    for (const input of ["pointerdown", "click", "keydown"])
      addEventListener(input, handle, { signal, capture: true });
    // iOS opens the sound device on `touchend`, and not reliably on a pointer event.
    for (const press of ["pointerup", "touchend", "keyup"])
      addEventListener(press, wakeSound, { signal });
    // Opening the sound device is slow, so it is done while Python loads.
    setTimeout(wakeSound, 50);
  }

  private leave(refusal?: string): void {
    this.listening.abort();
    this.sitting?.close();
    this.coached?.close();
    this.sitting = this.coached = null;
    leaveTable();
    this.dialog.close();
    this.log.replaceChildren();
    this.refresh(refusal);
  }

  private getUp(): void {
    const { coached } = this;
    if (!coached) this.leave();
    else {
      this.sitting?.close();
      this.coached = null;
      this.show(coached, { slot: coached.autosave.note(coached.record).slot });
    }
  }

  private refresh(refusal?: string): void {
    this.requestUpdate();
    const state = this.sitting?.phase ?? "idle";
    if (state === this.shownState) return;
    if (this.shownState === "playing") this.focusOnTable = document.activeElement;
    this.shownState = state;
    this.dispatchEvent(
      new CustomEvent<StageChange>("stage-change", { detail: { state, refusal } }),
    );
  }

  private announce(text: string): void {
    this.log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.log.childElementCount > ANNOUNCEMENTS) this.log.firstElementChild?.remove();
  }

  private key(sitting: Sitting, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const onBar = event.target instanceof Element && event.target.closest(".stage-bar");
    if (onBar && (event.key === " " || event.key === "Enter")) return;
    if (sitting.phase === "playing" && sitting.table?.key(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private escape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) this.back();
  }

  /** Escape, or a phone's back gesture: one step outwards. */
  private back(): void {
    const { sitting } = this;
    if (this.reviewing) this.reviewing = false;
    else if (sitting?.phase === "playing" || sitting?.leadIn) sitting.pause();
    else if (sitting?.rule || sitting?.phase === "paused") sitting.resume();
    else this.getUp();
  }

  private rematch({ start, record }: Sitting): void {
    if (start.practice) {
      // Where resumed practice first began is not known, so it starts from its deal.
      const actions = start.paused ? [] : start.record.actions;
      void this.open({ record: { ...start.record, actions }, practice: true }, this.coached);
    } else void this.open({ record: { ...record, seed: newSeed(), actions: [] } });
  }

  /** The name, label and content of the sheet over the table, if any. */
  private sheet(sitting: Sitting): [string, string, TemplateResult] | null {
    const { record, menu, result, rule, sheets } = sitting;
    const common = {
      record,
      saved: sitting.autosave.works,
      back: sitting.start.back,
      leave: () => this.getUp(),
      leaving: this.coached ? "Takaisin tulokseen" : "Poistu pöydästä",
      explain: (id: string) => sitting.explain(id),
    };
    const button = (label: string, kind: string): TemplateResult =>
      html`<div class="sheet-buttons sheet-foot">
        <button type="button" class="button ${kind}" @click=${this.back}>${childIcon(kind === "primary" ? "play" : "home")}${label}</button>
      </div>`;
    if (this.isOpening && sitting.phase === "loading") return ["opening", "Lataus", html``];
    if (!sheets || sitting.phase === "loading" || sitting.phase === "error") {
      const status = html`<div class="sheet-deck ${sitting.phase}" aria-hidden="true">
          ${[0, 1, 2].map(() => html`<svg viewBox="0 0 250 350"><use href="#card-back"></use></svg>`)}
        </div>
        <kp-runtime-status .failure=${sitting.failure} @retry=${() => sitting.retry()}></kp-runtime-status>
        ${button(common.leaving, "quiet")}`;
      return [sitting.phase, "Lataus", status];
    }
    if (sitting.leadIn) {
      return ["lead-in", "Peli jatkuu", html`<p role="status">Valmiina!</p>`];
    }
    if (rule) {
      const text = html`<kp-rule-text class="prose" game=${record.game} rule=${rule}></kp-rule-text>
        ${button(result ? "Takaisin" : "Jatka", "primary")}`;
      return ["rule", "Sääntö", text];
    }
    if (result && this.reviewing) {
      const coached = this.coached ?? (this.reviewing === true ? null : sitting);
      const practise = (record: GameRecord) => this.open({ record, practice: true }, coached);
      const replay =
        this.reviewing === true
          ? html`<kp-replay .record=${record} .practise=${practise} .back=${() => this.back()}></kp-replay>`
          : html`<kp-moment .record=${record} .moment=${this.reviewing} .practise=${practise} .back=${() => this.back()}></kp-moment>`;
      return ["replay", "Pelin kulku", replay];
    }
    if (result) {
      const rematch = (): void => this.rematch(sitting);
      const review = (moment?: Moment): void => {
        this.reviewing = moment ?? true;
      };
      return ["end", "Peli päättyi", sheets.endSheet({ ...common, ...result, rematch, review })];
    }
    if (sitting.phase !== "paused") return null;
    const resume = (): void => sitting.resume();
    return [
      "pause",
      "Tauko",
      sheets.pauseSheet({ ...common, menu, history: sitting.history, resume }),
    ];
  }

  private frame(sitting: Sitting): TemplateResult {
    const sheet = this.sheet(sitting);
    const { message } = sitting;
    return html`<div class="stage-bar" ?inert=${sheet !== null}>
        <p class="stage-message ${message.tone}"><span>${message.text}</span></p>
        ${sitting.sheets?.whyButton(message, (rule) => sitting.explain(rule))}
        ${sitting.sheets && html`<kp-big-play .sitting=${sitting}></kp-big-play>`}
        <button type="button" class="stage-pause" @click=${() => sitting.pause()}>${childIcon("pause")}Tauko</button>
      </div>
      <div class="stage-table" tabindex="-1" ?inert=${sheet !== null}>${sitting.table}</div>
      ${
        sheet
          ? keyed(
              sheet[0],
              html`<div class="stage-cover">
                <section class="sheet" data-sheet=${sheet[0]} aria-label=${sheet[1]} tabindex="0">
                  ${sheet[2]}
                </section>
              </div>`,
            )
          : nothing
      }`;
  }

  protected override render(): TemplateResult {
    const cancel = (event: Event): void => {
      // After two cancels in a row the browser closes the dialog whatever we say.
      if (!event.cancelable) return;
      event.preventDefault();
      this.back();
    };
    const closed = (): void => {
      if (this.sitting && !this.dialog.open) this.leave();
    };
    return html`<dialog
      class="stage"
      aria-label="Pelipöytä"
      data-phase=${this.shownState}
      @cancel=${cancel}
      @close=${closed}
    >
      ${this.sitting ? this.frame(this.sitting) : nothing}
      <div class="stage-log visually-hidden" role="log" aria-live="polite"></div>
    </dialog>`;
  }

  protected override updated(): void {
    if (this.sitting && !this.dialog.open) this.dialog.showModal();
    const sheet = this.querySelector<HTMLElement>(".sheet");
    const name = sheet?.dataset.sheet ?? null;
    if (name === this.shownSheet) return;
    const opener = this.shownSheet === "rule" ? ".why" : "[data-first]";
    this.shownSheet = name;
    this.sitting?.guide?.covered(name);
    // The end screen focuses no button, so that a slap that comes too late presses nothing.
    if (sheet)
      (
        sheet.querySelector<HTMLElement>(opener) ??
        sheet.querySelector<HTMLElement>("[data-first]") ??
        sheet
      ).focus();
    else if (this.sitting) this.focusTable();
  }

  private focusTable(): void {
    const earlier = this.focusOnTable;
    // On a button of the bar, a space or an Enter that was meant for the table would press it.
    const keys = this.sitting?.menu.shortcuts.flatMap((shortcut) => shortcut.keys) ?? [];
    const isSafe = !keys.includes(" ") && !keys.includes("Enter");
    if (isSafe && earlier instanceof HTMLElement && earlier.matches(".stage-bar .why")) {
      earlier.focus();
      if (document.activeElement === earlier) return;
    }
    const isUsable = earlier && this.tableBox.contains(earlier);
    if (isUsable && (earlier instanceof HTMLElement || earlier instanceof SVGElement))
      earlier.focus();
    if (!this.tableBox.contains(document.activeElement)) this.tableBox.focus();
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { PageWidget } from "../shared/element.ts";
import { pickField } from "../shared/fields.ts";
import "../shared/option-form.ts";
import { changedRules, defaultOptions, defaultValue, isHouseRule } from "../shared/options.ts";
import { siteUrl } from "../shared/site.ts";
import type { GameInfo, Options } from "../shared/types.ts";
import { type Agreement, MAX_NAME_LENGTH, readLink, writeLink } from "../sheet/link.ts";
import { impossibility, paper, type SheetText } from "../sheet/paper.ts";
import { Store } from "../storage/store.ts";
import "../sheet/form.css";

/** Each game's latest sheet as its link's fragment, the most recent first. */
const store = new Store<string[]>("house-rules", 1, (data) =>
  Array.isArray(data) && data.every((link) => typeof link === "string") ? data : null,
);

/** Marks the history entry whose address was written here, not followed from elsewhere. */
const EDITED = "edited";

/** The query that gives another page exactly these house rules, whatever the device has saved. */
function rulesQuery(info: GameInfo, options: Options): URLSearchParams {
  const rules = changedRules(info, options);
  const first = info.options.find(isHouseRule);
  if (!rules.length && first) rules.push([first.key, `${defaultValue(first)}`]);
  return new URLSearchParams(rules);
}

/** Meidän säännöt: tick the options, and get them as a page to print, a link and a game. */
@customElement("kp-house-rules")
export class HouseRules extends PageWidget<[SheetText, ...SheetText[]]> {
  @state() private agreement!: Agreement;
  @state() private problem = "";
  @state() private note = "";
  /** Someone who came by a link or a QR code wants the sheet first, not the form. */
  @state() private sheetFirst = false;

  private recent: Agreement[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.recent = (store.load().value ?? [])
      .map((link) => readLink(this.games, link))
      .filter((agreement) => typeof agreement !== "string");
    this.agreement = this.recent[0] ?? this.latest(this.data[0].info.id);
    this.followAddress();
    addEventListener("hashchange", this.followAddress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.followAddress);
  }

  private get games(): GameInfo[] {
    return this.data.map(({ info }) => info);
  }

  private textOf(game: string): SheetText {
    return this.data.find(({ info }) => info.id === game) ?? this.data[0];
  }

  private fragment(agreement: Agreement): string {
    return writeLink(this.textOf(agreement.game).info, agreement);
  }

  private get link(): string {
    return siteUrl(`meidan-saannot/#${this.fragment(this.agreement)}`);
  }

  private latest(game: string): Agreement {
    const name = this.recent[0]?.name ?? "";
    const fresh = { game, name, options: defaultOptions(this.textOf(game).info) };
    return this.recent.find((agreement) => agreement.game === game) ?? fresh;
  }

  /** Opening a link replaces nothing that is saved, until something is changed. */
  private readonly followAddress = (): void => {
    const fragment = location.hash.slice(1);
    this.problem = this.note = "";
    if (this.games.some(({ id }) => id === fragment)) this.agreement = this.latest(fragment);
    else if (fragment && !document.getElementById(fragment)) {
      const read = readLink(this.games, fragment);
      if (typeof read === "string") this.problem = read;
      else this.agreement = read;
      this.sheetFirst = !this.problem && history.state !== EDITED;
    }
  };

  private change(changes: Partial<Agreement>): void {
    const agreement = { ...this.agreement, ...changes };
    this.agreement = agreement;
    this.problem = this.note = "";
    this.recent = [agreement, ...this.recent.filter(({ game }) => game !== agreement.game)];
    store.save(this.recent.map((each) => this.fragment(each)));
    history.replaceState(EDITED, "", `#${this.fragment(agreement)}`);
  }

  private async startOver(): Promise<void> {
    this.change({});
    await this.updateComplete;
    this.querySelector<HTMLElement>("input:checked")?.focus();
  }

  private async copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link);
      this.note = "Linkki on kopioitu.";
    } catch {
      this.note = "Kopioi linkki tästä.";
    }
  }

  private form(info: GameInfo): TemplateResult {
    const { game, name, options } = this.agreement;
    const games = this.games.map(({ id, name }) => ({ value: id, label: name }));
    return html`<div class="panel fields sheet-form">
      ${pickField("sheet-game", "Korttipeli", games, game, (id) => this.change(this.latest(id)))}
      <label class="sheet-field">
        Pöydän nimi, jos haluatte
        <input
          type="text"
          maxlength=${MAX_NAME_LENGTH}
          placeholder="Mummolan säännöt"
          autocomplete="off"
          .value=${live(name)}
          @input=${(event: Event) => this.change({ name: (event.target as HTMLInputElement).value })}
        />
      </label>
      <kp-options
        .info=${info}
        .values=${options}
        @options-change=${(event: CustomEvent<Options>) => this.change({ options: event.detail })}
      ></kp-options>
    </div>`;
  }

  private actions(info: GameInfo): TemplateResult {
    const rules = rulesQuery(info, this.agreement.options);
    const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
    return html`<div class="sheet-actions">
        <button type="button" class="button primary" @click=${() => print()}>Tulosta</button>
        <button type="button" class="button" @click=${this.copyLink}>Kopioi linkki</button>
        <a class="button" href=${siteUrl(`${info.id}/?pelaa&${rules}`)}>Pelaa näillä säännöillä</a>
        <a class="button" href=${siteUrl(`tuomari/?${rules}#${info.id}`)}>Kysy tuomarilta</a>
      </div>
      <p role="status">${this.note}</p>
      ${
        this.note
          ? html`<input type="text" readonly aria-label="Linkki sääntöihin" .value=${this.link} @focus=${selectAll} />`
          : nothing
      }`;
  }

  private result(text: SheetText): TemplateResult {
    const impossible = impossibility(text, this.agreement.options);
    return html`<div class="sheet-result">
      ${
        impossible
          ? html`<p class="panel sheet-problem" role="alert">${impossible}</p>`
          : html`${this.actions(text.info)} ${paper(text, this.agreement, this.link)}`
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const text = this.textOf(this.agreement.game);
    if (this.problem) {
      return html`<div class="panel sheet-problem">
        <p role="alert">${this.problem}</p>
        <button type="button" class="button" @click=${this.startOver}>Valitse säännöt itse</button>
      </div>`;
    }
    const [form, result] = [this.form(text.info), this.result(text)];
    return this.sheetFirst ? html`${result}${form}` : html`${form}${result}`;
  }
}

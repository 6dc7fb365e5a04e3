import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { pickField } from "../shared/fields.ts";
import { amount } from "../shared/finnish.ts";
import type { GameInfo, Line } from "../shared/types.ts";
import { cardRow, cardsOf, keypad, textEntry } from "./card-entry.ts";
import { Desk } from "./desk.ts";
import { Judge } from "./judge.ts";
import { type Cell, type Scores, scoresStore } from "./saved.ts";
import { type Standing, standingLines } from "./score-verdicts.ts";
import "./score-sheet.css";

const NOTICES: Record<string, string> = {
  damaged: "Edellinen pistetaulukko oli vioittunut, eikä sitä voitu avata.",
  "too-new":
    "Tallennettu pistetaulukko on tehty sivuston uudemmalla versiolla. Lataa sivu uudelleen.",
  unsaved: "Tulokset eivät tallennu tälle laitteelle. Pidä sivu auki pelin loppuun asti.",
};

interface Pile {
  cards: string[];
  verdicts: Line[];
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A cell as the rules package takes it: cards as text, a score as a number, or null. */
function asGiven(cell: Cell | null | undefined): string | number | null {
  const text = cell?.[cell.by].trim();
  if (!text) return null;
  // What is not a whole number goes as -1, which the rules refuse with the reason.
  return cell?.by === "cards" ? text : /^\d{1,9}$/.test(text) ? Number(text) : -1;
}

/** Ryöstö's score sheet for several players and deals. */
@customElement("kp-score-sheet")
export class ScoreSheet extends Desk {
  @property({ attribute: false }) info!: GameInfo;
  @property({ attribute: false }) maxNameLength = 0;
  @state() private sheet: Scores = { players: 2, names: [], dealer: null, deals: [[]] };
  @state() private at = { deal: 0, seat: 0 };
  /** The way of giving a result that an untouched cell offers. */
  @state() private by: Cell["by"] = "cards";
  @state() private cleared: Scores["deals"] | null = null;
  @state() private notice = "";

  private readonly judge = new Judge<Standing>(this, "ryosto", () => {
    const { players, deals: rows } = this.sheet;
    const deals = rows.map((row) => upTo(players).map((seat) => asGiven(row[seat])));
    if (deals.flat().every((cell) => cell === null)) return null;
    const options = { ...this.options, deals: Math.max(Number(this.options.deals), rows.length) };
    return { op: "score_sheet", options, players, dealer: this.dealer, deals };
  });

  /** Reads the chosen cell alone, to draw its cards and to show how they add up. */
  private readonly counter = new Judge<Pile>(this, "ryosto", () => {
    const text = this.cell.by === "cards" && this.cell.cards.replaceAll("/", ",").trim();
    return text ? { op: "referee", game: "ryosto", text, options: this.options } : null;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.load();
    this.at = this.firstEmpty() ?? { deal: this.sheet.deals.length - 1, seat: 0 };
    // Following another tab's changes keeps this one from overwriting them.
    addEventListener("storage", this.load);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.load);
  }

  private readonly load = (): void => {
    const { status, value } = scoresStore.load();
    if (value) this.sheet = value;
    this.notice = NOTICES[status] ?? this.notice;
  };

  protected override willUpdate(): void {
    const deal = Math.min(this.at.deal, this.sheet.deals.length - 1);
    const seat = Math.min(this.at.seat, this.sheet.players - 1);
    if (deal !== this.at.deal || seat !== this.at.seat) this.at = { deal, seat };
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("at")) return;
    const [grid, cell, total] = [".score-grid", "td:has([aria-pressed=true])", ".score-total"].map(
      (selector) => this.querySelector(selector),
    );
    if (!grid || !cell || !total) return;
    grid.scrollLeft += cell.getBoundingClientRect().right - total.getBoundingClientRect().left;
  }

  private get dealer(): number {
    return Math.min(this.sheet.dealer ?? Infinity, this.sheet.players - 1);
  }

  private get names(): string[] {
    const { players, names } = this.sheet;
    return upTo(players).map((seat) => names[seat]?.trim() || `Pelaaja ${seat + 1}`);
  }

  private get maxDeals(): number {
    return this.info.options.find(({ key }) => key === "deals")?.choices.length ?? 1;
  }

  private get cell(): Cell {
    return this.sheet.deals[this.at.deal]?.[this.at.seat] ?? { by: this.by, cards: "", score: "" };
  }

  private firstEmpty(): { deal: number; seat: number } | undefined {
    const { deals, players } = this.sheet;
    return upTo(deals.length)
      .flatMap((deal) => upTo(players).map((seat) => ({ deal, seat })))
      .find(({ deal, seat }) => asGiven(deals[deal]?.[seat]) === null);
  }

  private save(changes: Partial<Scores>): void {
    this.sheet = { ...this.sheet, ...changes };
    if (changes.deals) this.cleared = null;
    this.notice = scoresStore.save(this.sheet) ? "" : (NOTICES.unsaved ?? "");
  }

  private edit(changes: Partial<Cell>, typing = false): void {
    const cell = { ...this.cell, ...changes };
    const row = (old: (Cell | null)[]): (Cell | null)[] =>
      upTo(this.info.max_players).map((seat) =>
        seat === this.at.seat ? cell : (old[seat] ?? null),
      );
    this.by = cell.by;
    this.judge.typing = this.counter.typing = typing;
    this.save({
      deals: this.sheet.deals.map((old, deal) => (deal === this.at.deal ? row(old) : old)),
    });
  }

  private rename(seat: number, name: string): void {
    const { names } = this.sheet;
    const all = upTo(this.info.max_players);
    this.save({ names: all.map((index) => (index === seat ? name : (names[index] ?? ""))) });
  }

  private advance(): void {
    const { deals, players } = this.sheet;
    const { deal, seat } = this.at;
    if (seat < players - 1) this.at = { deal, seat: seat + 1 };
    else {
      if (deal === deals.length - 1) this.save({ deals: [...deals, []] });
      this.at = { deal: deal + 1, seat: 0 };
    }
  }

  private dropLastDeal(): void {
    this.save({ deals: this.sheet.deals.slice(0, -1) });
    this.focus({ preventScroll: true });
  }

  /** Clearing can be taken back, until something new is written. */
  private clearOrRestore(): void {
    const [old, restored] = [this.sheet.deals, this.cleared];
    this.save({ deals: restored ?? [[]] });
    this.cleared = restored ? null : old;
    this.at = { deal: 0, seat: 0 };
  }

  private readonly choose = (cards: string): void => {
    const { deal, seat } = this.judge.objection?.details ?? {};
    this.at = { deal: Number(deal), seat: Number(seat) };
    this.edit({ cards });
  };

  private isWrong(deal: number, seat: number): boolean {
    const details = this.judge.objection?.details;
    return details?.deal === deal && (details.seat ?? seat) === seat;
  }

  private scoreCell(deal: number, seat: number): TemplateResult {
    const given = asGiven(this.sheet.deals[deal]?.[seat]);
    const counted = typeof given === "number" && given >= 0 ? given : "…";
    const wrong = this.isWrong(deal, seat) && given !== null;
    const score = given === null ? "" : (this.judge.result?.scores[deal]?.[seat] ?? counted);
    const select = (): void => {
      this.at = { deal, seat };
    };
    return html`<td>
      <button
        type="button"
        aria-label="${this.names[seat]}, jako ${deal + 1}: ${wrong ? "tarkista" : score === "" ? "tyhjä" : score}"
        aria-pressed=${deal === this.at.deal && seat === this.at.seat}
        ?data-wrong=${wrong}
        @click=${select}
      >${wrong ? "?" : score}</button>
    </td>`;
  }

  private playersField(): TemplateResult {
    const counts = upTo(this.info.max_players + 1).slice(this.info.min_players);
    const change = (event: Event): void =>
      this.save({ players: Number((event.target as HTMLSelectElement).value) });
    return html`<select aria-label="Pelaajia" @change=${change}>
      ${counts.map((n) => html`<option value=${n} .selected=${live(n === this.sheet.players)}>${n} pelaajaa</option>`)}
    </select>`;
  }

  private grid(): TemplateResult {
    const { result } = this.judge;
    const deals = upTo(this.sheet.deals.length);
    const row = (seat: number): TemplateResult => html`<tr>
      <th scope="row">
        <input
          type="text"
          aria-label="Pelaajan ${seat + 1} nimi"
          placeholder="Pelaaja ${seat + 1}"
          maxlength=${this.maxNameLength}
          autocomplete="off"
          .value=${live(this.sheet.names[seat] ?? "")}
          @input=${(event: Event) => this.rename(seat, (event.target as HTMLInputElement).value)}
        />
      </th>
      ${deals.map((deal) => this.scoreCell(deal, seat))}
      <td class="score-total" ?data-leader=${result?.leaders.includes(seat)}>${result?.totals[seat] ?? "–"}</td>
    </tr>`;
    return html`<div class="score-grid">
      <table aria-label="Pistetaulukko">
        <thead>
          <tr>
            <td>${this.playersField()}</td>
            ${deals.map((deal) => html`<th scope="col">Jako ${deal + 1}</th>`)}
            <th scope="col" class="score-total">Summa</th>
          </tr>
        </thead>
        <tbody>${upTo(this.sheet.players).map(row)}</tbody>
      </table>
    </div>`;
  }

  private editor(): TemplateResult {
    const { cell, at } = this;
    const invalid = this.isWrong(at.deal, at.seat);
    const typed = {
      text: cell.cards,
      numbers: this.options.deck === "numbers",
      read: this.counter.fresh?.cards,
    };
    const change = (cards: string, typing: boolean): void => this.edit({ cards }, typing);
    const { result } = this.judge;
    const score = result?.scores[at.deal]?.[at.seat] ?? null;
    const way = (by: Cell["by"], label: string): TemplateResult =>
      html`<button type="button" class="button" aria-pressed=${cell.by === by} @click=${() => this.edit({ by })}>${label}</button>`;
    const lastSeat = at.seat === this.sheet.players - 1;
    return html`<div class="felt referee-table">
        <p class="score-whose" role="status">
          <span>${this.names[at.seat]}, jako ${at.deal + 1}</span>
          <b>${result && score !== null ? amount(score, result.unit) : ""}</b>
        </p>
        ${
          cell.by === "cards"
            ? html`<div class="referee-pile small">
                  ${cell.cards ? cardRow(cardsOf(typed) ?? [], 9) : html`<p>Napauta pinon kortit.</p>`}
                </div>
                ${keypad(typed, change)}`
            : html`<label class="score-number">
                Tulos
                <input
                  type="text"
                  inputmode="numeric"
                  autocomplete="off"
                  aria-invalid=${invalid}
                  aria-describedby="referee-objection"
                  .value=${live(cell.score)}
                  @input=${(event: Event) => this.edit({ score: (event.target as HTMLInputElement).value }, true)}
                  @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !lastSeat && this.advance()}
                />
              </label>`
        }
      </div>
      <div class="score-buttons">
        ${way("cards", "Kortit")} ${way("score", "Luku")}
        <button
          type="button"
          class="button primary"
          ?disabled=${lastSeat && at.deal + 1 >= this.maxDeals}
          @click=${this.advance}
        >${lastSeat ? "Seuraava jako" : "Seuraava"}</button>
      </div>
      ${cell.by === "cards" ? textEntry({ label: "Pinon kortit", example: "A K 10 5", text: cell.cards, invalid, change }) : nothing}`;
  }

  private settings(): TemplateResult {
    const { deals } = this.sheet;
    const dealers = this.names.map((label, value) => ({ value, label }));
    const lastIsEmpty = deals.length > 1 && deals.at(-1)?.every((cell) => asGiven(cell) === null);
    return html`<div class="panel fields">
      ${pickField("score-dealer", "Ensimmäinen jakaja", dealers, this.dealer, (dealer) => this.save({ dealer }))}
      <div class="score-buttons">
        <button type="button" class="button" @click=${this.clearOrRestore}>
          ${this.cleared ? "Palauta tulokset" : "Tyhjennä tulokset"}
        </button>
        ${lastIsEmpty ? html`<button type="button" class="button" @click=${this.dropLastDeal}>Poista tyhjä jako</button>` : nothing}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { judge } = this;
    const lines = judge.result ? standingLines(judge.result, this.names, this.options) : [];
    return html`<div class="referee-input">
        ${this.notice ? html`<p class="panel referee-objection" role="alert">${this.notice}</p>` : nothing}
        ${this.grid()} ${this.editor()}
      </div>
      <div class="referee-answer">
        ${judge.trouble(this.choose)} ${judge.verdicts([...lines, ...(this.counter.result?.verdicts.slice(1) ?? [])])}
        ${this.settings()}
      </div>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageWidget } from "../shared/element.ts";
import { bestsStore, type PlayerRecord } from "../storage/bests.ts";
import { describeSave, type Slot, slots } from "../storage/saves.ts";
import { eraseAll, storedNames } from "../storage/store.ts";
import "../storage/lists.css";

/** What the site keeps on this device, and the buttons that erase it. */
@customElement("kp-my-data")
export class MyData extends PageWidget<{ games: Record<string, string> }> {
  @state() private asking = false;
  @state() private note = "";

  private erase(what: () => void, note: string): void {
    what();
    this.asking = false;
    this.note = note;
    this.requestUpdate();
    this.querySelector<HTMLElement>("[role=status]")?.focus();
  }

  private player({ game, name, played, won, bests }: PlayerRecord): TemplateResult {
    const figures = [
      `Pelejä ${played}`,
      `Voittoja ${won}`,
      ...bests.map(({ label, value, unit }) => `${label} ${value}\u00a0${unit}`.trim()),
    ];
    return html`<li><span><b>${this.data.games[game]}: ${name}</b> ${figures.join(" · ")}</span></li>`;
  }

  private save(slot: Slot): TemplateResult {
    const { status, value } = slot.load();
    const broken = status === "too-new" ? "Uudemman version tallenne" : "Vioittunut tallenne";
    const text = value
      ? html`<b>${this.data.games[value.record.game]}${value.finished ? "" : " (kesken)"}</b> ${describeSave(value)}`
      : html`<b>${broken}</b>`;
    const erase = (): void => this.erase(() => slot.erase(), "Peli on poistettu.");
    return html`<li><span>${text}</span><button type="button" class="button" @click=${erase}>Poista</button></li>`;
  }

  private eraser(): TemplateResult {
    const ask = (asking: boolean) => (): void => {
      this.asking = asking;
    };
    const eraseEverything = (): void => this.erase(eraseAll, "Kaikki tiedot on poistettu.");
    if (storedNames().length === 0) return html`<p>Tällä laitteella ei ole tallessa mitään.</p>`;
    return html`<p>Voit poistaa kerralla asetukset, nimet, ennätykset, pistetaulukon ja pelit.</p>
      <button type="button" class="button" aria-expanded=${this.asking} @click=${ask(!this.asking)}>
        ${this.asking ? "Älä poista" : "Poista kaikki tiedot"}
      </button>
      ${this.asking ? html`<button type="button" class="button primary" @click=${eraseEverything}>Kyllä, poista</button>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const list = (items: TemplateResult[], none: string): TemplateResult =>
      items.length ? html`<ul class="stored-list">${items}</ul>` : html`<p>${none}</p>`;
    const players = (bestsStore.load().value ?? []).map((player) => this.player(player));
    return html`<h2>Ennätykset</h2>
      ${list(players, "Ennätyksiä ei ole vielä. Pelaa yksi peli loppuun!")}
      <h2>Tallennetut pelit</h2>
      ${list(
        slots().map((slot) => this.save(slot)),
        "Tallennettuja pelejä ei ole.",
      )}
      <h2>Poistaminen</h2>
      ${this.eraser()}
      <p role="status" tabindex="-1">${this.note}</p>`;
  }
}

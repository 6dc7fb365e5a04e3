import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LightElement } from "../shared/element.ts";
import { siteUrl } from "../shared/site.ts";
import type { GameRecord } from "../shared/types.ts";
import { encodeLink, MAX_LINK_LENGTH } from "./link.ts";
import "./share.css";

/** Safari lets a page copy only during the press itself, so the clipboard is given a promise. */
async function copy(making: Promise<string>): Promise<boolean> {
  const text = making.then((link) =>
    link.length > MAX_LINK_LENGTH ? Promise.reject(new RangeError("too long to share")) : link,
  );
  try {
    const blob = text.then((link) => new Blob([link], { type: "text/plain" }));
    blob.catch(() => {}); // A refusing clipboard never looks at it.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return text
      .then((link) => navigator.clipboard.writeText(link))
      .then(
        () => true,
        () => false,
      );
  }
}

/** Buttons that hand a game out as a link or a file. */
@customElement("kp-share")
export class Share extends LightElement {
  @property({ attribute: false }) record!: GameRecord;
  @state() private link = "";
  @state() private note = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("record")) this.link = this.note = "";
  }

  private async share(): Promise<void> {
    const making = encodeLink(JSON.stringify(this.record)).then(
      (fragment) => `${siteUrl("katso/")}#${fragment}`,
    );
    const copying = copy(making);
    const link = await making;
    if (link.length > MAX_LINK_LENGTH) {
      this.note = "Tämä peli on liian pitkä linkiksi. Tallenna se tiedostoksi ja lähetä tiedosto.";
      return;
    }
    this.link = link;
    this.note = (await copying)
      ? "Linkki on kopioitu. Pelaajien nimet näkyvät sen saajalle."
      : "Kopioi linkki tästä. Pelaajien nimet näkyvät sen saajalle.";
  }

  private download(): void {
    const file = new Blob([JSON.stringify(this.record)], { type: "application/json" });
    const anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(file);
    anchor.download = `${this.record.game}-${new Date().toLocaleDateString("sv")}.json`;
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
    this.note = "Tiedoston voi avata sivulla Katso peli.";
  }

  protected override render(): TemplateResult {
    const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
    return html`<button type="button" class="button" @click=${this.share}>Jaa linkki</button>
      <button type="button" class="button" @click=${this.download}>Tallenna tiedosto</button>
      <p role="status">${this.note}</p>
      ${
        this.link
          ? html`<input type="text" readonly aria-label="Linkki peliin" .value=${this.link} @focus=${selectAll} />`
          : nothing
      }`;
  }
}

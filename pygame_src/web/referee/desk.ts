import { property } from "lit/decorators.js";
import { LightElement } from "../shared/element.ts";
import type { Options } from "../shared/types.ts";

/** One of the referee's tabs. The page keeps its text, and is told of it by `text-change`. */
export class Desk extends LightElement {
  @property({ attribute: false }) options: Options = {};
  @property({ attribute: false }) text = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("referee-desk");
    this.tabIndex = -1;
  }

  protected write(text: string): void {
    this.text = text;
    this.dispatchEvent(new CustomEvent("text-change", { detail: text, bubbles: true }));
  }
}

/** The print button of the Fläps deck. */
import "../games/flaps/card.css";
import "../games/flaps/deck.css";

class FlapsPrint extends HTMLElement {
  connectedCallback(): void {
    this.querySelector("button")?.addEventListener("click", () => window.print());
  }
}

customElements.define("kp-flaps-print", FlapsPrint);

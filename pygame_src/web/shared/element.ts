import { LitElement } from "lit";

/** A widget without a shadow root, so that the page's styles and card pictures reach it. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/**
 * A widget that the build has put on a page. Its children are a JSON script and the content for
 * readers without JavaScript, which the widget replaces.
 */
export class PageWidget<Data> extends LightElement {
  protected data!: Data;

  protected override createRenderRoot(): HTMLElement {
    const script = this.querySelector(':scope > script[type="application/json"]');
    if (script) this.data = JSON.parse(script.textContent ?? "");
    this.replaceChildren();
    return this;
  }
}

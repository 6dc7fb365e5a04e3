import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Loop, Pacer } from "../play/loop.ts";
import { LightElement } from "../shared/element.ts";
import type { Action, Menu, Reply } from "../shared/types.ts";
import { BIG_LABEL, bigIcon, direction, takeScreen } from "./big-screen.ts";

/** A live game for a whole room. In a game without a clock, the bots then wait for a click or a key. */
@customElement("kp-big-play")
export class BigPlay extends LightElement implements Pacer {
  @property({ attribute: false }) sitting!: { loop: Loop; menu: Menu; phase: string };
  @state() private hold: AbortController | null = null;
  /** Something has happened since the last step. */
  @state() private hasNews = false;
  /** The host has something to do by itself. */
  @state() private hasNext = false;
  /** A lone person's way to let a card go by, where the game waits to hear whether they want it. */
  @state() private pass: [seat: number, move: Action] | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.hold?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("sitting")) this.hasNews = false;
  }

  protected override updated(): void {
    this.sitting.loop.pace(this);
  }

  get isHolding(): boolean {
    return this.isStepwise && this.hasNews;
  }

  private get isStepwise(): boolean {
    return this.hold !== null && !this.sitting.menu.timed;
  }

  private get isWaiting(): boolean {
    return this.isStepwise && (this.hasNext ? this.hasNews : this.pass !== null);
  }

  shown({ frame, wake, controls }: Reply): void {
    this.hasNews ||= frame.events.length > 0;
    this.hasNext = wake !== null;
    const [pad, ...others] = controls?.style === "contest" ? controls.pads : [];
    const onward =
      pad?.buttons.find(({ next }) => next) ?? pad?.buttons.find(({ look }) => look === "plain");
    this.pass = pad && onward && others.length === 0 ? [pad.seat, onward.move] : null;
  }

  private step(): void {
    if (!this.isWaiting) return;
    this.hasNews = false;
    if (!this.hasNext && this.pass) void this.sitting.loop.move(...this.pass);
  }

  private open(): void {
    const hold = takeScreen();
    const { signal } = hold;
    this.hold = hold;
    const key = (event: KeyboardEvent): void => {
      if (event.key === "Escape") hold.abort();
      const isFree = this.sitting.phase === "playing" && !event.defaultPrevented;
      if (direction(event) <= 0 || !isFree || !this.isWaiting) return;
      event.preventDefault();
      if (!event.repeat) this.step();
    };
    addEventListener("keydown", key, { signal });
    signal.addEventListener("abort", () => {
      this.hold = null;
    });
  }

  protected override render(): TemplateResult {
    const press = (action: () => void) => (event: MouseEvent) => {
      action();
      // After a press of the mouse, the space bar must still be the table's.
      if (event.detail > 0)
        this.closest("dialog")?.querySelector<HTMLElement>(".stage-table")?.focus();
    };
    const step = press(() => this.step());
    const toggle = press(() => (this.hold ? this.hold.abort() : this.open()));
    return html`${this.isStepwise ? html`<button type="button" class="big-step" aria-keyshortcuts="PageDown" aria-disabled=${!this.isWaiting} @click=${step}>Seuraava</button>` : nothing}
      <button type="button" aria-label=${BIG_LABEL} title=${BIG_LABEL} aria-pressed=${this.hold !== null} @click=${toggle}>${bigIcon()}</button>`;
  }
}

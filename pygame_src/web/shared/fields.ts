/** Form fields that look the same in every widget. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import "./fields.css";

export interface Pick<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

/** A row of radio buttons. `name` must be unique on the page. */
export function pickField<T>(
  name: string,
  legend: string,
  picks: Pick<T>[],
  current: T,
  change: (value: T) => void,
  help: unknown = "",
): TemplateResult {
  return html`<fieldset class="pick-field">
    <legend>${legend}</legend>
    <div class="picks">
      ${picks.map(
        (pick) => html`<label class="pick">
          <input
            type="radio"
            name=${name}
            value=${String(pick.value)}
            .checked=${live(pick.value === current)}
            ?disabled=${pick.disabled}
            @change=${() => change(pick.value)}
          />
          <span>${pick.label}</span>
        </label>`,
      )}
    </div>
    ${help ? html`<p class="field-help">${help}</p>` : nothing}
  </fieldset>`;
}

export function switchField(
  label: string,
  on: boolean,
  change: (on: boolean) => void,
  help = "",
): TemplateResult {
  return html`<label class="switch-field">
    <input
      type="checkbox"
      .checked=${live(on)}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />
    <span><b>${label}</b>${help ? html` <span class="field-help">${help}</span>` : nothing}</span>
  </label>`;
}

let names = 0;

/** A prefix for the radio groups of one widget. */
export function uniqueName(): string {
  return `field-${++names}`;
}

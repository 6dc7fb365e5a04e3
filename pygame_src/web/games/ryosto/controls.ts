/** The buttons of live play. `data-next` marks the one that the keyboard should rest on. */
import { html, nothing, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { cardCount } from "../../shared/finnish.ts";
import type { Play } from "./play.ts";
import type { Live } from "./scene.ts";
import type { RyostoTable } from "./table.ts";
import * as words from "./words.ts";

const UNDO_ICON = svg`<path d="M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3"/>`;
const HINT_ICON = svg`<path d="M9.5 18h5M10.5 21.5h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z"/>`;
const FAST_ICON = svg`<path d="m4 6 7 6-7 6zM13 6l7 6-7 6z"/>`;

function icon(shape: TemplateResult): TemplateResult {
  return html`<svg class="ryosto-icon" viewBox="0 0 24 24" aria-hidden="true">${shape}</svg>`;
}

function shortcut(key: string): TemplateResult {
  return html`<kbd aria-hidden="true">${key}</kbd>`;
}

function tool(
  label: string,
  key: string,
  shape: TemplateResult,
  enabled: boolean,
  press: () => void,
): TemplateResult {
  // Still pressable when it is of no use, so that the rules can say why.
  return html`<button type="button" class="ryosto-tool" aria-keyshortcuts=${key} aria-disabled=${!enabled} @click=${press}>
    ${icon(shape)}<span>${label} ${shortcut(key)}</span>
  </button>`;
}

/** Keyed by its label: a button that changes its meaning must not keep the focus or the press. */
function button(label: string, press: () => void, key = "", primary = true, next = false): unknown {
  return keyed(
    label,
    html`<button type="button" class="button ${primary ? "primary" : ""}" aria-keyshortcuts=${key || nothing} ?data-next=${next} @click=${press}>
      ${label}${key ? shortcut(key) : nothing}
    </button>`,
  );
}

function prompt(text: string): TemplateResult {
  return html`<p class="ryosto-prompt">${text}</p>`;
}

function actions(play: Play, table: RyostoTable): TemplateResult {
  const { view } = play;
  if (play.awaitsHandover) return html``;
  if (!play.myTurn) {
    if (table.seats[view.turn]?.bot === null && view.phase !== "redeal") return html``;
    return html`<button type="button" class="ryosto-tool ryosto-speed" aria-keyshortcuts="T" aria-pressed=${play.fast} @click=${() => play.toggleFast()}>
      ${icon(FAST_ICON)}<span>Nopeammin ${shortcut("T")}</span>
    </button>`;
  }
  if (view.phase === "draw") {
    const label = view.owed === 1 ? "Nosta kortti" : `Nosta ${cardCount(view.owed)}`;
    return html`${button(label, () => play.draw(), "N", true, true)}`;
  }
  if (!play.card) return prompt("Sinun vuorosi. Valitse kortti.");
  const [first, ...others] = play.captures;
  const discard = button(words.discardLabel(view), () => play.discard(), "P", !first);
  if (!first) return html`${discard}`;
  const mayDiscard = view.moves.some(
    ({ action }) => action[0] === "discard" && action[2] === play.card,
  );
  return html`${button(words.captureLabel(first), () => play.capture(first), "O")}
    ${others.map((move) => button(words.sizeLabel(move, first), () => play.capture(move), "", false))}
    ${mayDiscard ? discard : nothing}`;
}

function cover(play: Play, table: RyostoTable): TemplateResult {
  if (!play.awaitsHandover || table.travelling) {
    return html`<div class="ryosto-cover"><p>Kortit ovat piilossa.</p></div>`;
  }
  const { turn } = play.view;
  return html`<div class="ryosto-cover" style="--seat:var(--seat-${turn})">
    <p>Vuorossa on <strong>${table.seats[turn]?.name}</strong></p>
    <p class="ryosto-aside">Muut, katsokaa muualle!</p>
    ${button("Näytä korttini", () => play.showHand(), "", true, true)}
  </div>`;
}

export function controls(play: Play, table: RyostoTable): Live {
  const [aim] = play.captures;
  return {
    chosen: play.partners(aim),
    aim,
    cursor: play.chosen ?? 0,
    undo: tool("Peru", "Z", UNDO_ICON, play.canUndo, () => play.undo()),
    hint: tool("Vihje", "V", HINT_ICON, play.myTurn, () => play.hint()),
    actions: actions(play, table),
    cover: play.view.seat === null ? cover(play, table) : null,
  };
}

export function countButton(play: Play, counting: boolean): TemplateResult {
  const onward = play.view.phase === "over" ? "Katso tulos" : "Seuraava jako";
  const label = counting ? "Laske heti" : onward;
  return html`${button(label, () => play.leaveCount(), "", !counting, true)}`;
}

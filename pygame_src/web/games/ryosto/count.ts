/** The end of a deal: each pile is spread out and counted in fives. */
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { cardPicture } from "../../shared/cards.ts";
import { amount } from "../../shared/finnish.ts";
import type { Seat } from "../../shared/types.ts";
import { rankOf, type View } from "./view.ts";

const FIVE = 5;

/** How far the count has got: earlier seats are done, and this one has reached `sum`. */
export interface Progress {
  seat: number;
  sum: number;
}

export const COUNTED: Progress = { seat: Number.POSITIVE_INFINITY, sum: 0 };

function scoreOf(view: View, seat: number): number {
  return view.scores.at(-1)?.[seat] ?? 0;
}

/** Every moment of the count: 0, 5, 10, 15… for each pile in turn. */
export function countingSteps(view: View): Progress[] {
  return view.piles.flatMap((_, seat) => {
    const score = scoreOf(view, seat);
    const length = Math.ceil(score / FIVE) + 1;
    return Array.from({ length }, (_, step) => ({ seat, sum: Math.min(score, step * FIVE) }));
  });
}

/** The cards counted so far, the cheap ones first, each with the sum that it brings the count to. */
function spreadPile(view: View, seat: number, sum: number): TemplateResult {
  const worth = (card: string): number => view.values[rankOf(card)] ?? 0;
  const pile = [...(view.piles[seat] ?? [])].sort((a, b) => worth(a) - worth(b));
  const longest = Math.max(...view.piles.map((cards) => cards.length));
  let before = 0;
  const cards = pile.map((card, index) => {
    const waiting = before >= sum;
    before += worth(card);
    const group = view.unit === "cards" ? Math.floor(index / FIVE) : 0;
    return html`<span class=${classMap({ waiting })} style="--at:${index + group}">${cardPicture(waiting ? null : card)}</span>`;
  });
  const slots = view.unit === "cards" ? longest + Math.floor((longest - 1) / FIVE) : longest;
  return html`<div class="ryosto-spread" style="--slots:${Math.max(1, slots - 1)}" aria-hidden="true">${cards}</div>`;
}

/** A coin for each full five, in a strip that is equally scaled for every player. */
function coins(view: View, sum: number): TemplateResult {
  const most = Math.max(...(view.scores.at(-1) ?? [0])) / FIVE;
  return html`<div class="ryosto-coins" style="--most:${Math.max(1, most)}" aria-hidden="true">
    ${Array.from({ length: Math.floor(sum / FIVE) }, () => html`<i></i>`)}
  </div>`;
}

export function drawCount(
  view: View,
  seats: Seat[],
  progress: Progress,
  button: TemplateResult | undefined,
): TemplateResult {
  const done = progress.seat >= seats.length;
  const best = Math.max(...view.totals);
  const rows = seats.map(({ name }, seat) => {
    const score = scoreOf(view, seat);
    const sum = seat < progress.seat ? score : seat === progress.seat ? progress.sum : 0;
    const total = (view.totals[seat] ?? 0) - score + sum;
    const flags = { counting: seat === progress.seat, leader: done && total === best };
    return html`<li class=${classMap(flags)} style="--seat:var(--seat-${seat})">
      <p class="ryosto-tally">
        <span class="ryosto-name">${name}</span>
        <strong aria-hidden="true">${sum}</strong>
        <span class="visually-hidden">${amount(score, view.unit)}</span>
      </p>
      <div class="ryosto-evidence">${spreadPile(view, seat, sum)}${coins(view, sum)}</div>
      ${view.deals > 1 ? html`<p class="ryosto-total">yhteensä <strong>${total}</strong></p>` : nothing}
    </li>`;
  });
  const what = view.unit === "points" ? "pisteet" : "kortit";
  const title = view.deals > 1 ? `Jako ${view.deal}/${view.deals}: ${what}` : `Lasketaan ${what}`;
  return html`<div class="ryosto-count" style="--rows:${seats.length}">
    <p class="ryosto-count-title">${title}</p>
    <ul>${rows}</ul>
    ${button ? html`<div class="ryosto-actions">${button}</div>` : nothing}
  </div>`;
}

/** What lies over the table while the game waits: the pause menu and the end screen. */
import { html, nothing, type TemplateResult } from "lit";
import { switchField } from "../shared/fields.ts";
import { keyName } from "../shared/finnish.ts";
import { childIcon } from "../shared/icons.ts";
import { siteUrl } from "../shared/site.ts";
import type { GameRecord, Line, Menu, Moment, Outcome } from "../shared/types.ts";
import { isOn, setSwitch } from "../storage/device.ts";
import { isSitePath } from "../storage/saves.ts";
import "../steps/big-play.ts";
import "../steps/moment.ts";
import "../steps/replay.ts";
import "../storage/share.ts";
import "./coach.ts";
import "./rule-text.ts";
import "../young/picture-switch.ts";
import { winnersPicture } from "../young/winners.ts";

export function whyButton(
  line: Line,
  explain: (rule: string) => void,
): TemplateResult | typeof nothing {
  const { rule } = line;
  if (!rule) return nothing;
  return html`<button type="button" class="why" @click=${() => explain(rule)}>Miksi?</button>`;
}

function storageNote(saved: boolean): TemplateResult | typeof nothing {
  if (saved) return nothing;
  return html`<p class="sheet-warning">
    Peli ei tallennu tälle laitteelle, koska selaimen muisti on täynnä tai estetty. Voit tallentaa
    pelin tiedostoksi.
  </p>`;
}

/** The way to the page that is waiting for this game's result, if there is one. */
function wayBack(back: string | undefined, kind: string): TemplateResult | null {
  if (!isSitePath(back)) return null;
  const label = back === "turnaus/" ? "Takaisin turnaukseen" : "Takaisin";
  return html`<a class="button ${kind}" href=${siteUrl(back)}>${label}</a>`;
}

export interface PauseSheet {
  record: GameRecord;
  menu: Menu;
  history: Line[];
  saved: boolean;
  back?: string;
  resume(): void;
  leave(): void;
  leaving: string;
  explain(rule: string): void;
}

/** Its parts are always there: one that came late would move "Jatka" from under a finger. */
export function pauseSheet(sheet: PauseSheet): TemplateResult {
  const { record, menu, history } = sheet;
  const switches = [
    { key: "sound", label: "Äänet", default: true },
    ...menu.preferences.map((p) => ({ ...p, key: `${record.game}.${p.key}` })),
  ];
  const keys = [...menu.shortcuts, { keys: ["Esc"], does: "Tauko" }];
  return html`<h2>Peli on tauolla</h2>
    <div class="sheet-buttons">
      <button type="button" class="button primary" data-first @click=${sheet.resume}>${childIcon("play")}Jatka</button>
      <button type="button" class="button" @click=${sheet.leave}>${childIcon("home")}${sheet.leaving}</button>
      ${wayBack(sheet.back, "")}
    </div>
    ${storageNote(sheet.saved)}
    <div>
      ${switches.map((s) => switchField(s.label, isOn(s.key, s.default), (on) => setSwitch(s.key, on)))}
      <kp-picture-switch></kp-picture-switch>
    </div>
    <details>
      <summary>Viimeisimmät tapahtumat</summary>
      <ol class="sheet-history">
        ${history.map((line) => html`<li><span>${line.text}</span>${whyButton(line, sheet.explain)}</li>`)}
        ${history.length ? nothing : html`<li>Vielä ei ole tapahtunut mitään.</li>`}
      </ol>
    </details>
    <details>
      <summary>Näppäimet</summary>
      <dl class="sheet-keys">
        ${keys.map(
          (row) => html`<dt>${row.keys.map((key) => html`<kbd>${keyName(key)}</kbd> `)}</dt>
            <dd>${row.does}</dd>`,
        )}
      </dl>
    </details>
    <details ?open=${!sheet.saved}>
      <summary>Ota peli talteen</summary>
      <kp-share .record=${{ ...record }}></kp-share>
    </details>`;
}

export interface EndSheet {
  record: GameRecord;
  outcome: Outcome;
  beaten: { seat: number; key: string }[];
  saved: boolean;
  back?: string;
  rematch(): void;
  review(moment?: Moment): void;
  leave(): void;
  leaving: string;
  explain(rule: string): void;
}

function statsTable({ record, outcome, beaten }: EndSheet): TemplateResult | typeof nothing {
  if (outcome.stats.length === 0) return nothing;
  const rows = record.seats.map(
    ({ name }, seat) => html`<tr class=${outcome.winners.includes(seat) ? "winner" : ""}>
      <th scope="row"><i style="background: var(--seat-${seat})"></i>${name}</th>
      ${outcome.stats.map(({ key, values, unit }) => {
        const value = values[seat] ?? null;
        const isRecord = beaten.some((entry) => entry.seat === seat && entry.key === key);
        return html`<td>
          ${value === null ? "–" : `${value}\u00a0${unit}`.trim()}
          ${isRecord ? html`<b>Ennätys!</b>` : nothing}
        </td>`;
      })}
    </tr>`,
  );
  return html`<div class="sheet-stats ${outcome.stats.length > 3 ? "crowded" : ""}" role="group" aria-label="Tulokset" tabindex="0">
    <table style="--columns: ${outcome.stats.length}">
      <thead>
        <tr>
          <th scope="col">Pelaaja</th>
          ${outcome.stats.map((stat) => html`<th scope="col">${stat.label}</th>`)}
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}

/** Whether a person is among the winners. */
export function isCelebration(record: GameRecord, outcome: Outcome): boolean {
  return outcome.winners.some((seat) => record.seats[seat]?.bot === null);
}

function onward({ back, rematch }: EndSheet): TemplateResult {
  return (
    wayBack(back, "primary wide") ??
    html`<button type="button" class="button primary wide" @click=${rematch}>${childIcon("again")}Uusi peli</button>`
  );
}

export function endSheet(sheet: EndSheet): TemplateResult {
  const { outcome, record } = sheet;
  return html`<div class="sheet-result">
      <div class="sheet-suits ${isCelebration(record, outcome) ? "won" : ""}" aria-hidden="true">
        ${["♠", "♥", "♣", "♦"].map((suit) => html`<span data-suit=${`${suit}\ufe0e`}></span>`)}
      </div>
      ${winnersPicture(record.seats, outcome)}
      <h2>${outcome.headline}</h2>
      <p class="sheet-reason">${outcome.text} ${whyButton(outcome, sheet.explain)}</p>
      ${statsTable(sheet)} ${storageNote(sheet.saved)}
    </div>
    <div class="sheet-onward">
      <div class="sheet-buttons">
        ${onward(sheet)}
        <button type="button" class="button" @click=${() => sheet.review()}>${childIcon("eye")}Katso peli</button>
        <button type="button" class="button" @click=${sheet.leave}>${childIcon("home")}${sheet.leaving}</button>
      </div>
      <kp-coach .record=${record} .open=${sheet.review}></kp-coach>
      <kp-share .record=${record}></kp-share>
    </div>`;
}

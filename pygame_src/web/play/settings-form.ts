import { html, nothing, type TemplateResult } from "lit";
import { pickField, switchField } from "../shared/fields.ts";
import { expectedLength, type LengthTable } from "../shared/length.ts";
import "../shared/option-form.ts";
import { defaultValue } from "../shared/options.ts";
import type { GameInfo, Options } from "../shared/types.ts";
import { isOn, setNamesOfPeople, setSwitch, storedNamesOfPeople } from "../storage/device.ts";
import { defaultSettings, type Settings, unnamed } from "./settings.ts";

export interface SettingsForm {
  info: GameInfo;
  settings: Settings;
  lengths: LengthTable | null;
  maxNameLength: number;
  change(settings: Partial<Settings>): void;
}

function numbers(from: number, to: number): { value: number; label: string }[] {
  return Array.from({ length: to - from + 1 }, (_, i) => ({
    value: from + i,
    label: `${from + i}`,
  }));
}

function replaced<T>(list: T[], index: number, value: T, filler: T): T[] {
  const length = Math.max(list.length, index + 1);
  return Array.from({ length }, (_, i) => (i === index ? value : (list[i] ?? filler)));
}

function person(form: SettingsForm, seat: number): TemplateResult {
  const { info, settings } = form;
  const typed = (event: Event): string => (event.target as HTMLInputElement).value;
  const rename = (event: Event): void =>
    setNamesOfPeople(replaced(storedNamesOfPeople(), seat, typed(event), ""));
  const slow = (event: Event): void =>
    form.change({ handicaps: replaced(settings.handicaps, seat, Number(typed(event)), 0) });
  return html`<div class="play-person">
    <i style="background: var(--seat-${seat})"></i>
    <label>
      ${settings.people === 1 ? "Nimesi" : `Pelaajan ${seat + 1} nimi`}
      <input
        type="text"
        autocomplete="off"
        maxlength=${form.maxNameLength}
        placeholder=${unnamed(seat, settings.people)}
        .value=${storedNamesOfPeople()[seat] ?? ""}
        @input=${rename}
      />
    </label>
    ${
      info.max_handicap
        ? html`<label class="play-handicap">
            Tasoitus (ms)
            <input
              type="number"
              inputmode="numeric"
              min="0"
              max=${info.max_handicap}
              step="50"
              .value=${String(settings.handicaps[seat] ?? 0)}
              @change=${slow}
            />
          </label>`
        : nothing
    }
  </div>`;
}

/** For a big table, the value that an option proposes in place of its default. */
function proposals({ info, settings, change }: SettingsForm): TemplateResult[] {
  return info.options.flatMap((option) => {
    const [players, value] = option.propose ?? [];
    if (players === undefined || value === undefined) return [];
    if (settings.people + settings.bots < players) return [];
    const current = settings.options[option.key];
    if (current !== defaultValue(option) && current !== value) return [];
    const label = option.choices.find((choice) => choice.value === value)?.label ?? value;
    const set = (on: boolean): void =>
      change({ options: { ...settings.options, [option.key]: on ? value : defaultValue(option) } });
    const help = "Suosittelemme tätä, kun pelaajia on näin monta.";
    const field = switchField(`${option.label}: ${label}`, current === value, set, help);
    return [html`<div class="play-proposal">${field}</div>`];
  });
}

export function settingsForm(form: SettingsForm): TemplateResult {
  const { info, settings, change } = form;
  const { people, bots } = settings;
  const botCounts = numbers(info.max_people > 1 ? 0 : 1, info.max_players - 1).map((pick) => ({
    ...pick,
    disabled: people + pick.value < info.min_players || people + pick.value > info.max_players,
  }));
  const levels = info.levels.map(({ key, label }) => ({ value: key, label }));
  const table = `Pöytään mahtuu ${info.min_players}–${info.max_players} pelaajaa.`;
  const length = expectedLength(form.lengths, {
    players: people + bots,
    level: bots ? settings.level : null,
    options: settings.options,
  });
  return html`<div class="fields">
    ${pickField("bots", "Botteja vastassa", botCounts, bots, (n) => change({ bots: n }), table)}
    <p class="expected-length" role="status" ?hidden=${!length}>${length?.text}</p>
    ${proposals(form)}
    ${bots ? pickField("level", "Vastustajien taso", levels, settings.level, (level) => change({ level })) : nothing}
    ${
      info.max_people > 1
        ? pickField(
            "people",
            "Ihmisiä tällä laitteella",
            numbers(1, info.max_people),
            people,
            // A lone bot was there only for want of company.
            (n) => change({ people: n, bots: people === 1 && bots === 1 ? 0 : bots }),
          )
        : nothing
    }
    <div class="play-people">
      ${Array.from({ length: people }, (_, seat) => person(form, seat))}
      ${
        info.max_handicap
          ? html`<p class="field-help">
              Tasoitus lisätään pelaajan reaktioaikaan. Merkitse aikuiselle esimerkiksi 400 ms, niin
              lapsikin ehtii.
            </p>`
          : nothing
      }
    </div>
    <kp-options
      screen
      folded
      .info=${info}
      .values=${settings.options}
      @options-change=${(event: CustomEvent<Options>) => change({ options: event.detail })}
    ></kp-options>
    <div>
      ${switchField("Äänet", isOn("sound", true), (on) => setSwitch("sound", on))}
      ${switchField(
        "Numerot korttien kulmiin",
        isOn("number_indices", false),
        (on) => setSwitch("number_indices", on),
        "Perinteiset 1, 11, 12 ja 13 kirjainten A, J, Q ja K tilalle.",
      )}
    </div>
    <button type="button" class="button quiet" @click=${() => change(defaultSettings(info))}>
      Palauta oletukset
    </button>
  </div>`;
}

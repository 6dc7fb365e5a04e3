/** What the player has chosen for the next game, and the record that it makes. */
import { allows, defaultOptions, isHouseRule, parseValue, withPreset } from "../shared/options.ts";
import type { GameInfo, GameRecord, Mode, Options, Seat } from "../shared/types.ts";
import { storedNamesOfPeople } from "../storage/device.ts";
import { isObject, Store } from "../storage/store.ts";

const BOT_NAMES = ["Kettu", "Karhu", "Pöllö", "Ilves", "Orava", "Hirvi", "Siili", "Saukko"];

export interface Settings {
  people: number;
  /** Milliseconds, by seat. */
  handicaps: number[];
  bots: number;
  level: string;
  options: Options;
}

/** The part of a record that says which format it is in. */
export type Format = Pick<GameRecord, "format" | "version">;

export function defaultSettings(info: GameInfo): Settings {
  const options = defaultOptions(info);
  return { people: 1, handicaps: [], bots: 1, level: info.default_level, options };
}

/** The settings with as many bots as fit beside the people. */
export function fitted(info: GameInfo, settings: Settings): Settings {
  const people = Math.max(1, Math.min(settings.people, info.max_people));
  const bots = Math.min(settings.bots, info.max_players - people);
  return { ...settings, people, bots: Math.max(bots, info.min_players - people, 0) };
}

export function settingsStore(info: GameInfo): Store<Settings> {
  return new Store(`settings:${info.id}`, 1, (data) => {
    if (!isObject(data) || !isObject(data.options) || !Array.isArray(data.handicaps)) return null;
    if (!Number.isInteger(data.people) || !Number.isInteger(data.bots)) return null;
    const options = defaultOptions(info);
    for (const option of info.options) {
      const value = data.options[option.key];
      if (allows(option, value)) options[option.key] = value;
    }
    return fitted(info, {
      people: Number(data.people),
      handicaps: data.handicaps.map((ms) => Number(ms) || 0),
      bots: Number(data.bots),
      level: info.levels.find(({ key }) => key === data.level)?.key ?? info.default_level,
      options,
    });
  });
}

/** The options with exactly the house rules that a link names, if it names any; or its fault. */
export function linkedOptions(
  info: GameInfo,
  own: Options,
  query: URLSearchParams,
): Options | string {
  const named = info.options.filter((option) => query.has(option.key));
  const options = named.some(isHouseRule) ? withPreset(info, own, undefined) : { ...own };
  for (const option of named) {
    const text = query.get(option.key) ?? "";
    const value = parseValue(option, text);
    if (value === undefined) {
      return `Linkissä on virhe: säännön ”${option.label}” arvo ei voi olla ”${text.slice(0, 30)}”.`;
    }
    options[option.key] = value;
  }
  return options;
}

export function newSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 20) * 2 ** 32 + low;
}

export function unnamed(seat: number, people: number): string {
  return people === 1 ? "Sinä" : `Pelaaja ${seat + 1}`;
}

export function newRecord(
  info: GameInfo,
  format: Format,
  settings: Settings,
  mode?: Mode,
): GameRecord {
  const count = mode ? 1 : settings.people;
  const people = Array.from({ length: count }, (_, seat): Seat => {
    const typed = storedNamesOfPeople()[seat]?.normalize("NFC").replace(/\s+/g, " ").trim();
    const handicap = mode ? 0 : (settings.handicaps[seat] ?? 0);
    return { name: typed || unnamed(seat, count), bot: null, handicap };
  });
  const free = BOT_NAMES.filter((name) => !people.some((person) => person.name === name));
  const levels = mode?.bots ?? Array<string>(settings.bots).fill(settings.level);
  const bots = levels.map(
    (bot, index): Seat => ({ name: free[index] ?? "Botti", bot, handicap: 0 }),
  );
  return {
    ...format,
    game: info.id,
    options: mode?.options ?? settings.options,
    seats: [...people, ...bots],
    seed: newSeed(),
    position: null,
    actions: [],
  };
}

/** How long a game will take, from the measurements in korttipoyta_site/advice. */
import type { Options } from "./types.ts";

interface Variant {
  label: string;
  options: Options;
  /** By number of players: the quartiles, null where the games were cut off. */
  seconds: Record<string, (number | null)[]>;
}

export interface LengthTable {
  cutoff_minutes: number;
  defaults: Options;
  measured_ms_per_flip: number;
  /** By level and pace. */
  ms_per_flip: Record<string, Record<string, number>>;
  /** The level whose tempo is nearest to that of a table without bots. */
  people_level: string;
  variants: Variant[];
}

export interface LengthQuery {
  players: number;
  /** The bots' level, or null without bots. */
  level: string | null;
  options: Options;
}

/** No finer than the measurement is: whole minutes, and from 15 up by fives. */
function roughly(minutes: number): number {
  return minutes < 15 ? Math.max(1, Math.round(minutes)) : Math.round(minutes / 5) * 5;
}

function inWords(minutes: number): string {
  return minutes === 1 ? "minuutin" : `${minutes} minuuttia`;
}

/** The measured variant that has the most of these rules and no others, and whether it has all. */
function nearest(table: LengthTable, { players, options }: LengthQuery) {
  const decks = (value: unknown): unknown => (value === "auto" ? (players < 5 ? 1 : 2) : value);
  const same = (key: string, value: unknown): boolean =>
    decks(options[key] ?? table.defaults[key]) === decks(value);
  const size = (variant: Variant): number => Object.keys(variant.options).length;
  const [variant] = table.variants
    .filter((each) => players in each.seconds)
    .filter((each) => Object.entries(each.options).every(([key, value]) => same(key, value)))
    .sort((a, b) => size(b) - size(a));
  const exact = Object.entries({ ...table.defaults, ...variant?.options }).every(
    ([key, value]) => key === "pace" || key === "time_limit" || same(key, value),
  );
  return { variant, exact };
}

/**
 * The median length and a sentence about it, or null if nothing like this game was measured.
 * Where most games were cut off, `minutes` is only a lower bound, and the sentence says so.
 */
export function expectedLength(
  table: LengthTable | null,
  query: LengthQuery,
): { minutes: number; text: string } | null {
  if (!table) return null;
  const options = { ...table.defaults, ...query.options };
  const tempo = table.ms_per_flip[query.level ?? table.people_level]?.[`${options.pace}`];
  const { variant, exact } = nearest(table, query);
  if (!tempo || !variant) return null;

  const scale = tempo / table.measured_ms_per_flip;
  const [low, median, high] = (variant.seconds[query.players] ?? []).map((seconds) =>
    seconds === null ? null : roughly((seconds / 60) * scale),
  );
  const minutes = median ?? Math.floor((table.cutoff_minutes * scale) / 5) * 5;
  const limit = Number(options.time_limit);
  if (limit && limit <= minutes) {
    return { minutes: limit, text: `Peli kestää enintään ${inWords(limit)}.` };
  }
  const about = `${median ? "noin" : "yli"} ${inWords(minutes)}`;
  if (!exact) {
    const text = `Näiden sääntöjen kestoa ei ole mitattu. ${variant.label} kestää ${about}.`;
    return { minutes, text };
  }
  const longest = high && limit ? Math.min(high, limit) : high;
  const spread = low && longest && low < longest ? ` (usein ${low}–${longest})` : "";
  const advice = median || limit ? "" : " Sopikaa aikaraja.";
  return { minutes, text: `Tasaväkinen peli kestää ${about}${spread}.${advice}` };
}

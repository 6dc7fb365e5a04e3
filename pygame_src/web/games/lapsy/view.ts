/** The JSON of `korttipoyta/lapsy/view.py`, and of the events that the table draws. */
import type { Frame, GameEvent } from "../../shared/types.ts";

export interface Hand {
  seat: number;
  /** The reaction, or null in untimed play. */
  ms: number | null;
  handicap: number;
  valid: boolean;
}

export interface SeatView {
  cards: number;
  banned: boolean;
  /** Milliseconds from the top card until this seat's hand is back. */
  away_until: number;
  forehead: boolean;
}

export interface View {
  seats: SeatView[];
  pile: { count: number; face_up: number; top: string[]; bottom: string | null };
  turn: number | null;
  challenge: { challenger: number; attempts: number } | null;
  /** Whether these rules have any slaps. */
  slaps: boolean;
  window: number;
  open: boolean;
  flipper: number | null;
  /** Lowest first. A bot's hand is here before its time has come. */
  hands: Hand[];
  settling: boolean;
  /** Milliseconds from the top card to the next step. */
  due: number;
  /** The break to take before the next flip. */
  rest: number;
  /** As it was when the top card was shown. */
  time_left: number | null;
}

export type LapsyFrame = Frame<View>;

export interface Take {
  seat: number;
  count: number;
  title: string;
  /** The cards that decided it: those that allowed the slap, or a challenge and its attempts. */
  cards: string[];
  bySlap: boolean;
}

/** How a slap chance ended. */
export interface Verdict {
  hands: Hand[];
  /** What to say over the pile, and the places from its bottom of the cards that allowed a slap. */
  title: string;
  places: number[];
  take: Take | null;
  fines: { from: number; to: number[] }[];
}

interface VerdictData {
  hands?: Hand[];
  title?: string | null;
  cards?: string[];
  places?: number[];
  count?: number;
  paid?: number[];
  ms?: number | null;
}

export function isVerdict({ kind }: GameEvent): boolean {
  return kind === "take" || kind === "false_slap" || kind === "dead_heat";
}

export function flipIn(frame: LapsyFrame): GameEvent | undefined {
  return frame.events.find((event) => event.kind === "flip");
}

const FALSE_SLAP = "Turha läpsy!";

function takeOf({ seat, data }: GameEvent<VerdictData>): Take {
  const { count = 0, cards = [], hands, title } = data;
  const slap = title ? `${title}!` : FALSE_SLAP;
  const claim = cards.length > 0 ? "Haaste ratkesi" : "";
  return { seat: seat ?? 0, count, cards, title: hands ? slap : claim, bySlap: Boolean(hands) };
}

export function verdictIn(frame: LapsyFrame): Verdict | null {
  const events = frame.events.filter(isVerdict) as GameEvent<VerdictData>[];
  if (events.length === 0) return null;
  const race = events.find((event) => event.data.hands)?.data;
  const take = events.find((event) => event.kind === "take");
  const faults = events
    .filter((event) => event.kind === "false_slap")
    .map(({ seat, data }) => ({ seat: seat ?? 0, ms: data.ms ?? null, paid: data.paid ?? [] }));
  const isDeadHeat = events.some((event) => event.kind === "dead_heat");
  const hands =
    race?.hands ?? faults.map(({ seat, ms }) => ({ seat, ms, handicap: 0, valid: false }));
  const slap = race?.title ? `${race.title}!` : FALSE_SLAP;
  return {
    hands,
    title: isDeadHeat ? "Tasan!" : hands.length > 0 ? slap : "",
    places: race?.places ?? [],
    take: take ? takeOf(take) : null,
    fines: faults.map(({ seat, paid }) => ({ from: seat, to: paid })),
  };
}

/** How many cards the verdict gave a seat; negative for a fine. */
export function gain({ take, fines }: Verdict, seat: number): number {
  return fines.reduce(
    (sum, { from, to }) => sum + (from === seat ? -to.length : Number(to.includes(seat))),
    take?.seat === seat ? take.count : 0,
  );
}

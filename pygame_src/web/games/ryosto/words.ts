/** The table's own labels. What happens in the game is told by the rules package. */
import { cardName } from "../../shared/cards.ts";
import { amount, cardCount, join } from "../../shared/finnish.ts";
import { type CaptureMove, rankOf, type View } from "./view.ts";

/** A card within a sentence. A big-number card is just its number. */
function shown(card: string): string {
  return /[a-z]$/.test(card) ? rankOf(card) : card;
}

function list(items: string[]): string {
  return join(items.map(shown));
}

export function pileLabel(title: string, pile: string[]): string {
  const top = pile.at(-1);
  return top ? `${title}: päällä ${cardName(top)}, ${cardCount(pile.length)}` : `${title}: tyhjä`;
}

export function captureLabel(move: CaptureMove): string {
  if (move.stolen.length > 0) return "Ryöstä";
  const size = move.cards.length + move.discards.length + Number(move.own_top);
  return ["Ota pari", "Ota kolmoset"][size - 2] ?? "Ota kaikki";
}

/** Another way to make the capture on show, with fewer or more hand cards. */
export function sizeLabel(move: CaptureMove, shown: CaptureMove): string {
  const size = move.cards.length;
  if (size < shown.cards.length) return size === 1 ? "Vain yhdellä" : "Vain kahdella";
  return size === 2 ? "Kahdella" : "Kolmella";
}

export function discardLabel(view: View): string {
  return view.variant === "bundles" ? "Jätä pöytään" : "Pane pois";
}

/** What the chosen card would take. */
export function preview(view: View, card: string, move: CaptureMove | undefined): string {
  if (!move) return `Kortille ${shown(card)} ei ole paria.`;
  const gain = `Pinoosi tulee ${amount(move.gain, view.unit)}.`;
  if (view.variant === "bundles" && move.stolen.length > 0) {
    return `${shown(card)} ryöstää koko pinon. ${gain}`;
  }
  const taken = [...move.stolen.flatMap((steal) => steal.cards), ...move.discards];
  if (taken.length === 0) {
    const partner = move.own_top
      ? "Pari on oman pinosi päällä."
      : `Kädessä on ${list(move.cards)}.`;
    return `${partner} ${gain}`;
  }
  const verb = move.stolen.length > 0 ? "ryöstät" : "otat";
  const using = `${move.cards.length > 1 ? "Korteilla" : "Kortilla"} ${list(move.cards)}`;
  return `${using} ${verb} ${taken.length > 1 ? "kortit" : "kortin"} ${list(taken)}. ${gain}`;
}

/** Everything that lies open, for a screen reader at the start of a turn. */
export function survey(view: View, names: string[], own: number): string {
  const hand = view.hands[own];
  const tops = view.piles.flatMap((pile, seat) => {
    const top = pile.at(-1);
    return top ? [`${seat === own ? "oma pino" : names[seat]} ${cardName(top)}`] : [];
  });
  const bundles = view.variant === "bundles";
  const open = (bundles ? view.discards : view.discards.slice(-1)).map(cardName).join(", ");
  return [
    hand ? `Kädessäsi: ${hand.map(cardName).join(", ") || "ei kortteja"}.` : "",
    open ? `${bundles ? "Pöydässä" : "Avopakassa"}: ${open}.` : "",
    tops.length > 0 ? `Pinojen päällä: ${tops.join(", ")}.` : "",
  ].join(" ");
}

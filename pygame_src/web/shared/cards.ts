import { html, type TemplateResult } from "lit";

const SUIT_LETTERS: Record<string, string> = { "♠": "s", "♥": "h", "♦": "d", "♣": "c" };

/** The id of a card's picture in the page's sprite: "10♥" is `card-10h`, null the back. */
function symbolId(card: string | null): string {
  return `card-${card?.replace(/[♠♥♦♣]/, (suit) => SUIT_LETTERS[suit] ?? "") ?? "back"}`;
}

/** The card as it is said aloud. The build writes the name into the sprite. */
export function cardName(card: string | null): string {
  return document.getElementById(symbolId(card))?.dataset.name ?? card ?? "";
}

/** Narration with its card symbols spelled out, for a screen reader. */
export function spoken(text: string): string {
  return text.replace(/(?:10|[2-9AJQK])[♠♥♦♣]/g, cardName);
}

/** A card that fills its container's width. Null is a card lying face down. */
export function cardPicture(card: string | null): TemplateResult {
  return html`<svg class="card" viewBox="0 0 250 350" role="img" aria-label=${cardName(card)}>
    <use href="#${symbolId(card)}"></use>
  </svg>`;
}

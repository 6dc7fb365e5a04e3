/** Cuts text into words, and picks the stretch that shows best why a section was found. */

/** A stretch of text. `hit` ones are highlighted. */
export interface Piece {
  text: string;
  hit: boolean;
}

const WORD = /[\p{L}\p{M}]+|\d+/gu;
const LENGTH = 170;
const LEAD_IN = 50;

export function words(text: string): string[] {
  return text.normalize("NFC").toLowerCase().match(WORD) ?? [];
}

export function highlight(text: string, hits: Map<string, number>): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const word of text.matchAll(WORD)) {
    if (!hits.has(word[0].toLowerCase())) continue;
    pieces.push({ text: text.slice(done, word.index), hit: false }, { text: word[0], hit: true });
    done = word.index + word[0].length;
  }
  return [...pieces, { text: text.slice(done), hit: false }].filter((piece) => piece.text);
}

/** The start of the sentence at `index`, or of a word a little before if that is far away. */
function startBefore(text: string, index: number): number {
  const stops = [...text.slice(0, index).matchAll(/[^\d][.!?]”? /g)];
  const last = stops.at(-1);
  const sentence = last ? last.index + last[0].length : 0;
  return index - sentence < LENGTH - LEAD_IN ? sentence : text.indexOf(" ", index - LEAD_IN) + 1;
}

/** `hits` tells which word of the query each matching word answers. */
export function snippet(text: string, hits: Map<string, number>): Piece[] {
  if (text.length < LENGTH) return highlight(text, hits);
  const found = [...text.matchAll(WORD)].filter((word) => hits.has(word[0].toLowerCase()));
  let start = 0;
  let most = 0;
  for (const word of found) {
    const from = startBefore(text, word.index);
    const shown = found.filter(({ index }) => index >= from && index < from + LENGTH - 20);
    const answered = new Set(shown.map((hit) => hits.get(hit[0].toLowerCase()))).size;
    if (answered > most) [start, most] = [from, answered];
  }
  const space = text.indexOf(" ", start + LENGTH);
  let part = text.slice(start, space < 0 ? undefined : space);
  if (space >= 0) {
    const stop = part.search(/[.!?][^.!?]{0,20}$/);
    part = stop < 0 ? `${part.replace(/[\s,:;–]+$/, "")}…` : part.slice(0, stop + 1);
  }
  const midSentence = start > 0 && !/[.!?]”? $/.test(text.slice(0, start));
  return highlight(midSentence ? `…${part}` : part, hits);
}

/** Ranks the site's sections for a query: BM25, with all the forms of a word counted as one. */
import { fold } from "./finnish.ts";
import { highlight, type Piece, snippet, words } from "./snippet.ts";
import { CERTAINTY, type Matches, Vocabulary } from "./vocabulary.ts";

/** What korttipoyta_site/finish/search_index.py writes. */
export interface SearchIndex {
  pages: {
    path: string;
    title: string;
    rules: boolean;
    sections: [anchor: string, heading: string, text: string][];
  }[];
  synonyms: string[][];
}

export interface Result {
  /** From the site's root. */
  address: string;
  page: string;
  heading: Piece[];
  snippet: Piece[];
}

interface Section {
  address: string;
  page: string;
  heading: string;
  text: string;
  importance: number;
  words: { page: string[]; heading: string[]; text: string[] };
}

/** One word of the query. */
interface Term {
  matches: Matches;
  weight: number;
  filler: boolean;
}

const MAX_WORDS = 12;
const MAX_WORD_LENGTH = 40;
const MAX_RESULTS = 20;
const WEAKEST_SHOWN = 0.12;
const HEADING_WEIGHT = 2.5;
const FILLER_WEIGHT = 0.2;

/** The words that make a query a question. They help to order the results, but find none. */
const FILLERS = new Set(
  words(
    `ja tai jos kun on onko ovat ei se sen ne ole mikä mitä miten kuinka milloin miksi kuka missä
    monta montako paljonko     saa saako voi voiko pitää pitääkö täytyy entä että tapahtuu tarkoittaa tehdä tehdään`,
  ).map(fold),
);

function best(list: string[], matches: Matches): number {
  return list.reduce((most, word) => Math.max(most, matches.get(word) ?? 0), 0);
}

export class Search {
  private readonly sections: Section[];
  private readonly vocabulary: Vocabulary;
  private readonly usualLength: number;
  /** The words of the last query. Typing changes only one of them. */
  private recent = new Map<string, Term[]>();

  constructor(index: SearchIndex) {
    this.sections = index.pages.flatMap((page) =>
      page.sections.map(([anchor, heading, text], i) => ({
        address: anchor ? `${page.path}#${anchor}` : page.path,
        page: page.title,
        heading,
        // A chapter that opens straight with a section is shown by that section's text.
        text: text || (page.sections[i + 1]?.slice(1).join(": ") ?? ""),
        importance: (page.rules ? 1 : 0.7) * (anchor ? 1 : 1.2),
        words: { page: words(page.title), heading: words(heading), text: words(text) },
      })),
    );
    const all = this.sections.flatMap(({ words }) => [...words.heading, ...words.text]);
    this.vocabulary = new Vocabulary(new Set(all), index.synonyms);
    this.usualLength = all.length / this.sections.length;
  }

  find(query: string): Result[] {
    const terms = this.read(query);
    const ranked = this.sections
      .map((section) => ({ section, score: this.score(section, terms) }))
      .sort((a, b) => b.score - a.score);
    const floor = (ranked[0]?.score ?? 0) * WEAKEST_SHOWN;
    return ranked
      .filter(({ score }) => score > floor)
      .slice(0, MAX_RESULTS)
      .map(({ section }) => this.present(section, terms));
  }

  private read(query: string): Term[] {
    const typed = [...new Set(words(query))]
      .slice(0, MAX_WORDS)
      .map((word) => word.slice(0, MAX_WORD_LENGTH));
    const onlyFillers = typed.every((word) => FILLERS.has(fold(word)));
    this.recent = new Map(
      typed.map((word) => [word, this.recent.get(word) ?? this.readWord(word)]),
    );
    return [...this.recent].flatMap(([word, terms]) =>
      onlyFillers || !FILLERS.has(fold(word))
        ? terms
        : terms.map((term) => ({ ...term, filler: true, weight: term.weight * FILLER_WEIGHT })),
    );
  }

  private readWord(word: string): Term[] {
    const matches = this.vocabulary.match(word);
    const known = [...matches.values()].some((certainty) => certainty > CERTAINTY.typo);
    const parts = known ? undefined : this.vocabulary.split(word);
    const readings = [matches, ...(parts ?? []).map((part) => this.vocabulary.match(part))];
    return readings
      .filter((reading) => reading.size)
      .map((reading) => {
        const having = this.sections.reduce(
          (sum, { words }) =>
            sum + Math.max(best(words.heading, reading), best(words.text, reading)),
          0,
        );
        const rarity = Math.log(1 + this.sections.length / (having + 1));
        return { matches: reading, filler: false, weight: rarity };
      });
  }

  private score({ words, importance }: Section, terms: Term[]): number {
    const lengthiness = 0.5 + (0.5 * words.text.length) / this.usualLength;
    // A heading that the query covers whole is what was asked for.
    const named = words.heading.filter((word) => terms.some(({ matches }) => matches.has(word)));
    const headingWeight =
      HEADING_WEIGHT * (0.4 + (0.6 * named.length) / (words.heading.length || 1));
    let [score, answered, asked, found] = [0, 0, 0, false];
    for (const { matches, weight, filler } of terms) {
      const count = words.text.reduce((sum, word) => sum + (matches.get(word) ?? 0) ** 2, 0);
      const inText = best(words.text, matches);
      const inHeading = best(words.heading, matches);
      const inPage = best(words.page, matches);
      const text = (inText * 2 * count) / (count + lengthiness);
      // On Läpsy's page every section is about Läpsy, whether or not it says so.
      const own = text + inHeading * headingWeight;
      const namesPage = inPage >= CERTAINTY.inflected && terms.length > 1;
      score += weight * (namesPage ? 1.5 + 0.2 * own : own);
      answered += weight * Math.sqrt(Math.max(inText, inHeading, namesPage ? 1 : 0));
      asked += weight;
      found ||= !filler && own > 0;
    }
    return found ? score * importance * (answered / asked) ** 2 : 0;
  }

  private present(section: Section, terms: Term[]): Result {
    const hits = (list: string[]) => {
      const marked = new Map<string, number>();
      for (const [i, { matches, filler }] of terms.entries()) {
        // Beside a sure match, a far-fetched one would only distract.
        const enough = best(list, matches) * 0.6;
        for (const word of filler ? [] : list) {
          if ((matches.get(word) ?? 0) > enough) marked.set(word, i);
        }
      }
      return marked;
    };
    return {
      address: section.address,
      page: section.page,
      heading: highlight(section.heading, hits(section.words.heading)),
      snippet: snippet(section.text, hits(section.words.text)),
    };
  }
}

/** Answers one JSON request on standard input with the site's own search. */
import { readFileSync } from "node:fs";
import { Search } from "../../pygame_src/web/search/engine.ts";
import { Vocabulary } from "../../pygame_src/web/search/vocabulary.ts";

const { index, words, queries } = JSON.parse(readFileSync(0, "utf8"));
const search = index && new Search(index);
const vocabulary = words && new Vocabulary(words);
const answer = (query: string) => search?.find(query) ?? [...new Set(vocabulary.forms(query))];
process.stdout.write(JSON.stringify(queries.map(answer)));

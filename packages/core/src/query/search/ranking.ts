import type { ContentLookup } from "./content-lookup.ts";
import type { Passage } from "./passage.ts";
import type { SearchDocument } from "./search-document.ts";
import type { Term } from "./term.ts";
import { WHOLE_WORD_WEIGHT } from "./words.ts";

/** BM25's usual constants: how fast repeats stop counting, and how much a long note is discounted. */
const SATURATION = 1.2;
const LENGTH_DISCOUNT = 0.75;

/** Beside BM25's term score, which stays below 2.2. */
const BOOST = { title: 3, alias: 2, heading: 1 };
/** Above any sum of term scores. */
const EXACT = { title: 2e6, alias: 1e6 };

const MOST_TERMS = 32;

interface Candidate {
  readonly document: SearchDocument;
  readonly termScores: readonly number[];
  score: number;
}

/** Orders matches by BM25, with boosts for a term in the name, an alias or a heading. Shown every searched document. */
export class Ranking {
  readonly #terms: readonly Term[];
  readonly #soughtName: string;
  readonly #lookup: ContentLookup;
  readonly #documentCount: number;
  readonly #averageLength: number;
  readonly #documentsWithTerm: number[];
  readonly #candidates: Candidate[] = [];

  constructor(terms: readonly Term[], soughtName: string, lookup: ContentLookup, documents: readonly SearchDocument[]) {
    this.#terms = terms.slice(0, MOST_TERMS);
    this.#soughtName = soughtName;
    this.#lookup = lookup;
    this.#documentCount = documents.length;
    this.#averageLength = documents.reduce((sum, { text }) => sum + text.length, 1) / documents.length;
    this.#documentsWithTerm = this.#terms.map(() => 0);
  }

  add(document: SearchDocument, matches: boolean): void {
    // Rarity only weighs terms against each other.
    if (this.#terms.length > 1) {
      for (const [index, term] of this.#terms.entries()) {
        if (this.#lookup.holds(term, document)) (this.#documentsWithTerm[index] as number)++;
      }
    }
    if (!matches) return;
    const termScores = this.#terms.map((term) => this.#scoreOf(term, document));
    this.#candidates.push({ document, termScores, score: this.#exactness(document) });
  }

  /** Equal scores keep the order in which they were added. */
  best(): SearchDocument[] {
    const rarities = this.#documentsWithTerm.map((count) =>
      Math.log(1 + (this.#documentCount - count + 0.5) / (count + 0.5)),
    );
    for (const candidate of this.#candidates) {
      candidate.score += candidate.termScores.reduce(
        (sum, score, index) => sum + score * (rarities[index] as number),
        0,
      );
    }
    return this.#candidates.sort((a, b) => b.score - a.score).map(({ document }) => document);
  }

  #scoreOf(term: Term, document: SearchDocument): number {
    const frequency = this.#lookup.weigh(term, document) / WHOLE_WORD_WEIGHT;
    const titleScore = BOOST.title * nameFit(term, document.title);
    if (frequency === 0) return titleScore;
    const length = 1 - LENGTH_DISCOUNT + (LENGTH_DISCOUNT * document.text.length) / this.#averageLength;
    const aliases = term.occursIn(document.properties) ? document.aliases : [];
    const aliasScore = BOOST.alias * aliases.reduce((best, alias) => Math.max(best, nameFit(term, alias)), 0);
    return (
      (frequency * (SATURATION + 1)) / (frequency + SATURATION * length) +
      Math.max(titleScore, aliasScore) +
      BOOST.heading * wordFit(term, document.headings)
    );
  }

  #exactness(document: SearchDocument): number {
    const query = this.#soughtName;
    if (query === "") return 0;
    if (document.title.folded === query) return EXACT.title;
    const isAlias =
      document.properties.folded.includes(query) && document.aliases.some(({ folded }) => folded === query);
    return isAlias ? EXACT.alias : 0;
  }
}

/** From 0 for absent to 1 for a whole word. */
const wordFit = (term: Term, passage: Passage): number => Math.min(1, term.weighIn(passage) / WHOLE_WORD_WEIGHT);

/** As {@link wordFit}, and higher the more of the name the term covers. */
function nameFit(term: Term, name: Passage): number {
  const fit = wordFit(term, name);
  return fit && fit * (0.7 + (0.3 * term.folded.length) / name.folded.length);
}

import type { ContentLookup, SoughtTerm } from "./content-lookup.ts";
import type { Haystack } from "./language/haystack.ts";
import type { QueryMatcher } from "./language/query-matcher.ts";
import type { Term } from "./language/term.ts";
import type { SearchDocument } from "./search-document.ts";
import { WHOLE_WORD_WEIGHT, wordsOf } from "./words.ts";

/** BM25's usual constants: how fast repeats stop counting, and how much a long note is discounted. */
const SATURATION = 1.2;
const LENGTH_DISCOUNT = 0.75;

/** Added to a term's BM25 score, which is at most 2.2. */
const BOOST = { title: 3, alias: 2, heading: 1 };
/** For a note that is named as the query. These exceed any sum of term scores, so it comes first. */
const EXACT = { title: 2e6, alias: 1e6 };

const SCORE_CEILING = 3e6;
const SCORE_STEPS = 10_000;

const MOST_TERMS = 32;

interface SearchSize {
  readonly documents: number;
  /** How many of the documents are looked at. The others hold none of the terms. */
  readonly candidates: number;
  readonly lengthOfOthers: number;
}

/** Orders matches by BM25, with boosts for a term in the name, an alias or a heading. Candidates are numbered from 0. */
export class Ranking {
  /** The candidates that match, in no order. */
  readonly matches: number[] = [];
  readonly #terms: readonly SoughtTerm[];
  readonly #soughtName: string;
  readonly #lookup: ContentLookup;
  readonly #size: SearchSize;
  readonly #documentsWithTerm: number[];
  readonly #held: boolean[] = [];
  #totalLength: number;
  /** A row for each candidate: its length, its bonus for being named, and for each term its frequency and its boost. */
  readonly #measures: Float64Array;
  readonly #rowLength: number;

  constructor(terms: readonly SoughtTerm[], soughtName: string, lookup: ContentLookup, size: SearchSize) {
    this.#terms = terms.slice(0, MOST_TERMS);
    this.#soughtName = soughtName;
    this.#lookup = lookup;
    this.#size = size;
    this.#documentsWithTerm = this.#terms.map(() => 0);
    this.#totalLength = size.lengthOfOthers;
    this.#rowLength = 2 + 2 * this.#terms.length;
    this.#measures = new Float64Array(size.candidates * this.#rowLength);
  }

  /** Takes every candidate, in any order. One that turns out to lack its text leaves no trace. */
  add(document: SearchDocument, candidate: number, matcher: QueryMatcher): void {
    const terms = this.#terms;
    const length = terms.length > 0 ? this.#lookup.lengthOf(document) : 0;
    if (document.lacksText) return;
    // How rare a term is matters only when there are several to weigh against each other.
    for (let term = 0; terms.length > 1 && term < terms.length; term++)
      this.#held[term] = terms[term]?.content.holds(document) === true;
    const matches = matcher.matches(document);
    if (matches && !document.lacksText) this.#measure(document, candidate, length);
    if (document.lacksText) return;
    this.#totalLength += length;
    for (let term = 0; term < this.#held.length; term++)
      if (this.#held[term]) (this.#documentsWithTerm[term] as number)++;
    if (matches) this.matches.push(candidate);
  }

  /** The best `most` of these matches in order. Of equals, the lower number comes first. */
  best(matches: readonly number[], most: number): number[] {
    const { documents, candidates } = this.#size;
    const rarities = this.#documentsWithTerm.map((held) => Math.log(2 + (documents - held) / (held + 0.5)));
    // A typed array sorts several times as fast without a comparator, so each key packs a score above its candidate.
    const keys = new Float64Array(Math.min(matches.length, 2 * most));
    let used = 0;
    let worstKept = Number.POSITIVE_INFINITY;
    for (const candidate of matches) {
      const key = Math.round((SCORE_CEILING - this.#score(candidate, rarities)) * SCORE_STEPS) * candidates + candidate;
      if (key > worstKept) continue;
      if (used === keys.length) {
        worstKept = keys.sort()[most - 1] as number;
        used = most;
      }
      keys[used++] = key;
    }
    return Array.from(keys.subarray(0, used).sort().subarray(0, most), (key) => key % candidates);
  }

  #score(candidate: number, rarities: readonly number[]): number {
    const measures = this.#measures;
    let at = candidate * this.#rowLength;
    const length = measures[at++] as number;
    const discount = 1 - LENGTH_DISCOUNT + (LENGTH_DISCOUNT * length * this.#size.documents) / (this.#totalLength || 1);
    let score = measures[at++] as number;
    for (const rarity of rarities) {
      const frequency = measures[at++] as number;
      score +=
        rarity * ((frequency * (SATURATION + 1)) / (frequency + SATURATION * discount) + (measures[at++] as number));
    }
    return score;
  }

  #measure(document: SearchDocument, candidate: number, length: number): void {
    const measures = this.#measures;
    let at = candidate * this.#rowLength;
    measures[at++] = length;
    measures[at++] = this.#namedBonus(document);
    for (const sought of this.#terms) {
      const frequency = sought.content.weigh(document) / WHOLE_WORD_WEIGHT;
      measures[at++] = frequency;
      measures[at++] = this.#boost(sought, document, frequency > 0);
    }
  }

  #boost({ term, title, headings, properties }: SoughtTerm, document: SearchDocument, isInText: boolean): number {
    let nameScore = title.holds(document) ? BOOST.title * nameFit(term, this.#lookup.haystackOf(document, "title")) : 0;
    if (!isInText) return nameScore;
    if (properties.holds(document)) {
      for (const alias of this.#lookup.aliasesOf(document))
        nameScore = Math.max(nameScore, BOOST.alias * nameFit(term, alias));
    }
    return nameScore + BOOST.heading * wordFit(headings.weigh(document));
  }

  #namedBonus(document: SearchDocument): number {
    const [first] = this.#terms;
    const isSought = ({ folded }: Haystack) => folded === this.#soughtName;
    if (first?.title.holds(document)) {
      const title = this.#lookup.haystackOf(document, "title");
      if (isSought(title)) return EXACT.title;
      // A name that only adds marks, such as an emoji or hyphens, is as good as an alias.
      if (wordsOf(title.folded).join(" ") === this.#soughtName) return EXACT.alias;
    }
    return first?.properties.holds(document) && this.#lookup.aliasesOf(document).some(isSought) ? EXACT.alias : 0;
  }
}

/** From 0 for absent to 1 for a whole word. */
const wordFit = (weight: number): number => Math.min(1, weight / WHOLE_WORD_WEIGHT);

/** As {@link wordFit}, and higher the more of the name the term covers. */
function nameFit(term: Term, name: Haystack): number {
  const fit = wordFit(term.weighIn(name));
  return fit && fit * (0.7 + (0.3 * term.folded.length) / (name.folded.length || 1));
}

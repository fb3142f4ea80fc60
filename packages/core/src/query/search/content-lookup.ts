import type { Passage } from "./passage.ts";
import type { SearchDocument } from "./search-document.ts";
import type { Term } from "./term.ts";
import type { WordIndex } from "./word-index.ts";
import { forEachWord, MOST_WEIGHT } from "./words.ts";

/** Each piece costs four bytes for every document, so a huge query gets the index for its first pieces only. */
const MOST_PIECES = 64;

interface TermWeights {
  readonly pieces: readonly Uint32Array[];
  /** The term is one piece, matched as the index matches, so that the text need not be looked at. */
  readonly exact: boolean;
}

/** Answers for a term and a document's whole content during one search: from the index if it can, else from the text. */
export class ContentLookup {
  readonly #index: WordIndex | undefined;
  readonly #terms = new Map<Term, TermWeights>();
  #piecesLeft = MOST_PIECES;
  #last: { readonly document: SearchDocument; readonly content: Passage } | undefined;

  constructor(index: WordIndex | undefined) {
    this.#index = index;
  }

  /** Documents are visited one by one, so keeping the last one folds each text once. */
  contentOf(document: SearchDocument): Passage {
    if (this.#last?.document !== document) this.#last = { document, content: document.content() };
    return this.#last.content;
  }

  holds(term: Term, document: SearchDocument): boolean {
    const known = this.#indexedWeight(term, document);
    return known === undefined ? term.occursIn(this.contentOf(document)) : known > 0;
  }

  weigh(term: Term, document: SearchDocument): number {
    return this.#indexedWeight(term, document) ?? term.weighIn(this.contentOf(document));
  }

  #indexedWeight(term: Term, document: SearchDocument): number | undefined {
    const slot = this.#index?.slotOf(document);
    if (!this.#index || slot === undefined) return undefined;
    const { pieces, exact } = this.#terms.get(term) ?? this.#lookUp(term, this.#index);
    for (const weights of pieces) {
      if (exact || weights[slot] === 0) return Math.min(weights[slot] as number, MOST_WEIGHT);
    }
    return undefined;
  }

  #lookUp(term: Term, index: WordIndex): TermWeights {
    const words: string[] = [];
    forEachWord(term.folded, (word) => words.push(word));
    const pieces = words.slice(0, this.#piecesLeft).map((word) => index.weigh(word));
    this.#piecesLeft -= pieces.length;
    const weights = {
      pieces,
      exact: term.query.type === "word" && !term.query.caseSensitive && words[0] === term.folded,
    };
    this.#terms.set(term, weights);
    return weights;
  }
}

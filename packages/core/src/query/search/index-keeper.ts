import type { SearchDocument } from "./search-document.ts";
import { WordIndex } from "./word-index.ts";

/** Less text than this is searched directly in about a millisecond. */
const NEGLIGIBLE_LENGTH = 100_000;
/** Rebuilding at a fixed share keeps the cost of a change in proportion to its size. */
const REBUILD_SHARE = 0.02;
/** With this share outside the index, waiting for a build under way beats competing with it. */
const WAIT_SHARE = 0.25;

/**
 * Builds a vault's word index in the background, after an answer has been given. No answer depends on it: a document
 * that the index does not hold is searched directly.
 */
export class IndexKeeper {
  readonly #closed: AbortSignal;
  #index: WordIndex | undefined;
  #building: Promise<void> | undefined;

  constructor(closed: AbortSignal) {
    this.#closed = closed;
  }

  async indexFor(documents: readonly SearchDocument[]): Promise<WordIndex | undefined> {
    if (this.#building && this.#isBehind(documents, WAIT_SHARE)) await this.#building;
    return this.#index;
  }

  /** `loaded` gives all that the index should hold, which may be more than was just searched. */
  catchUp(searched: readonly SearchDocument[], loaded: () => readonly SearchDocument[]): void {
    if (this.#building || !this.#isBehind(searched, REBUILD_SHARE)) return;
    this.#building = this.#build(loaded).finally(() => {
      this.#building = undefined;
    });
  }

  async #build(loaded: () => readonly SearchDocument[]): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    // A build fails when the vault is closed or its words outgrow a string. Searching then goes on without it.
    this.#index = await WordIndex.build(loaded(), { signal: this.#closed }).catch(() => this.#index);
  }

  #isBehind(documents: readonly SearchDocument[], share: number): boolean {
    let total = 0;
    let missing = 0;
    for (const document of documents) {
      total += document.text.length;
      if (this.#index?.slotOf(document) === undefined) missing += document.text.length;
    }
    return missing > NEGLIGIBLE_LENGTH && missing > total * share;
  }
}

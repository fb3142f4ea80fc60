import { Failure } from "./failure.ts";

/** A regex that is plain text is searched for natively, in time that can be quadratic and cannot be interrupted. */
const MOST_COMPARISONS = 1e9;

export class RegexValue {
  readonly type = "regex";
  readonly #pattern: RegExp;

  constructor(pattern: RegExp) {
    this.#pattern = pattern;
  }

  get size(): number {
    return this.#pattern.source.length;
  }

  /** Hands out the pattern for a search of this text, with no state left from its last use. */
  use<Result>(text: string, work: (pattern: RegExp) => Result): Result {
    if (this.size * text.length > MOST_COMPARISONS) throw new Failure("The regex is too long for so long a text.");
    this.#pattern.lastIndex = 0;
    try {
      return work(this.#pattern);
    } catch (error) {
      // The engine compiles a pattern on first use, and can run out of stack while matching.
      if (error instanceof SyntaxError || error instanceof RangeError) throw new Failure("The regex is too complex.");
      throw error;
    }
  }

  toString(): string {
    return String(this.#pattern);
  }
}

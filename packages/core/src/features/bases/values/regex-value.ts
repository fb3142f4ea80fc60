import { Failure } from "./failure.ts";
import { checkSearch } from "./size.ts";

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
    checkSearch(text, this.#pattern.source);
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

import { Needle } from "../../../base/needle.ts";
import type { Span } from "../../../base/span.ts";
import { MOST_WEIGHT, weightAt } from "../words.ts";
import { fold, type Haystack, normalize } from "./haystack.ts";
import { regexOf, type TermQuery } from "./query.ts";

/** Scripts that are written without spaces need no boundary around a phrase. Vowel signs are letters here. */
const SPACED_LETTER =
  /^(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{VS}])[\p{L}\p{N}\p{Mc}\p{Mn}]/u;

const joinsLetters = (text: string, at: number): boolean =>
  SPACED_LETTER.test(text.charAt(at - 1)) && SPACED_LETTER.test(text.charAt(at));

/** The term's longest run of ASCII letters and digits in any case, with the two other letters that fold to ASCII. */
function roughPattern(folded: string): RegExp {
  const longest = (folded.match(/[a-z0-9]{1,16}/g) ?? []).reduce(
    (best, run) => (run.length > best.length ? run : best),
    "",
  );
  return new RegExp(longest.replaceAll("i", "[i\u0130]\u0307?").replaceAll("k", "[k\u212a]"), "i");
}

/** Anything but ASCII, common punctuation and the halves of a surrogate pair. */
const mayChangeInFolding = (code: number): boolean =>
  code >= 0x80 && !(code >= 0x2002 && code < 0x20d0) && !(code >= 0xd800 && code < 0xe000);

/** A word, phrase or regex, ready to be looked for. */
export class Term {
  readonly query: TermQuery;
  /** What the folded text of any match holds; empty for a regex. */
  readonly folded: string;
  readonly #needle: Needle;
  readonly #regex: RegExp | undefined;
  #rough: RegExp | undefined;
  /** Set for a short word of ASCII letters and digits in any case, which can mostly be found without folding. */
  readonly #unfolded: RegExp | undefined;

  constructor(query: TermQuery) {
    this.query = query;
    this.#regex = query.type === "regex" ? regexOf(query) : undefined;
    this.folded = this.#regex ? "" : fold(query.text);
    const isPlain = query.type === "word" && !query.caseSensitive && /^[a-z0-9]{1,16}$/.test(this.folded);
    this.#unfolded = isPlain ? new RegExp(roughPattern(this.folded), "gi") : undefined;
    this.#needle = new Needle(query.caseSensitive ? normalize(query.text) : this.folded);
  }

  /** A test that needs no folded copy of the text. False means that the term is not in it. */
  mayOccurIn(text: string): boolean {
    this.#rough ??= roughPattern(this.folded);
    return this.#rough.test(text);
  }

  /** For a plain word, the lines of a text that may hold it. */
  *linesIn(text: string): Generator<Span> {
    const pattern = this.#unfolded;
    if (!pattern) return;
    for (let end = 0; ; ) {
      // The pattern is shared, so its position is set anew after each yield.
      pattern.lastIndex = end;
      const match = pattern.exec(text);
      if (!match) return;
      end = text.indexOf("\n", match.index);
      if (end < 0) end = text.length;
      yield { start: text.lastIndexOf("\n", match.index) + 1, end };
    }
  }

  get isPlainWord(): boolean {
    return this.#unfolded !== undefined;
  }

  occursIn(haystack: Haystack): boolean {
    const weight = this.#weighUnfolded(haystack.text, 1);
    return weight === undefined ? this.#next(haystack, 0) !== undefined : weight > 0;
  }

  findIn(haystack: Haystack, most: number): Span[] {
    const spans: Span[] = [];
    for (let span = this.#next(haystack, 0); span && spans.length < most; span = this.#after(haystack, span)) {
      spans.push(span);
    }
    return spans;
  }

  /** The summed weight of its occurrences. */
  weighIn(haystack: Haystack): number {
    const unfolded = this.#weighUnfolded(haystack.text, MOST_WEIGHT);
    if (unfolded !== undefined) return unfolded;
    let weight = 0;
    for (let span = this.#next(haystack, 0); span && weight < MOST_WEIGHT; span = this.#after(haystack, span)) {
      weight += weightAt(haystack.folded, span.start, span.end);
    }
    return Math.min(weight, MOST_WEIGHT);
  }

  /** Folding costs ten times as much as searching. Undefined if an occurrence touches a letter that folding could change. */
  #weighUnfolded(text: string, most: number): number | undefined {
    const pattern = this.#unfolded;
    if (!pattern) return undefined;
    let weight = 0;
    pattern.lastIndex = 0;
    while (weight < most && pattern.test(text)) {
      const end = pattern.lastIndex;
      const start = end - this.folded.length;
      for (let at = start - 1; at <= end; at++) if (mayChangeInFolding(text.charCodeAt(at))) return undefined;
      weight += weightAt(text, start, end);
    }
    return Math.min(weight, most);
  }

  /** An empty match, such as that of `""` or `/^/`, counts once. */
  #after(haystack: Haystack, { start, end }: Span): Span | undefined {
    return end > start ? this.#next(haystack, end) : undefined;
  }

  #next(haystack: Haystack, from: number): Span | undefined {
    if (this.#regex) {
      this.#regex.lastIndex = from;
      const match = this.#regex.exec(haystack.normalized);
      return match ? { start: match.index, end: this.#regex.lastIndex } : undefined;
    }
    const text = this.query.caseSensitive ? haystack.normalized : haystack.folded;
    const needle = this.#needle;
    const isPhrase = this.query.type === "phrase";
    if (isPhrase && haystack.kind === "key" && text !== needle.text) return undefined;
    for (let start = needle.indexIn(text, from); start >= 0; start = needle.indexIn(text, start + 1)) {
      const end = start + needle.text.length;
      if (!isPhrase || haystack.kind !== "prose" || !(joinsLetters(text, start) || joinsLetters(text, end))) {
        return { start, end };
      }
    }
    return undefined;
  }
}

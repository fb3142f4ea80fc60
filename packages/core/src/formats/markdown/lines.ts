import { firstIndexWhere } from "../../base/sorted.ts";

export type LineEnding = "\n" | "\r\n";

/** The ending of the first line, which inserted text follows. */
export function lineEndingOf(text: string): LineEnding {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

/** In a text that has an LF anywhere, a lone CR is an ordinary character. */
const hasOnlyCrEndings = (text: string): boolean => !text.includes("\n") && text.includes("\r");

/**
 * A text whose lines end in CR alone, with LF in their place; any other text as it is. Every offset stays the same.
 * Code that looks for line endings knows only LF and CRLF, so pass a file's text through this first.
 */
export const withLf = (text: string): string => (hasOnlyCrEndings(text) ? text.replaceAll("\r", "\n") : text);

/** Text that is to go into `original`, with LF for every line ending if {@link withLf} changes `original`. */
export const withLfFor = (original: string, added: string): string =>
  hasOnlyCrEndings(original) ? added.replace(/\r\n?/g, "\n") : added;

/** The way back from {@link withLf}: an edit of a text whose lines end in CR alone gets that ending throughout. */
export const keepingCr = (original: string, edited: string): string =>
  hasOnlyCrEndings(original) ? edited.replace(/\r?\n/g, "\r") : edited;

export const withLineEnding = (text: string, ending: LineEnding): string => text.replace(/\r?\n/g, ending);

/** Where the text proper begins: after a BOM, if there is one. */
export const textStart = (text: string): number => (text.startsWith("\uFEFF") ? 1 : 0);

/** The columns that the start of a line takes up, with a tab stop at every fourth. */
export function columnsIn(lead: string): number {
  let width = 0;
  for (const character of lead) width += character === "\t" ? 4 - (width % 4) : 1;
  return width;
}

/** Turns offsets into lines, which count from 1. */
export class LineIndex {
  readonly #text: string;
  readonly #starts = [0];

  constructor(exactText: string) {
    const text = withLf(exactText);
    this.#text = text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }

  /** A final line ending starts no further line. */
  get count(): number {
    return this.#starts.length - (this.#starts.at(-1) === this.#text.length ? 1 : 0);
  }

  lineAt(offset: number): number {
    return firstIndexWhere(this.#starts, (start) => start > offset);
  }

  /** The text's length for a line past the last. */
  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.#text.length;
  }

  /** Before the line's ending. */
  endOf(line: number): number {
    const next = this.#starts[line];
    if (next === undefined) return this.#text.length;
    return next - (this.#text[next - 2] === "\r" ? 2 : 1);
  }
}

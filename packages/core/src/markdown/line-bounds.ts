import { textStart } from "./lines.ts";
import type { Span } from "./span.ts";
import { trimmedEnd, trimmedStart } from "./structure/source-lines.ts";

const isBreak = (character: string | undefined): boolean => character === "\n" || character === "\r";

/** Where the line that holds an offset starts; the first line starts after a BOM. */
export function lineStartAt(text: string, offset: number): number {
  let start = offset;
  for (const floor = textStart(text); start > floor && !isBreak(text[start - 1]); ) start--;
  return start;
}

/** Just after the ending of the line that holds an offset. */
export function nextLineStart(text: string, offset: number): number {
  const ending = /\r\n?|\n/g;
  ending.lastIndex = offset;
  return ending.test(text) ? ending.lastIndex : text.length;
}

/** The whole lines that a span touches, with the last one's ending. */
export const wholeLines = (text: string, { start, end }: Span): Span => ({
  start: lineStartAt(text, start),
  end: nextLineStart(text, isBreak(text[end - 1]) && end > start ? end - 1 : end),
});

/** A span of whole lines without the blank ones at its end. */
export function withoutTrailingGap(text: string, { start, end }: Span): Span {
  const last = trimmedEnd(text, start, end);
  return { start, end: last > start ? nextLineStart(text, last) : start };
}

/** The start of the first line from a line's start on that is not blank, or the end of the text. */
export function skipGap(text: string, start: number): number {
  const first = trimmedStart(text, start, text.length);
  return first < text.length ? lineStartAt(text, first) : text.length;
}

/** A span of whole lines without the blank ones at either edge. A blank span shrinks to its start. */
export function withoutGaps(text: string, span: Span): Span {
  const { start, end } = withoutTrailingGap(text, span);
  return { start: end > start ? skipGap(text, start) : start, end };
}

/** A text without blank lines at its edges, and without its last line ending. */
export function trimBlankLines(text: string): string {
  const { start, end } = withoutGaps(text, { start: 0, end: text.length });
  return text.slice(start, end).replace(/\r?\n$/, "");
}

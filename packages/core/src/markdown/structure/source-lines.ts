import type { Span } from "../span.ts";

export const isSpace = (char: string | undefined): boolean =>
  char === " " || char === "\n" || char === "\t" || char === "\r";

/** The offset after the last character of a stretch that is not white space. */
export function trimmedEnd(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isSpace(text[at - 1])) at--;
  return at;
}

export function trimmedStart(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isSpace(text[at])) at++;
  return at;
}

export const lineStartAt = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

/** Before the ending of the line that holds an offset. */
export function lineEndAt(text: string, offset: number): number {
  const newline = text.indexOf("\n", offset);
  if (newline < 0) return text.length;
  return newline > offset && text[newline - 1] === "\r" ? newline - 1 : newline;
}

/** The end of the last line of a span that is not blank. Spaces that trail on that line belong to it. */
export function lastLineEnd(text: string, { start, end }: Span): number {
  let at = trimmedEnd(text, start, end);
  while (text[at] === " " || text[at] === "\t") at++;
  return at;
}

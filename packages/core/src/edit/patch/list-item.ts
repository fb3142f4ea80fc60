import { lineStartAt, nextLineStart, trimBlankLines, wholeLines } from "../../markdown/line-bounds.ts";
import type { Span } from "../../markdown/span.ts";
import { firstIndexWhere } from "../../sorted.ts";
import type { PatchSubject } from "./patch-subject.ts";

const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|(?=[\r\n])|$)/;

export const startsWithBullet = (text: string): boolean => BULLET.test(text);

/** The bullet, with the space after it, of the list item that holds an offset. */
export function bulletAt({ text, structure: { listItems } }: PatchSubject, offset: number): Span {
  const start = listItems[firstIndexWhere(listItems, (item) => item.start > offset) - 1]?.start ?? offset;
  return { start, end: start + (BULLET.exec(text.slice(start, nextLineStart(text, start)))?.[0].length ?? 0) };
}

/** Puts a new item before another, or after it and its nested items, at the same depth. Plain text gets a bullet. */
export function insertItemBeside(note: PatchSubject, item: Span, side: "prepend" | "append", content: string): string {
  const { text, ending } = note;
  const added = trimBlankLines(content);
  if (added === "") return note.original;
  const bullet = bulletAt(note, item.start);
  const lines = wholeLines(text, item);
  const indent = text.slice(lineStartAt(text, bullet.start), bullet.start).replace(/[^>\t]/g, " ");
  const [first = "", ...rest] = added.split(/\r?\n/);
  const mark = startsWithBullet(first) ? "" : `${text.slice(bullet.start, bullet.end).trim()} `;
  // Content that brings its own indentation has chosen its depth.
  const lead = mark === "" && /^[ \t]/.test(first) ? "" : indent;
  const hanging = lead + " ".repeat(mark.length);
  const written = [lead + mark + first, ...rest.map((line) => (line === "" ? lead.trimEnd() : hanging + line))];
  const at = side === "prepend" ? lines.start : endOfNested(text, lines.end, indent);
  const passage = { text: written.join(ending) + ending, first: "list", last: "list" } as const;
  return note.assemble(note.lines(0, at), passage, note.lines(at));
}

const widthOfIndent = (line: string): number => (/^[ \t>]*/.exec(line)?.[0] ?? "").replaceAll("\t", "    ").length;

/** After the lines from `start` on that are indented under an item. */
function endOfNested(text: string, start: number, indent: string): number {
  const depth = widthOfIndent(indent);
  let end = start;
  for (let at = start; at < text.length; at = nextLineStart(text, at)) {
    const line = text.slice(at, nextLineStart(text, at));
    if (line.trim() === "") continue;
    if (widthOfIndent(line) < depth + 2 || (line.startsWith(">") && !indent.includes(">"))) break;
    end = at + line.length;
  }
  return end;
}

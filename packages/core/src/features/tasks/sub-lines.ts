import { firstIndexWhere } from "../../base/sorted.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { lineEndAt, nextLineStart } from "../../formats/markdown/line-bounds.ts";
import { columnsIn } from "../../formats/markdown/lines.ts";
import type { FoundTask } from "./find-task.ts";

/** The columns that white space at the start of a line takes up. */
const widthOf = (line: string): number => columnsIn(/^[ \t]*/.exec(line)?.[0] ?? "");

/** Undefined for a line that is quoted less deeply. */
function unquoted(line: string, depth: number): string | undefined {
  const marks = depth === 0 ? "" : new RegExp(`^(?:[ \\t]*>){${depth}} ?`).exec(line)?.[0];
  return marks === undefined ? undefined : line.slice(marks.length);
}

/**
 * What stands under a task's first line and belongs to it: more text, nested items and blocks. The lines come as they
 * would be under a task that is neither indented nor quoted. `end` is after the last one's ending.
 */
export function subLinesOf({ note, source, item, task, span }: FoundTask): { lines: string[]; end: number } {
  const { listItems } = note.get(STRUCTURE);
  const quotes = task.lead.split(">").length - 1;
  const indent = /^[ \t]*/.exec(unquoted(task.lead, quotes) ?? "")?.[0] ?? "";
  const depth = widthOf(indent);
  const lines: string[] = [];
  let count = 0;
  let end = nextLineStart(source, span.end);
  // An item's text may go on in a line that is not indented.
  let textEnd = item.end;
  for (let at = end; at < source.length; at = nextLineStart(source, at)) {
    const whole = source.slice(at, lineEndAt(source, at));
    const line = unquoted(whole, quotes) ?? (at < textEnd ? whole : undefined);
    if (line === undefined) break;
    const isBlank = line.trim() === "";
    if (!isBlank && at >= textEnd && widthOf(line) < depth + 2) break;
    const spare = " ".repeat(Math.max(widthOf(line) - depth, 0));
    lines.push(line.startsWith(indent) ? line.slice(indent.length) : line.replace(/^[ \t]*/, spare));
    if (isBlank) continue;
    count = lines.length;
    end = nextLineStart(source, at);
    const nested = listItems[firstIndexWhere(listItems, ({ start }) => start >= at)];
    if (nested && nested.start < end) textEnd = Math.max(textEnd, nested.end);
  }
  return { lines: lines.slice(0, count), end };
}

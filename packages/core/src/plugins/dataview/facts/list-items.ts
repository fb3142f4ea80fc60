import { firstIndexWhere } from "../../../base/sorted.ts";
import type { Span } from "../../../base/span.ts";
import { defineFact } from "../../../facts/fact.ts";
import { STRUCTURE } from "../../../facts/note-facts.ts";
import { columnsIn, LineIndex } from "../../../formats/markdown/lines.ts";
import type { NoteStructure } from "../../../formats/markdown/note-structure.ts";
import { compact, detach } from "../../../formats/markdown/structure/own-data.ts";

/** A list item as Dataview reads it. Lines count from 0, and the span leaves out nested lists. */
export interface WrittenItem extends Span {
  readonly line: number;
  readonly lastLine: number;
  readonly column: number;
  readonly lastColumn: number;
  readonly symbol: string;
  /** After the checkbox, with each line trimmed. */
  readonly text: string;
  /** The first line of its list, or -1 in a quote. */
  readonly list: number;
  /** The position of the heading above it among the note's headings, or -1. */
  readonly heading: number;
  /** The position of the item that it is nested in, or -1. */
  readonly parent: number;
  readonly status?: string;
  readonly blockId?: string;
}

interface NoteItems {
  readonly items: readonly WrittenItem[];
  readonly headings: readonly string[];
}

const NO_ITEMS: NoteItems = { items: [], headings: [] };
const MAY_HOLD_ITEM = /(?:[-+*]|\d[.)])(?!\S)/;
const MARKER = /^[\s>]*(\d+[.)]|[-+*])\s*(?:\[.?\])?/u;
/** How much further in than another item one must stand to be nested in it. */
const NESTING_WIDTH = 2;

/** It holds the text of every item, so it is derived only for a query that looks at lists or tasks. */
export const LIST_ITEMS = defineFact<NoteItems>({
  name: "dataview list items",
  version: 1,
  needs: [STRUCTURE],
  derive({ kind, text, get }) {
    if (kind !== "note" || !MAY_HOLD_ITEM.test(text)) return NO_ITEMS;
    const structure = get(STRUCTURE);
    const items = parseItems(text, structure, new LineIndex(text));
    return items.length > 0
      ? { items: compact(items), headings: structure.headings.map(({ text }) => text) }
      : NO_ITEMS;
  },
});

/** A line has one item at most: the innermost of those that start on it. */
export function parseItems(text: string, structure: NoteStructure, lines: LineIndex): WrittenItem[] {
  const { listItems, sections, headings } = structure;
  const blocks = structure.blocks.filter(({ kind }) => kind === "listItem");
  const items: WrittenItem[] = [];
  let ancestors: { position: number; width: number }[] = [];
  for (const [at, { start, end, task }] of listItems.entries()) {
    const line = lines.lineAt(start);
    if ((listItems[at + 1]?.start ?? Number.POSITIVE_INFINITY) <= lines.endOf(line)) continue;
    const lastLine = lines.lineAt(end);
    const [first = "", ...rest] = text.slice(lines.startOf(line), lines.endOf(lastLine)).split(/\r\n?|\n/);
    const marker = MARKER.exec(first);
    if (!marker) continue;
    const section = sections[firstIndexWhere(sections, (one) => one.start > start) - 1];
    if ((items.at(-1)?.start ?? 0) < (section?.start ?? 0)) ancestors = [];
    const width = columnsIn(first.slice(0, first.indexOf(marker[1] as string)).replace("\uFEFF", ""));
    while (ancestors.length > 0 && (ancestors.at(-1)?.width ?? 0) + NESTING_WIDTH > width) ancestors.pop();
    const block = blocks[firstIndexWhere(blocks, (one) => one.marker.start >= start)];
    items.push({
      start,
      end,
      line: line - 1,
      lastLine: lastLine - 1,
      column: start - lines.startOf(line),
      lastColumn: end - lines.startOf(lastLine),
      symbol: marker[1] as string,
      text: detach([first.slice(marker[0].length), ...rest].map((part) => part.trim()).join("\n")),
      list: section?.kind === "list" ? lines.lineAt(section.start) - 1 : -1,
      heading: firstIndexWhere(headings, (one) => one.start > start) - 1,
      parent: ancestors.at(-1)?.position ?? -1,
      ...(task && { status: task.status }),
      ...(block && block.marker.end <= end && { blockId: block.id }),
    });
    ancestors.push({ position: items.length - 1, width });
  }
  return items;
}

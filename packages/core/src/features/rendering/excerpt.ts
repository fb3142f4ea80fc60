import { firstIndexWhere } from "../../base/sorted.ts";
import type { Span, Splice } from "../../base/span.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";
import { isSetext } from "../../formats/markdown/heading-levels.ts";
import { lastLineEnd, withoutGaps } from "../../formats/markdown/line-bounds.ts";
import type { Block, Heading } from "../../formats/markdown/note-structure.ts";
import { resolveBlock, resolveSection } from "../../formats/markdown/resolve-address.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { bodyHasNoMarker } from "../../formats/markdown/target.ts";
import { parseAnchor } from "../../graph/anchors.ts";
import { indentOf, isBlank } from "./containers.ts";
import type { RenderedPart } from "./rendering.ts";
import { type SourceNote, withoutId } from "./source-note.ts";

/** What is shown of a note. */
export interface Excerpt extends Span {
  /** Changes to its text that touch no piece. */
  readonly splices: readonly Splice[];
  /** The marks of the quotes and lists that it is taken out of. */
  readonly marks?: string;
}

/** The text that a plain read of the same part gives. Lines are widened to hold whole blocks and embeds. */
export function excerptToRead(note: SourceNote, part: RenderedPart | undefined): Excerpt {
  const { text, structure, lines } = note;
  if (!part) return { start: 0, end: text.length, splices: [] };
  if ("startLine" in part) {
    const [start, end] = [lines.startOf(part.startLine), lines.startOf(part.endLine + 1)];
    const [first, last] = [note.pieceAround(start), note.pieceAround(end)];
    return {
      start: first ? lines.startOf(lines.lineAt(first.start)) : start,
      end: last ? lines.startOf(lines.lineAt(last.end) + 1) : end,
      splices: [],
    };
  }
  if (part.targetType === "block") {
    const block = resolveBlock(structure.blocks, part.target);
    return { start: block.start, end: block.end, splices: part.withMarker ? [] : [withoutId(block)] };
  }
  const owner = resolveSection(note.outline, part.target);
  if (!owner && part.withMarker) throw bodyHasNoMarker();
  const { start, headingEnd, body } = note.closing.contentOf(owner);
  const span = { start: part.withMarker ? start : headingEnd, end: body.end };
  const raised = owner ? owner.heading.level - Number(part.withMarker) : 0;
  const headings = owner ? startingIn(structure.headings, span) : [];
  return { ...span, splices: headings.flatMap((heading) => atLevel(heading, heading.level - raised)) };
}

function atLevel(heading: Heading, level: number): Splice[] {
  const { start, end, label } = heading;
  const hashes = "#".repeat(level);
  if (!isSetext(heading)) return [{ start, end: start + heading.level, text: hashes }];
  return [
    { start, end: start, text: `${hashes} ` },
    { start: label.end, end, text: "" },
  ];
}

/**
 * What an embed shows: a note without its properties, a section with its heading, a block or a footnote. Block ids are
 * left out, since they are no addresses in the host. Undefined if the note has no such part.
 */
export function excerptToEmbed(note: SourceNote, subpath: string): Excerpt | undefined {
  const found = findEmbedded(note, subpath);
  if (!found) return undefined;
  const end = Math.max(found.start, lastLineEnd(note.text, found));
  const splices = startingIn(note.blockIds, { start: found.start, end }).filter((id) => id.end <= end);
  return { ...found, end, splices };
}

function findEmbedded(note: SourceNote, subpath: string): Omit<Excerpt, "splices"> | undefined {
  const { text, structure, closing } = note;
  const anchor = parseAnchor(subpath);
  if (!anchor) {
    const pluginData = structure.sections.find((section) => closing.isPluginData(section));
    return withoutGaps(text, { start: bodyStart(text), end: pluginData?.start ?? text.length });
  }
  if (anchor.kind === "footnote") {
    const label = `^${anchor.id.toLowerCase()}`;
    const definition = structure.sections.find((section) => closing.labelsOf(section)[0] === label);
    const marks = definition && note.marksOfLineAt(definition.start);
    return definition && { start: definition.start + (marks?.length ?? 0), end: definition.end, marks: "    " };
  }
  const [found] = note.anchors.find(anchor);
  if (!found) return undefined;
  if ("id" in found) return found.kind === "listItem" ? itemWithChildren(note, found) : found;
  const owner = note.outline[firstIndexWhere(note.outline, ({ heading }) => heading.start >= found.start)] ?? null;
  const { start, body } = closing.contentOf(owner);
  return { start, end: body.end };
}

function itemWithChildren(note: SourceNote, block: Block): Omit<Excerpt, "splices"> {
  const { text, lines, structure } = note;
  const item = structure.listItems[firstIndexWhere(structure.listItems, ({ start }) => start > block.start) - 1];
  if (!item || item.end < block.start) return block;
  const marks = text.slice(lines.startOf(lines.lineAt(item.start)), item.start);
  const indent = indentOf(marks.replace(/[^\t]/g, " "));
  let last = lines.lineAt(Math.max(item.end, block.end));
  for (let next = last + 1; next <= lines.count; next++) {
    if (isBlank(note.line(next))) continue;
    if (indentOf(note.line(next)) <= indent) break;
    last = next;
  }
  return { start: item.start, end: lines.endOf(last), marks };
}

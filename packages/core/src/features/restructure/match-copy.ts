import { addToGroup, groupBy } from "../../base/group-by.ts";
import type { Span } from "../../base/span.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { ClosingBlocks } from "../../formats/markdown/closing-blocks.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";
import { lineStartAt, wholeLines, withoutTrailingGap } from "../../formats/markdown/line-bounds.ts";
import type { Heading, Section, SectionKind } from "../../formats/markdown/note-structure.ts";
import { outlineOf } from "../../formats/markdown/outline.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import type { Resolver } from "../../graph/resolver.ts";
import { heldLinksOf, resolveHeld } from "./held-links.ts";
import { definitionIn, findLabels } from "./labels.ts";
import type { Home, Place } from "./relocation.ts";
import { holding } from "./trace-composition.ts";

/** The lines of a block, or of a list's item with all that is nested in it. An id on a line of its own is in its block. */
interface Part extends Span {
  readonly kind: SectionKind;
  /** Where the blank lines above it start. */
  readonly gapStart: number;
  readonly heading: Heading | undefined;
  /** The heading that it stands under. */
  readonly owner: Heading | undefined;
  /** It closes the note or a section, and means the same under any heading. */
  readonly floats: boolean;
  /** Its text, then the files that its links reach and the definitions that it uses. */
  readonly meaning: (string | number)[];
}

/** Lines of the added note, and the start of the line in `into` that they go above. */
export interface Addition extends Span {
  readonly at: number;
}

/** How a note that is mostly a copy of `into` differs from it. */
export interface Copy {
  /** In the order of `into`. */
  readonly additions: readonly Addition[];
  /** Where a character of the copy stands in `into` already; undefined if it is added. */
  twinOf(offset: number): number | undefined;
}

/** Undefined unless `into` has over half of the text below the added note's headings, under the same headings. */
export function matchCopy(added: NoteWithText, body: Span, into: NoteWithText, resolver: Resolver): Copy | undefined {
  const numbers = new Map<string | undefined, number>([
    [added.path, 0],
    [into.path, 0],
  ]);
  const numberOf = (reached: string | undefined) => {
    if (!numbers.has(reached)) numbers.set(reached, numbers.size);
    return numbers.get(reached) as number;
  };
  const own = startingIn(partsOf(added, resolver, numberOf), body);
  const held = partsOf(into, resolver, numberOf);
  const twins = findTwins(own, held);
  const lengthOf = (parts: Iterable<Part>) =>
    [...parts].reduce((sum, { heading, start, end }) => sum + (heading ? 0 : end - start), 0);
  if (2 * lengthOf(twins.keys()) <= lengthOf(own)) return undefined;
  return {
    additions: planAdditions(own, held, twins, bodyStart(into.text)),
    twinOf(offset) {
      const part = holding(own, offset);
      const twin = part && twins.get(part);
      return twin && twin.start + offset - part.start;
    },
  };
}

/** Gives each heading and block of the copy that was left out the successor of its twin. */
export function withTwins(home: Home, copy: Copy, added: NoteWithText, into: NoteWithText): Home {
  const successors = new Map(home.successors);
  const placesOf = (note: NoteWithText) => [...note.get(STRUCTURE).headings, ...note.get(STRUCTURE).blocks];
  const startOf = (place: Place) => ("id" in place ? place.marker : place).start;
  const held = new Map<number | undefined, Place>(placesOf(into).map((place) => [startOf(place), place]));
  for (const place of placesOf(added)) {
    const twin = held.get(copy.twinOf(startOf(place)));
    if (twin) successors.set(place, successors.get(twin) as Place);
  }
  return { note: home.note, successors };
}

/** `numberOf` stands in for a path or a definition, which may be long and used often. The two notes count as one file. */
function partsOf(note: NoteWithText, resolver: Resolver, numberOf: (reached?: string) => number): Part[] {
  const { text } = note;
  const structure = note.get(STRUCTURE);
  const closing = new ClosingBlocks(text, structure);
  const isData = (block?: Section) => block && (block.kind === "definition" || closing.isPluginData(block));
  const outline = new Map(outlineOf(structure.headings).map((entry) => [entry.heading.start, entry]));
  const parts: Part[] = [];
  let above: Heading | undefined;
  for (const [index, block] of structure.sections.entries()) {
    const { kind } = block;
    const next = structure.sections[index + 1];
    if (kind === "blockId" && index > 0 && structure.sections[index - 1]?.kind !== "blockId") continue;
    const isNamed = kind !== "blockId" && next?.kind === "blockId";
    const lines = wholeLines(text, { start: block.start, end: isNamed ? next.end : block.end });
    const entry = outline.get(block.start);
    const owner = entry ? entry.parent?.heading : above;
    const floats = Boolean(isData(block) || closing.opensArchive(block) || (kind === "thematicBreak" && isData(next)));
    const starts = kind === "list" && !isNamed ? itemStarts(note, block) : [lines.start];
    for (const [at, start] of starts.entries()) {
      const { end } = withoutTrailingGap(text, { start, end: starts[at + 1] ?? lines.end });
      const gapStart = parts.at(-1)?.end ?? start;
      const meaning = [text.slice(start, end).trimEnd()];
      parts.push({ start, end, gapStart, kind, heading: entry?.heading, owner, floats, meaning });
    }
    above = entry?.heading ?? above;
  }
  for (const link of heldLinksOf(note)) {
    holding(parts, (link.host ?? link).start)?.meaning.push(numberOf(resolveHeld(link, note.path, resolver)));
  }
  const marks = findLabels(note);
  const byLabel = [...groupBy(marks, ({ label }) => label)];
  const definitions = new Map(byLabel.map(([label, all]) => [label, numberOf(definitionIn(note, all))]));
  for (const { start, label } of marks) holding(parts, start)?.meaning.push(definitions.get(label) as number);
  return parts;
}

/** The lines that start the items of a list's outermost level. */
function itemStarts(note: NoteWithText, list: Section): number[] {
  const indentOf = (start: number) => note.text.slice(lineStartAt(note.text, start), start);
  const items = startingIn(note.get(STRUCTURE).listItems, list);
  const indent = indentOf(items[0]?.start ?? list.start);
  const later = items.slice(1).filter(({ start }) => indentOf(start) === indent);
  return [list, ...later].map(({ start }) => lineStartAt(note.text, start));
}

/** Pairs parts that mean the same and whose headings are paired. Each has one twin at most. */
function findTwins(own: readonly Part[], held: readonly Part[]): Map<Part, Part> {
  const keyOf = ({ floats, meaning }: Part, owner: Heading | undefined) =>
    JSON.stringify([floats || owner?.start, meaning]);
  const waiting = new Map<string, Part[]>();
  for (const part of held.toReversed()) addToGroup(waiting, keyOf(part, part.owner), part);
  const twins = new Map<Part, Part>();
  const headings = new Map<Heading | undefined, Heading | undefined>([[undefined, undefined]]);
  for (const part of own) {
    if (!part.floats && !headings.has(part.owner)) continue;
    const twin = waiting.get(keyOf(part, headings.get(part.owner)))?.pop();
    if (twin) twins.set(part, twin);
    if (twin?.heading) headings.set(part.heading, twin.heading);
  }
  return twins;
}

/**
 * A part goes below the twin of the one that it followed, and below what may be its own version in `into`. A heading
 * goes where it takes no text from another.
 */
function planAdditions(own: readonly Part[], held: readonly Part[], twins: Map<Part, Part>, top: number): Addition[] {
  const fixed = held.filter(({ floats }) => !floats);
  const indexes = new Map(fixed.map((part, index) => [part, index]));
  const shared = new Set(twins.values());
  let cursor = 0;
  const goesBelow = (part: Part, next: Part): boolean => {
    if (part.heading) {
      const [level, nextLevel = Number.POSITIVE_INFINITY] = [part.heading.level, next.heading?.level];
      return nextLevel > level || (nextLevel === level && !shared.has(next));
    }
    const continuesList = next.kind === "list" && fixed[cursor - 1]?.kind === "list";
    return !shared.has(next) && !next.heading && (next.kind === part.kind || continuesList || part.floats);
  };
  const additions: { at: number; start: number; end: number }[] = [];
  for (const part of own) {
    const twin = twins.get(part);
    if (twin) {
      if (!twin.floats) cursor = (indexes.get(twin) as number) + 1;
      continue;
    }
    while (cursor < fixed.length && goesBelow(part, fixed[cursor] as Part)) cursor++;
    const at = fixed[cursor - 1]?.end ?? top;
    const last = additions.at(-1);
    if (last?.at === at && last.end === part.gapStart) last.end = part.end;
    else additions.push({ at, start: part.gapStart, end: part.end });
  }
  return additions.sort((a, b) => a.at - b.at);
}

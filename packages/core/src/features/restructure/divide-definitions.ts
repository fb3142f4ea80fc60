import { groupBy } from "../../base/group-by.ts";
import type { Span, Splice } from "../../base/span.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { lineEndAt, lineStartAt, nextLineStart, wholeLines } from "../../formats/markdown/line-bounds.ts";
import { findLabels, type LabelMark } from "./labels.ts";
import { holding } from "./trace-composition.ts";

/** The lines of a definition. */
interface DefinitionLines extends Span {
  /** What takes the marks of a quote or list off its further lines. */
  readonly splices?: readonly Splice[];
}

interface Definition extends DefinitionLines {
  /** It stands in a quote or list, from which it can be copied but not taken. */
  readonly isNested: boolean;
  readonly uses: string[];
}

/** What becomes of a note's definitions when a stretch leaves it. Each list is in source order. */
export interface DividedDefinitions {
  /** Those outside the stretch that it needs. */
  readonly carried: readonly DefinitionLines[];
  /** Those of them that nothing else needs. */
  readonly removed: readonly Span[];
  /** Those inside the stretch that the rest of the note needs. */
  readonly leftBehind: readonly DefinitionLines[];
  /** The stretch defines a label of `carried` again. The first definition counts, so they have to go above it. */
  readonly isOverruled: boolean;
}

export function divideDefinitions(note: NoteWithText, moved: Span): DividedDefinitions {
  const marks = findLabels(note);
  const isMoved = ({ start }: Span) => start >= moved.start && start < moved.end;
  const { definitions, byLabel } = findDefinitions(note.text, marks);
  const outsideUses: string[] = [];
  const insideUses: string[] = [];
  for (const mark of marks.filter(({ form }) => form !== "definition")) {
    const holder = holding(definitions, mark.start);
    holder?.uses.push(mark.label);
    if (isMoved(mark)) insideUses.push(mark.label);
    else if (!holder || holder.isNested) outsideUses.push(mark.label);
  }
  const definitionOf = (label: string) => byLabel.get(label)?.[0] ?? [];
  const neededBy = (labels: readonly string[]): Set<Definition> => {
    const needed = new Set(labels.flatMap(definitionOf));
    // A footnote may use further definitions. The loop also visits those that it adds.
    for (const { uses } of needed) for (const used of uses.flatMap(definitionOf)) needed.add(used);
    return needed;
  };
  const goes = neededBy(insideUses);
  const unmoved = definitions.filter((definition) => !isMoved(definition) && !goes.has(definition));
  const stays = neededBy([...outsideUses, ...unmoved.flatMap(({ uses }) => uses)]);
  const carried = definitions.filter((definition) => goes.has(definition) && !isMoved(definition));
  return {
    carried,
    removed: carried.filter((definition) => !stays.has(definition) && !definition.isNested),
    leftBehind: definitions.filter((definition) => stays.has(definition) && isMoved(definition)),
    isOverruled: [...byLabel.values()].some(
      ([first, ...later]) => first && goes.has(first) && !isMoved(first) && later.some(isMoved),
    ),
  };
}

/** One block can define several labels, since the lines right below a footnote are a part of it. */
function findDefinitions(text: string, marks: readonly LabelMark[]) {
  const definitions: Definition[] = [];
  const defined = marks
    .filter(({ form }) => form === "definition")
    .map(({ label, block, start }) => {
      const isNested = block.kind !== "definition";
      if (start >= (definitions.at(-1)?.end ?? 0)) {
        const lines = isNested ? nestedLines(text, start) : wholeLines(text, block);
        definitions.push({ ...lines, isNested, uses: [] });
      }
      return { label, definition: definitions.at(-1) as Definition };
    });
  const groups = [...groupBy(defined, ({ label }) => label)];
  return { definitions, byLabel: new Map(groups.map(([label, all]) => [label, all.map((one) => one.definition)])) };
}

/** A definition in a quote or list, with the lines below it that are indented further than it is. */
function nestedLines(text: string, start: number): DefinitionLines {
  const lead = start - lineStartAt(text, start);
  const goesOn = new RegExp(`(?:[ \\t>]*\\r?\\n)?[ \\t>]{${lead}}[ \\t]+\\S`, "y");
  const splices: Splice[] = [];
  let end = nextLineStart(text, start);
  for (goesOn.lastIndex = end; goesOn.test(text); goesOn.lastIndex = end) {
    for (; end < goesOn.lastIndex; end = nextLineStart(text, end)) {
      splices.push({ start: end, end: Math.min(end + lead, lineEndAt(text, end)), text: "" });
    }
  }
  return { start, end, splices };
}

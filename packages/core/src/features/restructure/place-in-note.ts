import type { Splice } from "../../base/span.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { ClosingBlocks } from "../../formats/markdown/closing-blocks.ts";
import { DEEPEST_LEVEL, isSetext } from "../../formats/markdown/heading-levels.ts";
import { lineStartAt, withoutTrailingGap } from "../../formats/markdown/line-bounds.ts";
import type { Heading } from "../../formats/markdown/note-structure.ts";
import { type OutlineEntry, outlineOf } from "../../formats/markdown/outline.ts";
import { findSection, parseLevelHint, resolveSection } from "../../formats/markdown/resolve-address.ts";
import type { SectionOwner } from "../../formats/markdown/section-extent.ts";
import { foldHeading } from "../../graph/anchors.ts";

/** Where one note's text goes in another. Without `existing` or `created`, it gets no heading. */
export interface Placement {
  /** The start of a line in `into`. */
  readonly at: number;
  /** The heading that it goes under, in either note. */
  readonly existing?: { readonly note: NoteWithText; readonly heading: Heading };
  readonly created?: { readonly level: number; readonly label: string };
  /** What puts the added note's headings below that heading. */
  readonly splices: readonly Splice[];
}

export function planPlacement(
  added: NoteWithText,
  into: NoteWithText,
  given: string | readonly string[] | undefined,
): Placement {
  if (given === undefined) return { at: endOfSection(into, null), splices: [] };
  const { headings } = into.get(STRUCTURE);
  const outline = outlineOf(headings);
  const below = (owner: OutlineEntry): Placement => ({
    at: endOfSection(into, owner),
    existing: { note: into, heading: owner.heading },
    splices: lowerTo(added, owner.heading.level + 1),
  });
  if (typeof given !== "string" && given.length > 1) return below(resolveSection(outline, given) as OutlineEntry);
  const address = typeof given === "string" ? given : (given[0] ?? "");
  const hint = /^\s*#+(?:\s|$)/.test(address) ? parseLevelHint(address) : undefined;
  const label = hint?.label ?? address.trim();
  if (label === "" || /[\r\n]/.test(label)) {
    throw new VaultError("input.invalid", "Give heading as one line of text, or leave it out.", {
      argument: "heading",
    });
  }
  // No link could tell a new heading from one that differs only in case or punctuation.
  const alike = headings.find(({ text }) => foldHeading(text) !== "" && foldHeading(text) === foldHeading(label));
  const owner =
    findSection(outline, typeof given === "string" ? (hint ? address : label) : given) ??
    (alike && findSection(outline, alike.text));
  if (owner) return below(owner);
  const at = endOfSection(into, null);
  const level = hint?.level ?? (headings.filter((heading) => heading.level === 1).length > 1 ? 1 : 2);
  const title = titleOf(added);
  if (title && foldHeading(title.text) === foldHeading(label)) {
    return { at, existing: { note: added, heading: title }, splices: lowerTo(added, level) };
  }
  return { at, created: { level, label }, splices: lowerTo(added, level + 1) };
}

/** Above the definitions and plugin data that close it, and above the archive of a Kanban board. */
function endOfSection(note: NoteWithText, owner: SectionOwner): number {
  const { text } = note;
  const structure = note.get(STRUCTURE);
  const blocks = new ClosingBlocks(text, structure);
  const archive = owner ? undefined : structure.sections.findLast((section) => blocks.opensArchive(section));
  if (archive) return withoutTrailingGap(text, { start: 0, end: lineStartAt(text, archive.start) }).end;
  return blocks.placeOfSubsection(blocks.extentToAppendTo(owner));
}

/** The heading that opens a note and holds all of it. */
function titleOf(note: NoteWithText): Heading | undefined {
  const { sections, headings } = note.get(STRUCTURE);
  const [first, ...others] = headings;
  return first && first.start === sections[0]?.start && others.every(({ level }) => level > first.level)
    ? first
    : undefined;
}

/** Lowers all headings alike, so that none is above a level. No heading gets past the deepest. */
function lowerTo(note: NoteWithText, top: number): Splice[] {
  const { headings } = note.get(STRUCTURE);
  const by = top - headings.reduce((least, { level }) => Math.min(least, level), top);
  return headings.flatMap((heading): Splice[] => {
    const { start, end, label } = heading;
    const level = Math.min(heading.level + by, DEEPEST_LEVEL);
    if (level === heading.level) return [];
    if (!isSetext(heading)) return [{ start: start + 1, end: start + 1, text: "#".repeat(level - heading.level) }];
    const breaks = Array.from(heading.text.matchAll(/\r?\n[ \t]*/g), ({ 0: found, index }) => ({
      start: start + index,
      end: start + index + found.length,
      text: " ",
    }));
    return [{ start, end: start, text: `${"#".repeat(level)} ` }, ...breaks, { start: label.end, end, text: "" }];
  });
}

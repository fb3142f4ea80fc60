import { firstIndexWhere } from "../../base/sorted.ts";
import { covers, type Span } from "../../base/span.ts";
import { foldName } from "../../path/names.ts";
import { findFrontmatter } from "./find-frontmatter.ts";
import { lineStartAt, wholeLines, withoutGaps } from "./line-bounds.ts";
import type { NoteStructure, Section } from "./note-structure.ts";
import { extentOf, type SectionExtent, type SectionOwner, startingIn } from "./section-extent.ts";

/** The comments in which the Kanban and Excalidraw plugins keep their data. They look for them at the note's end. */
const PLUGIN_DATA = /%%\s*(?:kanban:settings|#+ (?:Drawing|Excalidraw Data)[\r\n])/y;
const MAY_CLOSE_NOTE = new RegExp(`${PLUGIN_DATA.source}|\\]:`);
const DEFINED_LABEL = /^ {0,3}\[((?:[^\\[\]]|\\.){1,999})\]:/gm;
/** Text in brackets, which uses a definition if one has that label. Wikilinks are matched only to be passed over. */
export const BRACKETED = /\[\[[^[\]\n]*\]\]|\[((?:[^\\[\]]|\\.){1,999})\](?!\()/g;
const KANBAN_PROPERTY = /^["']?kanban-plugin["']?:/m;

/** A test without a parser, which every note that ends in closing blocks passes. */
export const mayHaveClosingBlocks = (text: string): boolean => MAY_CLOSE_NOTE.test(text);

/** A section whose `body` leaves out the blocks that close it. */
export interface ContentExtent extends SectionExtent {
  /** The blocks that close it, in source order. */
  readonly closing: readonly Section[];
}

/** What an append adds, where that decides which blocks it stays above. */
export interface Addition {
  /** It goes below the definitions that end the section. */
  readonly isDefinition?: boolean;
  /** An entry in a daily note, which stays above the rule that a template draws before the next heading. */
  readonly isEntry?: boolean;
}

export const foldLabel = (label: string): string => foldName(label.trim().replace(/\s+/g, " "));

/**
 * Finds the blocks that stand in a section but are not its content: a plugin's data, the footnote and link definitions
 * that other text uses, and a rule that sets those off. The text has no lone CR endings.
 */
export class ClosingBlocks {
  readonly #text: string;
  readonly #structure: NoteStructure;
  #uses: Map<string, number[]> | undefined;

  constructor(text: string, structure: NoteStructure) {
    this.#text = text;
    this.#structure = structure;
  }

  /** What a replacement swaps. A definition that only this section uses is part of it. */
  contentOf(owner: SectionOwner): ContentExtent {
    return this.#extent(owner, (label, section) => this.isUsedOutside(label, section));
  }

  /** Where a read of the section ends. Definitions right below a heading, such as "References", are read with it. */
  endOfRead(owner: SectionOwner): number {
    return this.#endWithDefinitionsOfHeading(this.contentOf(owner));
  }

  /** Where a last subsection goes: as for an append, but never between another heading and its definitions. */
  placeOfSubsection(extent: ContentExtent): number {
    return extent.body.start === extent.body.end ? extent.body.end : this.#endWithDefinitionsOfHeading(extent);
  }

  /** An append also stays above the definitions that only this section uses. */
  extentToAppendTo(owner: SectionOwner, { isDefinition, isEntry }: Addition = {}): ContentExtent {
    return this.#extent(owner, (label) => !isDefinition && this.usesOf(label).length > 0, isEntry);
  }

  isPluginData({ kind, start }: Section): boolean {
    PLUGIN_DATA.lastIndex = start;
    return kind === "comment" && PLUGIN_DATA.test(this.#text);
  }

  /** The rule above a Kanban board's archive, which the plugin knows only by that rule. */
  opensArchive({ kind, start }: Section): boolean {
    if (kind !== "thematicBreak" || !this.#text.startsWith("***", start)) return false;
    return KANBAN_PROPERTY.test(this.#text.slice(0, findFrontmatter(this.#text)?.end ?? 0));
  }

  /** The folded labels that a block defines, with the `^` of a footnote. Lines directly below a footnote are in its block. */
  labelsOf({ kind, start, end }: Section): string[] {
    const source = kind === "definition" ? this.#text.slice(start, end) : "";
    return Array.from(source.matchAll(DEFINED_LABEL), ([, label = ""]) => foldLabel(label));
  }

  /** Where a label is used, in source order. */
  usesOf(label: string): readonly number[] {
    this.#uses ??= this.#findUses();
    return this.#uses.get(label) ?? [];
  }

  isUsedOutside(label: string, { start, end }: Span): boolean {
    const uses = this.usesOf(label);
    return (uses[0] ?? start) < start || (uses.at(-1) ?? -1) >= end;
  }

  /** The labels that are used in a span. */
  labelsUsedIn({ start, end }: Span): string[] {
    return Array.from(this.#text.slice(start, end).matchAll(BRACKETED), ([, label = ""]) => foldLabel(label));
  }

  #endWithDefinitionsOfHeading({ body, closing }: ContentExtent): number {
    const definition = closing.findLast(({ kind }) => kind === "definition");
    const above = definition && startingIn(this.#structure.sections, body).at(-1);
    return definition && (!above || above.kind === "heading") ? wholeLines(this.#text, definition).end : body.end;
  }

  #extent(owner: SectionOwner, closes: (label: string, section: Span) => boolean, isEntry = false): ContentExtent {
    const extent = extentOf(this.#text, owner);
    const blocks = startingIn(this.#structure.sections, extent.body);
    let first = blocks.length;
    for (let index = blocks.length - 1; index >= 0; index--) {
      const block = blocks[index] as Section;
      const next = blocks[index + 1];
      const setsOff = next
        ? next === blocks[first] && next.kind !== "thematicBreak"
        : extent.end < this.#text.length && (isEntry || this.opensArchive(block));
      if (block.kind === "definition") {
        if (this.labelsOf(block).some((label) => closes(label, extent))) first = index;
      } else if (this.isPluginData(block) || (setsOff && this.#isDivider(block, extent))) {
        first = index;
      } else break;
    }
    const closing = blocks.slice(first);
    if (!closing[0]) return { ...extent, closing };
    const end = lineStartAt(this.#text, closing[0].start);
    return { ...extent, body: withoutGaps(this.#text, { start: extent.headingEnd, end }), closing };
  }

  /** A rule right under the section's heading only underlines it. */
  #isDivider(block: Section, { headingEnd }: SectionExtent): boolean {
    if (block.kind !== "thematicBreak") return false;
    return lineStartAt(this.#text, block.start) !== headingEnd || this.opensArchive(block);
  }

  #findUses(): Map<string, number[]> {
    const { sections, inert, listItems } = this.#structure;
    const checkboxes = new Set(listItems.map(({ task }) => task?.offset));
    const uses = new Map<string, number[]>();
    for (const { 0: match, 1: written, index } of this.#text.matchAll(BRACKETED)) {
      const block = sections[firstIndexWhere(sections, ({ end }) => end > index)];
      const isDefinition =
        block?.kind === "definition" && block.start <= index && this.#text[index + match.length] === ":";
      if (written === undefined || isDefinition || checkboxes.has(index + 1) || covers(inert, index)) continue;
      const label = foldLabel(written);
      const places = uses.get(label) ?? [];
      places.push(index);
      uses.set(label, places);
    }
    return uses;
  }
}

import { covers, type Span } from "../../base/span.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { BRACKETED, foldLabel } from "../../formats/markdown/closing-blocks.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";
import type { Section } from "../../formats/markdown/note-structure.ts";
import { holding } from "./trace-composition.ts";

/** The label of a footnote or a reference link, with its brackets. It is a use even if nothing defines it. */
export interface LabelMark extends Span {
  /** Folded, and with the `^` of a footnote. */
  readonly label: string;
  /** `full` is the second half of `[text][label]`, `collapsed` the first of `[label][]`, and `shortcut` stands alone. */
  readonly form: "definition" | "footnote" | "full" | "collapsed" | "shortcut";
  /** The top-level block that it stands in. */
  readonly block: Section;
}

const AFTER_CONTAINER_MARKS = /(?<=(?:^\uFEFF?|\n)(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t]){0,40})/y;
const DESTINATION_AND_TITLE = /:[ \t]*(?:<[^<>\n]*>|[^\s<]\S*)(?:[ \t]+["'(].*["')])?[ \t]*$/my;
/** Before a parenthesis, brackets are a link's text, unless they are a footnote. */
const LABEL = new RegExp(`${BRACKETED.source}|\\[(\\^[^\\s[\\]]{1,999})\\]`, "g");
const URL = /:\/\/[^\s)>]*/g;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** In source order. Code, checkboxes, wikilinks and destinations hold none. */
export function findLabels(note: NoteWithText): LabelMark[] {
  const { text } = note;
  const { sections, inert, listItems, links } = note.get(STRUCTURE);
  const checkboxes = new Set(listItems.map(({ task }) => task?.offset));
  const targets = links
    .filter(({ syntax }) => syntax !== "reference")
    .map((link) =>
      link.syntax === "wikilink" ? link : { start: link.hrefStart, end: link.hrefStart + link.href.length },
    )
    .sort((a, b) => a.start - b.start);
  const urls = Array.from(text.matchAll(URL), ({ 0: url, index }) => ({ start: index, end: index + url.length }));
  const offset = bodyStart(text);
  const marks: LabelMark[] = [];
  /** After the last closing bracket that ends no link's text. */
  let settled = -1;
  for (const { 0: match, 2: footnote, 1: written = footnote, index } of text.slice(offset).matchAll(LABEL)) {
    const [start, end] = [offset + index, offset + index + match.length];
    const block = holding(sections, start);
    const isHidden =
      text[start - 1] === "\\" || checkboxes.has(start + 1) || covers(inert, start) || covers(targets, start);
    const followsText = text[start - 1] === "]" && settled !== start;
    const form =
      written === undefined || !block || isHidden ? "none" : formOf(text, { start, end }, block, followsText);
    if (form !== "text") settled = end;
    if (form === "none" || form === "text" || (form === "shortcut" && covers(urls, start))) continue;
    marks.push({ start, end, label: foldLabel(written as string), form, block: block as Section });
  }
  return marks;
}

/** The source of the definition that counts among the marks of one label. */
export function definitionIn({ text }: NoteWithText, marks: readonly LabelMark[]): string | undefined {
  const mark = marks.find(({ form }) => form === "definition");
  return mark && text.slice(mark.start, mark.block.end);
}

function formOf(text: string, { start, end }: Span, block: Section, followsText: boolean) {
  const isFootnote = /^\[\^\S+\]$/.test(text.slice(start, end));
  if (text[end] === ":" && matchesAt(AFTER_CONTAINER_MARKS, text, start)) {
    const isNested = block.kind === "blockquote" || block.kind === "list" || block.kind === "definition";
    const isWhole = isFootnote || matchesAt(DESTINATION_AND_TITLE, text, end);
    if ((block.kind === "definition" && block.start === start) || (isNested && isWhole)) return "definition";
  }
  if (isFootnote) return "footnote";
  if (followsText) return "full";
  if (text[start - 1] === "^") return "none";
  if (text.startsWith("[]", end)) return "collapsed";
  return /^\[[^^[]/.test(text.slice(end, end + 2)) ? "text" : "shortcut";
}

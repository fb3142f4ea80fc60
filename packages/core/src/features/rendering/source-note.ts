import { firstIndexWhere } from "../../base/sorted.ts";
import { covers, type Span, type Splice } from "../../base/span.ts";
import { ClosingBlocks } from "../../formats/markdown/closing-blocks.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";
import { LineIndex, textStart, withLf } from "../../formats/markdown/lines.ts";
import type { Block, Link, NoteStructure, StructureParser } from "../../formats/markdown/note-structure.ts";
import { type OutlineEntry, outlineOf } from "../../formats/markdown/outline.ts";
import { findTable } from "../../formats/markdown/structure/find-table.ts";
import { AnchorIndex } from "../../graph/anchors.ts";
import { marksAt, withoutMarks } from "./containers.ts";

/** A stretch of a note that may be replaced by what it shows. */
export type Piece = Span &
  (
    | { readonly kind: "fence"; readonly language: string; readonly content: string }
    | { readonly kind: "code"; readonly content: string }
    | { readonly kind: "embed"; readonly link: Link }
  );

const OPENING_FENCE = /^(?:(`{3,})(?![^\n]*`)|(~{3,}))[ \t]*(\S*)/;

/** Without a BOM, and with LF for every line ending. Lines keep their numbers. */
export const plainText = (text: string): string => withLf(text).slice(textStart(text)).replaceAll("\r\n", "\n");

export const withoutId = ({ content, marker }: Block): Splice => ({ start: content.end, end: marker.end, text: "" });

/** A parsed note, for the length of one rendering. Every offset is into its {@link plainText}. */
export class SourceNote {
  readonly path: string;
  readonly text: string;
  readonly structure: NoteStructure;
  readonly lines: LineIndex;
  /** In source order, without those in comments. */
  readonly pieces: readonly Piece[];
  /** What takes each block id away, in source order. */
  readonly blockIds: readonly Splice[];
  readonly closing: ClosingBlocks;
  readonly #tables: Span[] = [];
  #anchors: AnchorIndex | undefined;
  #outline: readonly OutlineEntry[] | undefined;

  constructor(path: string, exactText: string, parse: StructureParser) {
    const text = plainText(exactText);
    this.path = path;
    this.text = text;
    this.structure = parse(text);
    this.blockIds = this.structure.blocks.map(withoutId).sort((a, b) => a.start - b.start);
    this.closing = new ClosingBlocks(text, this.structure);
    this.lines = new LineIndex(text);
    const tableFrom = (start: number) => findTable(text, { start, end: text.length });
    for (let found = tableFrom(0); found; found = tableFrom(found.end)) this.#tables.push(found);
    const comments = this.#findComments();
    const code = this.structure.inert.flatMap((span) => (covers(comments, span.start) ? [] : this.#readCode(span)));
    const embeds = this.structure.links
      .filter(({ embed, inComment }) => embed && !inComment)
      .map((link): Piece => ({ kind: "embed", start: link.start, end: link.end, link }));
    this.pieces = [...code, ...embeds].sort((a, b) => a.start - b.start);
  }

  /** Kept, like the outline, since a rendering may embed thousands of parts of one note. */
  get anchors(): AnchorIndex {
    this.#anchors ??= new AnchorIndex(this.structure);
    return this.#anchors;
  }

  get outline(): readonly OutlineEntry[] {
    this.#outline ??= outlineOf(this.structure.headings);
    return this.#outline;
  }

  isInTable(offset: number): boolean {
    return covers(this.#tables, offset);
  }

  isInHeading(offset: number): boolean {
    const start = this.#lineStartAt(offset) + this.marksOfLineAt(offset).length;
    return covers(this.structure.headings, offset) || /^#{1,6}[ \t]/.test(this.text.slice(start, start + 7));
  }

  /** The quote marks, bullets and indentation of the line that holds an offset. */
  marksOfLineAt(offset: number): string {
    return marksAt(this.text, this.#lineStartAt(offset));
  }

  /** Whether nothing but such marks stands before an offset on its line. */
  opensLine(offset: number): boolean {
    return this.#lineStartAt(offset) + this.marksOfLineAt(offset).length >= offset;
  }

  /** Empty for a line that does not exist. */
  line(number: number): string {
    return number < 1 ? "" : this.text.slice(this.lines.startOf(number), this.lines.endOf(number));
  }

  /** The piece that an offset lies strictly inside. */
  pieceAround(offset: number): Piece | undefined {
    const piece = this.pieces[firstIndexWhere(this.pieces, ({ end }) => end > offset)];
    return piece && piece.start < offset ? piece : undefined;
  }

  #lineStartAt(offset: number): number {
    return this.lines.startOf(this.lines.lineAt(offset));
  }

  /** Nothing for math, HTML and indented code. */
  #readCode({ start, end }: Span): Piece | [] {
    if (!"`~".includes(this.text.charAt(start))) return [];
    const source = withoutMarks(this.text.slice(start, end), this.marksOfLineAt(start));
    const opening = this.opensLine(start) ? OPENING_FENCE.exec(source) : null;
    if (opening) {
      const lines = source.split("\n").slice(1);
      if (
        lines
          .at(-1)
          ?.trim()
          .startsWith(opening[1] ?? opening[2] ?? "")
      )
        lines.pop();
      return { kind: "fence", start, end, language: opening[3] ?? "", content: lines.join("\n") };
    }
    const ticks = /^`+/.exec(source)?.[0].length;
    if (ticks === undefined) return [];
    const content = source.slice(ticks, -ticks).replaceAll("\n", " ").trim();
    return { kind: "code", start, end, content: this.isInTable(start) ? content.replaceAll("\\|", "|") : content };
  }

  /** Only a `%%` that opens its line starts a comment of several lines. */
  #findComments(): Span[] {
    const { text, lines } = this;
    const comments: Span[] = [];
    for (let start = text.indexOf("%%", bodyStart(text)); start >= 0; ) {
      const closer = text.indexOf("%%", start + 2);
      const isMark = text[start - 1] !== "\\" && !covers(this.structure.inert, start);
      const closesOnLine = closer >= 0 && closer < lines.endOf(lines.lineAt(start));
      if (isMark && (closesOnLine || this.opensLine(start))) {
        const end = closer < 0 ? text.length : closer + 2;
        comments.push({ start, end });
        start = text.indexOf("%%", end);
      } else start = closer;
    }
    return comments;
  }
}

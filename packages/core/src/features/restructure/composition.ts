import { groupBy } from "../../base/group-by.ts";
import { firstIndexWhere } from "../../base/sorted.ts";
import type { Span, Splice } from "../../base/span.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";
import { trimmedStart, withoutGaps } from "../../formats/markdown/line-bounds.ts";
import { type LineEnding, textStart } from "../../formats/markdown/lines.ts";
import { missingCloser } from "../../formats/markdown/missing-closer.ts";
import type { SectionKind } from "../../formats/markdown/note-structure.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";

/** A stretch of a note that stands unchanged at `at` in the new text. */
interface Run extends Span {
  readonly from: NoteWithText;
  readonly at: number;
}

/** The block on one side of a seam. */
interface Edge {
  readonly kind: SectionKind;
  readonly isFootnote?: boolean;
  /** It would become a part of the list, footnote or indented code above it. */
  readonly clings?: boolean;
  /** What it lacks to be closed. */
  readonly closer?: string;
  /** It is an item of a list that starts further up in its own note. */
  readonly isMidList?: boolean;
}

const TAKES_INDENTED: readonly SectionKind[] = ["list", "definition", "code"];

/** CommonMark's way to end a list. It shows nothing. */
const SEPARATOR = "<!-- -->";

/** A note's new text, put together from whole blocks so that none runs into the next. It knows where each part went. */
export class Composition {
  readonly #ending: LineEnding;
  readonly #joinsLists: boolean;
  readonly #parts: string[] = [];
  readonly #runs: Run[] = [];
  #runsByNote: Map<NoteWithText, Run[]> | undefined;
  #length = 0;
  #isMidLine = false;
  #last: Edge | undefined;
  /** The blank lines below the last block. They are dropped if nothing follows, unless they ended a note. */
  #gap = "";
  #keepsGap = false;

  /** With `joinsLists`, a list that comes to follow another goes on from it without a blank line. */
  constructor(ending: LineEnding, { joinsLists = false } = {}) {
    this.#ending = ending;
    this.#joinsLists = joinsLists;
  }

  get text(): string {
    return this.#parts.join("") + (this.#keepsGap ? this.#gap : "");
  }

  /** The notes that text was taken from. */
  get sources(): NoteWithText[] {
    return [...new Set(this.#runs.map(({ from }) => from))];
  }

  /** Starts with a note's BOM and frontmatter, and its body up to a line's start. */
  open(from: NoteWithText, end: number): void {
    const start = bodyStart(from.text);
    const body = withoutGaps(from.text, { start, end });
    this.#copyRun(from, 0, body.start);
    this.#isMidLine &&= body.start > textStart(from.text);
    this.copy(from, { start: body.start, end });
    this.#gap = from.text.slice(body.end, end);
  }

  /** Adds lines of a note's body, of which only the first may lack its start. The splices lie within them. */
  copy(from: NoteWithText, span: Span, splices: readonly Splice[] = []): void {
    const { text } = from;
    if (span.start === span.end) return;
    const filled = withoutGaps(text, span);
    const lines = { start: Math.max(filled.start, span.start), end: filled.end };
    if (lines.end > lines.start) {
      const [first, last] = edgesOf(from, lines);
      // At the very start, a rule would open frontmatter.
      const isBare = this.#length <= 1 && lines.start > textStart(text) && text.startsWith("---", lines.start);
      if (isBare) this.#push(this.#ending);
      this.#seam(first, text.slice(span.start, lines.start));
      let position = lines.start;
      for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        this.#copyRun(from, position, splice.start);
        this.#push(splice.text);
        position = splice.end;
      }
      this.#copyRun(from, position, lines.end);
      this.#last = last;
    }
    if (this.#last) this.#gap ||= text.slice(lines.end, span.end);
    this.#keepsGap = span.end === text.length;
  }

  /** Adds a block of one line, and returns its offset. */
  write(kind: SectionKind, line: string): number {
    this.#seam({ kind }, "");
    const at = this.#length;
    this.#push(line + this.#ending);
    this.#last = { kind };
    return at;
  }

  endLine(): void {
    if (this.#isMidLine) this.#push(this.#ending);
  }

  /** Where a character of a note stands in the new text; undefined if it was not copied. Ask once all is added. */
  offsetOf(from: NoteWithText, offset: number): number | undefined {
    this.#runsByNote ??= groupBy(
      this.#runs.toSorted((a, b) => a.start - b.start),
      (run) => run.from,
    );
    const runs = this.#runsByNote.get(from) ?? [];
    const run = runs[firstIndexWhere(runs, ({ end }) => end > offset)];
    return run && run.start <= offset ? run.at + offset - run.start : undefined;
  }

  #seam(next: Edge, gapAbove: string): void {
    const [last, ending] = [this.#last, this.#ending];
    const isOneList = this.#joinsLists && last?.kind === "list" && next.kind === "list" && !next.clings;
    const gap = isOneList && !next.isMidList ? "" : this.#gap || (last ? gapAbove : "");
    [this.#gap, this.#keepsGap] = ["", false];
    this.endLine();
    if (last?.closer) this.#push(last.closer + ending);
    // A link's definition right below a footnote would be read as a part of that.
    const mayTouch = last?.kind === "definition" && next.kind === "definition" && (next.isFootnote || !last.isFootnote);
    this.#push(gap || (!last || mayTouch || isOneList ? "" : ending));
    this.endLine();
    const isTaken = last && (next.kind === "blockId" || (next.clings && TAKES_INDENTED.includes(last.kind)));
    if (isTaken) this.#push(SEPARATOR + ending + ending);
  }

  #copyRun(from: NoteWithText, start: number, end: number): void {
    if (end > start) this.#runs.push({ from, start, end, at: this.#length });
    this.#push(from.text.slice(start, end));
  }

  #push(text: string): void {
    if (text === "") return;
    this.#parts.push(text);
    this.#length += text.length;
    this.#isMidLine = !text.endsWith("\n");
  }
}

/** Lines in which no block starts are a definition that was taken out of a quote or list. */
function edgesOf(note: NoteWithText, lines: Span): [first: Edge, last: Edge] {
  const { text } = note;
  const structure = note.get(STRUCTURE);
  const blocks = startingIn(structure.sections, lines);
  const start = trimmedStart(text, lines.start, lines.end);
  const isItem = startingIn(structure.listItems, { start, end: start + 1 }).length > 0;
  const list = isItem ? structure.sections[firstIndexWhere(structure.sections, ({ end }) => end > start)] : undefined;
  const isMidList = list !== undefined && list.start < lines.start;
  if (isMidList) blocks.unshift(list);
  const edge = ({ kind, start } = { kind: "definition" as SectionKind, start: lines.start }): Edge => ({
    kind,
    isFootnote: text.startsWith("[^", start),
  });
  // An id below a list names all of it, so that list must not grow.
  const isNamedList = blocks[0]?.kind === "list" && blocks[1]?.kind === "blockId";
  const isIndented = /^(?:\t| [ \t])/.test(text.slice(lines.start, lines.start + 2));
  return [
    { ...edge(blocks[0]), isMidList, clings: isNamedList || (isIndented && !isMidList) },
    { ...edge(blocks.at(-1)), closer: missingCloser({ text, structure }, lines)?.closer },
  ];
}

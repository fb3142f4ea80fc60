import type { Span } from "../../base/span.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES, parseErrorOf, STRUCTURE } from "../../facts/note-facts.ts";
import { ClosingBlocks } from "../../formats/markdown/closing-blocks.ts";
import { lineEndAt, lineStartAt, nextLineStart, wholeLines } from "../../formats/markdown/line-bounds.ts";
import { keepingCr, LineIndex, textStart, withLf } from "../../formats/markdown/lines.ts";
import { type OutlineEntry, outlineOf } from "../../formats/markdown/outline.ts";
import { resolveSection } from "../../formats/markdown/resolve-address.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { type FoundTask, openToEdit } from "./find-task.ts";
import type { Board, BoardReader, Landing, Lane } from "./plugin-ports.ts";
import { spliceLines } from "./splice-lines.ts";
import { subLinesOf } from "./sub-lines.ts";
import { printTaskLine, type TaskLine } from "./task-line.ts";

export interface TaskDestination {
  /** A heading's text or path. On a Kanban board, a lane. */
  readonly heading: string | readonly string[];
  /** The task's own note by default. */
  readonly path?: string;
}

const BULLET = /^([ \t]*)(?:([-*+])|(\d{1,9})([.)]))/;
const LONE_BULLET = /^[ \t>]*((?:[-*+]|\d{1,9}[.)])[ \t]+)$/;

/** Carries a task with its sub-lines to the end of a section, where it is not nested. */
export class TaskMove {
  readonly #draft: Draft;
  readonly #readBoard: BoardReader;
  readonly #found: FoundTask;
  readonly #heading: TaskDestination["heading"];
  readonly #path: string;

  constructor(draft: Draft, readBoard: BoardReader, found: FoundTask, { heading, path }: TaskDestination) {
    if (typeof heading !== "string" && heading.length === 0) {
      throw new VaultError("input.invalid", 'Name a heading in "moveTo".', { argument: "moveTo" });
    }
    if (!LONE_BULLET.test(found.task.lead)) {
      const message = "The task shares its line with the list item that holds it. Give it a line of its own first.";
      throw new VaultError("vault_semantic.invalid_instruction", message, { path: found.note.path });
    }
    this.#draft = draft;
    this.#readBoard = readBoard;
    this.#found = found;
    this.#heading = heading;
    this.#path = path || found.note.path;
  }

  /** The character that a board's lanes give the task; undefined if they leave it. Refuses a wrong destination. */
  async statusOnArrival(): Promise<string | undefined> {
    const { note, item, task } = this.#found;
    const { lane } = await this.#landingIn(await openToEdit(this.#draft, this.#path));
    if (!lane) return undefined;
    if (lane.completes) return "x";
    const leavesComplete = (await this.#boardIn(note))?.laneAt(item.start)?.completes;
    return leavesComplete && task.status.toLowerCase() === "x" ? " " : undefined;
  }

  /** Writes `task` at the destination, and its `next` occurrence in its old place. Gives the lines at which the two then stand. */
  async carry(task: TaskLine, next: TaskLine | undefined): Promise<{ path: string; line: number; nextLine: number }> {
    const draft = this.#draft;
    const { note, source, span, line: oldLine } = this.#found;
    const sub = subLinesOf(this.#found);
    const old = { start: span.start, end: sub.end };
    const remaining = next ? spliceLines(source, old, [printTaskLine(next)]) : await this.#without(old);
    await draft.writeText(note.path, keepingCr(note.text, remaining));
    const carried = taskCount(note, old);
    const staying = taskCount(note) - carried + (next ? 1 : 0);
    if (taskCount(await openToEdit(draft, note.path)) !== staying) {
      const message = "Without the task, the lines below it would be read differently. Mend their indentation first.";
      throw new VaultError("vault_semantic.invalid_instruction", message, { path: note.path });
    }

    const target = await openToEdit(draft, this.#path);
    const text = withLf(target.text);
    const { landing } = await this.#landingIn(target);
    const { list, gap } = landing;
    const at = gap === "kept" && isBlankLine(text, landing.end) ? nextLineStart(text, landing.end) : landing.end;
    const lines = [
      ...(gap === "needed" ? [""] : []),
      ...itemLines(task, sub.lines, list && nextBullet(target, text, list)),
      ...(!list && at < text.length && !isBlankLine(text, at) ? [""] : []),
    ];
    const linesAbove = new LineIndex(text.slice(0, at)).count;
    const line = linesAbove + (gap === "needed" ? 2 : 1);
    await draft.writeText(target.path, keepingCr(target.text, spliceLines(text, { start: at, end: at }, lines)));
    await this.#checkArrival(line, taskCount(target) + carried);
    const isShifted = target.path === note.path && linesAbove < oldLine;
    return { path: target.path, line, nextLine: oldLine + (isShifted ? lines.length : 0) };
  }

  /** A board keeps all its blank lines, as the plugin writes them. Elsewhere no double gap is left, and none is lost. */
  async #without(old: Span): Promise<string> {
    const { note, source } = this.#found;
    if (old.start <= textStart(source) || (await this.#boardIn(note))) return spliceLines(source, old, []);
    const [isGapAbove, isGapBelow] = [
      isBlankLine(source, lineStartAt(source, old.start - 1)),
      isBlankLine(source, old.end),
    ];
    if (isGapAbove && isGapBelow) return spliceLines(source, { ...old, end: nextLineStart(source, old.end) }, []);
    const { sections } = note.get(STRUCTURE);
    const above = sections.findLast(({ end }) => end <= old.start);
    const isWholeList = startingIn(sections, old).some(({ kind, end }) => kind === "list" && end <= old.end);
    const joinsBlocks =
      isWholeList && above?.kind !== "heading" && !isGapAbove && !isGapBelow && old.end < source.length;
    return spliceLines(source, old, joinsBlocks ? [""] : []);
  }

  #boardIn(note: NoteWithText): Promise<Board | undefined> {
    return this.#readBoard(note.get(PROPERTIES).values, withLf(note.text), note.get(STRUCTURE));
  }

  async #landingIn(note: NoteWithText): Promise<{ landing: Landing; lane?: Lane }> {
    const structure = note.get(STRUCTURE);
    const fault = parseErrorOf(note, STRUCTURE);
    if (fault) throw new VaultError("vault_semantic.too_complex", fault, { path: note.path });
    const lane = (await this.#boardIn(note))?.laneNamed(this.#heading);
    if (lane) return { landing: lane, lane };
    const section = resolveSection(outlineOf(structure.headings), this.#heading) as OutlineEntry;
    // The task goes above any subsections, or it would stand under another heading.
    const own = { ...section, next: section.children[0]?.heading ?? section.next };
    const text = withLf(note.text);
    const { body, headingEnd } = new ClosingBlocks(text, structure).extentToAppendTo(own);
    // A footnote that only the task uses is unused while the task is on its way.
    const last = startingIn(structure.sections, body).findLast(({ kind }) => kind !== "definition");
    const end = last ? wholeLines(text, last).end : headingEnd;
    if (last?.kind === "list") return { landing: { end, list: last, gap: "none" } };
    return { landing: { end, gap: last ? "needed" : "kept" } };
  }

  async #checkArrival(line: number, tasks: number): Promise<void> {
    const note = await openToEdit(this.#draft, this.#path);
    const index = new LineIndex(note.text);
    const [item] = startingIn(note.get(STRUCTURE).listItems, { start: index.startOf(line), end: index.endOf(line) });
    if (item?.task && taskCount(note) === tasks) return;
    if (taskCount(note) > tasks) {
      const message = `The indented lines of that section would become subtasks. Mend their indentation in "${note.path}" first.`;
      throw new VaultError("vault_semantic.invalid_instruction", message, { path: note.path });
    }
    const message = `At the end of that section the task or its subtasks would be read as code or a comment. Close any such block in "${note.path}", and check their indentation.`;
    throw new VaultError("vault_semantic.invalid_instruction", message, { path: note.path });
  }
}

const taskCount = (note: NoteWithText, span: Span = { start: 0, end: note.text.length }): number =>
  startingIn(note.get(STRUCTURE).listItems, span).filter(({ task }) => task).length;

const isBlankLine = (text: string, start: number): boolean =>
  start < text.length && text.slice(start, lineEndAt(text, start)).trim() === "";

/** The bullet that continues a list. Another kind would start a new one. */
function nextBullet(note: NoteWithText, text: string, list: Span): string | undefined {
  const bulletAt = ({ start }: Span) => BULLET.exec(text.slice(lineStartAt(text, start), lineEndAt(text, start))) ?? [];
  const [, indent = "", mark] = bulletAt(list);
  if (mark) return `${indent}${mark} `;
  const outermost = startingIn(note.get(STRUCTURE).listItems, list).map(bulletAt);
  const [, , , number, stop] = outermost.findLast((bullet) => bullet[1] === indent && bullet[3]) ?? [];
  return number && `${indent}${Number(number) + 1}${stop} `;
}

/** Sub-lines follow a change in the bullet's width, unless a tab already puts them deep enough. */
function itemLines(task: TaskLine, subLines: readonly string[], bullet: string | undefined): string[] {
  const own = LONE_BULLET.exec(task.lead)?.[1] ?? "- ";
  const lead = bullet ?? own;
  const growth = lead.length - own.length;
  const shifted = subLines.map((line) => {
    if (growth === 0 || line.trim() === "") return line;
    if (line.startsWith("\t")) return lead.length > 4 ? `\t${line}` : line;
    return growth > 0 ? " ".repeat(growth) + line : line.replace(new RegExp(`^ {0,${-growth}}`), "");
  });
  return [printTaskLine({ ...task, lead }), ...shifted];
}

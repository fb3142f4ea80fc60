import { VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import { nextLineStart } from "../../formats/markdown/line-bounds.ts";
import { keepingCr } from "../../formats/markdown/lines.ts";
import { type FoundTask, findTask, openToEdit, type TaskAddress } from "./find-task.ts";
import type { TaskDestination } from "./move-task.ts";
import type { EditedTask, TaskChanges, TaskPlugins } from "./plugin-ports.ts";
import { spliceLines } from "./splice-lines.ts";
import { subLinesOf } from "./sub-lines.ts";
import { isStatusCharacter, printTaskLine, type TaskLine } from "./task-line.ts";

/** It takes at least one of `status`, `toggle`, `set` and `moveTo`. */
export interface UpdateTask extends TaskAddress {
  /** The new character in the brackets. `open` stands for a space, and `done` for `x`. */
  readonly status?: string;
  /** Does what a click on the checkbox does. */
  readonly toggle?: boolean;
  readonly set?: TaskChanges;
  readonly moveTo?: TaskDestination;
}

export interface UpdatedTask {
  /** Where the task stands now, or where it stood if it is deleted. */
  readonly line: number;
  readonly status: string;
  /** Its text, if that has changed. */
  readonly text?: string;
  /** Its note, if that has changed. */
  readonly movedTo?: string;
  /** The next occurrence that was written, in the note that the task was in. */
  readonly next?: { readonly line: number; readonly text: string };
  /** Set if the task asked to be deleted on completion. */
  readonly deleted?: true;
}

const STATUS_WORDS = new Map([
  ["open", " "],
  ["done", "x"],
]);

export const createTaskSteps = (plugins: TaskPlugins) => ({
  updateTask: (draft: Draft, request: UpdateTask): Promise<UpdatedTask> => updateTask(draft, plugins, request),
});

async function updateTask(draft: Draft, plugins: TaskPlugins, request: UpdateTask): Promise<UpdatedTask> {
  const { set, moveTo } = request;
  const asked = statusAskedFor(request);
  const found = findTask(await openToEdit(draft, request.path), request);
  const move = moveTo && new (await import("./move-task.ts")).TaskMove(draft, plugins.readBoard, found, moveTo);
  const byLane = await move?.statusOnArrival();
  const status = asked ?? byLane;
  const edited = (await plugins.tasks.editTask(draft, found.task, { status, set })) ?? ticked(found.task, status);
  const { task, next, isDeleted } = edited;
  const moved = move && !isDeleted ? await move.carry(task, next) : undefined;
  const { line, nextLine } = moved ?? (await replaceInPlace(draft, found, edited));
  return {
    line,
    status: task.status,
    ...(!isDeleted && task.text.trim() !== found.task.text && { text: task.text.trim() }),
    ...(moved && moved.path !== found.note.path && { movedTo: moved.path }),
    ...(next && { next: { line: nextLine, text: next.text.trim() } }),
    ...(isDeleted && { deleted: true }),
  };
}

/** The character, or `toggle`. Undefined if the request leaves the status alone. */
function statusAskedFor({ status, toggle, set, moveTo }: UpdateTask): string | undefined {
  const invalid = (message: string) => new VaultError("input.invalid", message, { argument: "status" });
  if (status === undefined) {
    if (toggle || moveTo || Object.keys(set ?? {}).length > 0) return toggle ? "toggle" : undefined;
    throw invalid('Say what to do with the task: give "status", "toggle", "set" or "moveTo".');
  }
  if (toggle) throw invalid('Give "status" or "toggle", not both.');
  const character = STATUS_WORDS.get(status) ?? status;
  if (isStatusCharacter(character)) return character;
  throw invalid('"status" is the one character for the brackets, such as "x" for done or " " for open.');
}

/** The edit where no plugin has a say: only the character in the brackets changes. */
function ticked(task: TaskLine, status = task.status): EditedTask {
  const toggled = task.status === " " ? "x" : " ";
  return { task: { ...task, status: status === "toggle" ? toggled : status } };
}

/** Gives the lines at which the task and its next occurrence then stand. */
async function replaceInPlace(
  draft: Draft,
  found: FoundTask,
  { task, next, isNextBelow, isDeleted }: EditedTask,
): Promise<{ line: number; nextLine: number }> {
  const { note, source, span, line } = found;
  const kept = isDeleted ? [] : [task];
  const lines = next ? (isNextBelow ? [...kept, next] : [next, ...kept]) : kept;
  if (lines.length === 0 && subLinesOf(found).lines.length > 0) {
    const message = `The task at line ${line} was deleted on completion. The lines that were nested under it are still there.`;
    draft.warn({ code: "task_deleted", message });
  }
  // The line keeps its own ending, which in a note of mixed ones may not be the note's.
  const last = lines.pop();
  const text = last
    ? spliceLines(
        source.slice(0, span.start) + printTaskLine(last) + source.slice(span.end),
        { ...span, end: span.start },
        lines.map(printTaskLine),
      )
    : spliceLines(source, { ...span, end: nextLineStart(source, span.end) }, []);
  await draft.writeText(note.path, keepingCr(note.text, text));
  const shift = next && !isDeleted ? 1 : 0;
  return isNextBelow ? { line, nextLine: line + shift } : { line: line + shift, nextLine: line };
}

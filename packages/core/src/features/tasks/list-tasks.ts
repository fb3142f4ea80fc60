import type { Call } from "../../base/call.ts";
import { takePage } from "../../base/paging.ts";
import { VaultError } from "../../base/vault-error.ts";
import { ISO_DAY, parseDay } from "../../engine/dates.ts";
import { Evaluation } from "../../engine/evaluation.ts";
import { openScope, type VaultView } from "../../engine/vault-view.ts";
import type { Note } from "../../facts/note.ts";
import { type Scan, scanNotes } from "../../facts/scan.ts";
import { factsFor, parseQuery, type Query } from "../search/index.ts";
import { isOpen, type NoteTask, TASKS } from "./note-tasks.ts";
import type { TaskCondition, TaskSelector, TasksPlugin } from "./plugin-ports.ts";
import type { ListTasksRequest, TaskList } from "./task.ts";
import { taskMatcher } from "./task-matcher.ts";

const PAGE_SIZE = 100;

const MEANT_AS_FILTER = {
  code: "query_looks_like_filter",
  message: "No task holds the words of query. If they are instructions of the Tasks plugin, give them as filter.",
};

export async function listTasks(
  view: VaultView,
  plugin: TasksPlugin,
  request: ListTasksRequest,
  call: Call,
): Promise<TaskList> {
  const isWanted = await conditionOf(view, request);
  const query = request.query?.trim() ? parseQuery(request.query, "obsidian", false) : undefined;
  const { select = checkboxSelector(plugin, request), warnings } = await plugin.openSelector(view, request, call);
  const { scope, snapshot } = await openScope(view, { directory: request.directory }, call);
  const scan = await scanNotes(view, snapshot, { facts: [TASKS], scope }, call);
  const found = query && (await search(view, scan, query, call));
  const accepts: TaskCondition = found ? (task, ...rest) => found.tasks.has(task) && isWanted(task, ...rest) : isWanted;
  const list = await select(found?.notes ?? scan.notes, accepts, PAGE_SIZE);
  if (list.total === 0 && request.query && (await plugin.isFilter(request.query))) warnings.push(MEANT_AS_FILTER);
  return { ...list, ...(warnings.length > 0 && { warnings }), ...(scan.report && { scan: scan.report }) };
}

async function conditionOf(view: VaultView, request: ListTasksRequest): Promise<TaskCondition> {
  const { status = request.filter === undefined ? "open" : "any", dueBefore } = request;
  if (!["open", "done", "any"].includes(status)) {
    throw new VaultError("input.invalid", '"status" is one of open, done, any.', { argument: "status" });
  }
  const before = dueBefore && (await parseDay(view.now(), "dueBefore", dueBefore)).format(ISO_DAY);
  return (_task, isOpen, due) =>
    (status === "any" || isOpen === (status === "open")) && (!before || (due !== undefined && due < before));
}

/** The tasks that fit a search, and their notes, which may be newer than those of the scan. */
async function search(
  view: VaultView,
  scan: Scan,
  query: Query,
  call: Call,
): Promise<{ notes: Note[]; tasks: Set<NoteTask> }> {
  const matcher = taskMatcher(query);
  const evaluation = new Evaluation(view.guard, "search_text", call);
  const candidates = scan.notes.filter((note) => note.get(TASKS).tasks.length > 0);
  const notes: Note[] = [];
  const tasks = new Set<NoteTask>();
  for await (const batch of scan.openEach(candidates, (note) => note, factsFor(query))) {
    await evaluation.each(batch, ([note]) => {
      const fitting = note.get(TASKS).tasks.filter(matcher(note));
      if (fitting.length > 0) notes.push(note.lasting);
      for (const task of fitting) tasks.add(task);
    });
  }
  return { notes, tasks };
}

/** As Obsidian sees tasks: every checkbox is one, and only a space is open. */
const checkboxSelector =
  (plugin: TasksPlugin, request: ListTasksRequest): TaskSelector =>
  async (notes, accepts, pageSize) => {
    const found: { path: string; task: NoteTask }[] = [];
    for (const note of notes) {
      for (const task of note.get(TASKS).tasks) {
        if (accepts(task, isOpen(task), task.due)) found.push({ path: note.path, task });
      }
    }
    const { page, ...paging } = takePage(found, request, pageSize);
    const readFields = await plugin.loadFieldReader();
    const tasks = page.map(({ path, task: { line, status, text, heading, due } }) => ({
      path,
      line,
      status,
      text,
      heading: [...heading],
      ...readFields(text),
      ...(due && { due }),
    }));
    return { ...paging, tasks };
  };

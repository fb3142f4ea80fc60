import type { Call } from "../../base/call.ts";
import { pageBounds, takePage } from "../../base/paging.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { ListTasksRequest, Task, TaskSelector } from "../../features/tasks/index.ts";
import { isRealDay } from "./days.ts";
import { describeTask } from "./describe-task.ts";
import type { Group } from "./query/grouping.ts";
import { composeQuery, prepareGlobalFilters, readQueryNote } from "./query/open-query.ts";
import { QueryContext } from "./query/query-context.ts";
import { filterTasks, prepareFilters, runQuery } from "./query/run-query.ts";
import type { PluginTask } from "./read-task.ts";
import type { TasksSettings } from "./settings.ts";
import { openTaskTable, type TaskTable } from "./task-table.ts";

export const isTracked = (task: PluginTask): boolean => task.isTracked;

const dueOf = ({ due, fields }: PluginTask): string | undefined => (isRealDay(due) ? fields.due : undefined);

/** Selects by a query in the plugin's language. */
export async function openQuerySelector(
  view: VaultView,
  settings: TasksSettings,
  request: ListTasksRequest,
  call: Call,
): Promise<TaskSelector> {
  const note = await readQueryNote(view, request.this);
  const { filter = "", includeExcluded } = request;
  const query = composeQuery(filter, note, includeExcluded ? { ...settings, globalQuery: "" } : settings);
  const context = new QueryContext(view, settings, call);
  const filters = await prepareFilters(query, context);
  return async (notes, accepts, pageSize) => {
    const table = await openTaskTable(view, "listed", notes, settings, call);
    const isAccepted = (task: PluginTask) => accepts(task.source, task.isOpen, dueOf(task));
    const tests = [...(includeExcluded ? [] : [isTracked]), isAccepted, ...filters];
    const { groups } = await runQuery(query, tests, table, context);
    const length = groups.reduce((sum, { positions }) => sum + positions.length, 0);
    const { start, end, ...paging } = pageBounds(length, request, pageSize);
    const tasks = rowsOf(table, groups, start, end - start).map(
      ([task, names]): Task => ({
        ...describeTask(task, context.today),
        ...(names.length > 0 && { groups: [...names] }),
      }),
    );
    return { ...paging, tasks, ...(context.dependencyScan && { scan: context.dependencyScan }) };
  };
}

function rowsOf(
  table: TaskTable,
  groups: readonly Group[],
  offset: number,
  count: number,
): [PluginTask, readonly string[]][] {
  const rows: [PluginTask, readonly string[]][] = [];
  let skipped = offset;
  for (const { names, positions } of groups) {
    if (rows.length === count) break;
    for (const task of table.at(positions.slice(skipped, skipped + count - rows.length))) rows.push([task, names]);
    skipped = Math.max(skipped - positions.length, 0);
  }
  return rows;
}

/** Selects by path and line what the vault's settings let through. */
export async function openPlainSelector(
  view: VaultView,
  settings: TasksSettings,
  request: ListTasksRequest,
  call: Call,
): Promise<TaskSelector> {
  const context = new QueryContext(view, settings, call);
  const { tests, warnings } = request.includeExcluded
    ? { tests: [], warnings: [] }
    : await prepareGlobalFilters(await readQueryNote(view, request.this), settings, context);
  return async (notes, accepts, pageSize) => {
    const table = await openTaskTable(view, "listed", notes, settings, call);
    const passes = await filterTasks(table, request.includeExcluded ? [] : [isTracked, ...tests], context);
    // Outside queries, a due date counts wherever it stands, as it does without the plugin.
    const anyDueOf = (task: PluginTask) => dueOf(task) ?? task.source.due;
    const found: PluginTask[] = [];
    let excluded = 0;
    for (const [at, task] of table.tasks.entries()) {
      if (!accepts(task.source, task.isOpen, anyDueOf(task))) continue;
      if (passes[at]) found.push(task);
      else excluded++;
    }
    const { page, ...paging } = takePage(found, request, pageSize);
    return {
      ...paging,
      tasks: page.map((task) => ({
        ...describeTask(task, context.today),
        ...(anyDueOf(task) && { due: anyDueOf(task) }),
      })),
      ...(excluded > 0 && { excluded }),
      ...(warnings.length > 0 && { warnings }),
      ...(context.dependencyScan && { scan: context.dependencyScan }),
    };
  };
}

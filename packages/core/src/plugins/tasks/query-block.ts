import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { scanNotes } from "../../facts/scan.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { TASKS, type Task } from "../../features/tasks/index.ts";
import { describeTask } from "./describe-task.ts";
import { FIELD_NAMES, type FieldName, signOf } from "./fields.ts";
import type { Layout, LayoutElement } from "./query/layout.ts";
import { composeQuery, readQueryNote } from "./query/open-query.ts";
import { QueryContext } from "./query/query-context.ts";
import { prepareFilters, runQuery } from "./query/run-query.ts";
import { globalFilterAsIn, type PluginTask } from "./read-task.ts";
import { isTracked } from "./select-tasks.ts";
import type { TasksSettings } from "./settings.ts";
import { openTaskTable } from "./task-table.ts";
import { printTaskText, tagsIn } from "./task-text.ts";

export interface QueryBlock {
  /** What stands between the fences. */
  readonly query: string;
  /** The note that holds the block. */
  readonly path?: string;
  /** The most tasks to give, in all groups together. The counts still cover all. */
  readonly maxTasks?: number;
}

export interface ShownTask extends Task {
  /** The text as the layout shows it: without hidden fields, the block id, or a hidden global filter. */
  readonly shownText: string;
  /** The heading above it as it is written, or empty. */
  readonly headingText: string;
}

export interface QueryBlockResult {
  /** The innermost groups in display order, none of them empty. A query that does not group has one, with no names. */
  readonly groups: readonly {
    readonly names: readonly string[];
    readonly count: number;
    readonly tasks: ShownTask[];
  }[];
  /** How many tasks the query shows, each counted once. */
  readonly count: number;
  /** How many passed its filters, before its limits. */
  readonly matched: number;
  /** True if `maxTasks` left tasks out. */
  readonly isCut: boolean;
  readonly layout: Layout;
  /** Every line that was run, with presets and placeholders filled in, those of the global query first. */
  readonly instructions: readonly string[];
  readonly scan?: ScanReport;
}

export async function runQueryBlock(
  view: VaultView,
  settings: TasksSettings,
  { query: text, path, maxTasks = Number.POSITIVE_INFINITY }: QueryBlock,
  call: Call,
): Promise<QueryBlockResult> {
  const query = composeQuery(text, await readQueryNote(view, path), settings);
  const context = new QueryContext(view, settings, call);
  const tests = [isTracked, ...(await prepareFilters(query, context))];
  const scan = await scanNotes(view, await view.snapshot(call), { facts: [TASKS] }, call);
  const table = await openTaskTable(view, "listed", scan.notes, settings, call);
  const { groups, matched } = await runQuery(query, tests, table, context);
  const { layout, instructions } = query;
  const show = (task: PluginTask): ShownTask => ({
    ...describeTask(task, context.today),
    shownText: shownText(task, layout, settings),
    headingText: task.heading,
  });
  let room = maxTasks;
  const shown = groups.flatMap(({ names, positions }) => {
    const given = table.at(positions.slice(0, Math.max(room, 0)));
    room -= positions.length;
    return given.length > 0 ? [{ names, count: positions.length, tasks: given.map(show) }] : [];
  });
  return {
    groups: shown,
    count: new Set(groups.flatMap(({ positions }) => [...positions])).size,
    matched,
    isCut: room < 0,
    layout,
    instructions: instructions.map((instruction) => instruction.text),
    ...(scan.report && { scan: scan.report }),
  };
}

const ELEMENTS: { readonly [Name in FieldName]?: LayoutElement } = {
  id: "id",
  dependsOn: "depends on",
  priority: "priority",
  recurrence: "recurrence rule",
  onCompletion: "on completion",
};

/** The plugin shows fields as emoji, whatever the vault's format. */
function shownText({ description, fields }: PluginTask, { shown, isShort }: Layout, settings: TasksSettings): string {
  const hiddenWords = new Set(shown.tags === false ? tagsIn(description) : []);
  if (settings.hidesGlobalFilter) hiddenWords.add(globalFilterAsIn(description, settings));
  const words = description.split(" ").filter((word) => !hiddenWords.has(word));
  const visible = FIELD_NAMES.flatMap((name) => {
    const value = fields[name];
    const isHidden = shown[ELEMENTS[name] ?? (`${name} date` as LayoutElement)] === false;
    return value === undefined || isHidden ? [] : [[name, value] as const];
  });
  if (isShort) return [...words, ...visible.map(([name, value]) => signOf(name, value))].join(" ");
  return printTaskText(
    { description: words.join(" "), fields: Object.fromEntries(visible), blockId: undefined },
    "emoji",
  );
}

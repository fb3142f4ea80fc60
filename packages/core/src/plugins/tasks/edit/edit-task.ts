import type { Draft } from "../../../engine/draft.ts";
import type { EditedTask, TaskEdit, TaskLine } from "../../../features/tasks/index.ts";
import { dayOf, isoOf, isRealDay, localDayOf } from "../days.ts";
import type { Fields, TaskFormat } from "../fields.ts";
import { holdsGlobalFilter } from "../read-task.ts";
import type { Rule } from "../recurrence.ts";
import type { TasksSettings } from "../settings.ts";
import { type Status, statusOf, statusOfRepeat } from "../statuses.ts";
import { mentionsField, type ParsedText, parseTaskText, printTaskText, type TaskText } from "../task-text.ts";
import { type Changes, changedText, parseChanges } from "./changes.ts";
import { planNextOccurrence } from "./next-occurrence.ts";
import { spliceChanges } from "./splice-changes.ts";
import { tidyFields } from "./tidy-fields.ts";

/** `settings` is undefined while the plugin is off. Only a task that the plugin tracks is rebuilt, dated or repeated. */
export async function editTask(
  draft: Draft,
  settings: TasksSettings | undefined,
  task: TaskLine,
  edit: TaskEdit,
): Promise<EditedTask> {
  const isTracked = settings !== undefined && holdsGlobalFilter(task.text, settings);
  const format = isTracked ? settings.format : undefined;
  const changes = await parseChanges(edit.set ?? {}, format, draft.now());
  const old = parseTaskText(task.text, format);
  const { description } = changedText(old, changes);
  for (const name of changes.fields.keys()) {
    if (!mentionsField(description, name)) continue;
    const message = `The task's text also holds a "${name}" field where the Tasks plugin does not read one. That was left as it is; change it with set.text.`;
    draft.warn({ code: "task_field_unreadable", message });
  }
  const symbol = symbolAfter(task, edit, settings);
  if (settings && format) return rebuildTask(draft, { ...settings, format }, task, old, changes, symbol);
  const text = edit.set ? spliceChanges(task.text, changes, settings?.format ?? "emoji") : task.text;
  return { task: { ...task, status: symbol, text } };
}

function symbolAfter({ status }: TaskLine, edit: TaskEdit, settings: TasksSettings | undefined): string {
  if (edit.status !== "toggle") return edit.status ?? status;
  if (settings) return statusOf(settings.statuses, status).next;
  return status === " " ? "x" : " ";
}

type PluginSettings = TasksSettings & { readonly format: TaskFormat };

async function rebuildTask(
  draft: Draft,
  settings: PluginSettings,
  task: TaskLine,
  old: ParsedText,
  changes: Changes,
  symbol: string,
): Promise<EditedTask> {
  if (symbol === task.status && changes.description === undefined && changes.fields.size === 0) return { task };
  const [before, after] = [statusOf(settings.statuses, task.status), statusOf(settings.statuses, symbol)];
  const today = isoOf(localDayOf(draft.now()));
  const dated = symbol === task.status ? old.fields : withStatusDates(old.fields, before, after, today, settings);
  const changed = changedText({ ...old, fields: dated }, changes);
  const { fields, rule } = await tidyFields(draft, changed.fields);
  warnOfRepeatedFields(draft, old);
  // A task must not drop out of the plugin's sight because it was reworded.
  const isHidden = !holdsGlobalFilter(printTaskText(changed, settings.format), settings);
  const description = isHidden ? `${settings.globalFilter} ${changed.description}` : changed.description;
  const lineOf = (status: Status, text: TaskText): TaskLine => ({
    lead: `${task.lead.trimEnd()} `,
    status: status.symbol,
    gap: " ",
    text: printTaskText(text, settings.format),
    trail: task.trail.endsWith("  ") ? task.trail : "",
  });
  const rebuilt = lineOf(after, { ...changed, description, fields });
  if (after.type !== "DONE" || before.type === "DONE") return { task: rebuilt };

  const repeat = planRepeat(draft, { ...changed, fields }, rule, today, settings);
  const created = settings.setsCreatedDate ? today : undefined;
  const next =
    repeat &&
    lineOf(statusOfRepeat(settings.statuses, after), {
      description,
      fields: { ...repeat, created },
      blockId: undefined,
    });
  // Deleting a task that should have been repeated would lose its rule.
  const isDeleted = fields.onCompletion === "delete" && (next !== undefined || !meansToRepeat(changed));
  return { task: rebuilt, isDeleted, next, isNextBelow: settings.repeatsBelow };
}

/** Entering a type of status sets its date, staying in it keeps that, and any other type clears it. */
function withStatusDates(
  fields: Fields,
  before: Status,
  after: Status,
  today: string,
  settings: TasksSettings,
): Fields {
  const dateFor = (type: Status["type"], old: string | undefined, isSet: boolean) => {
    if (after.type !== type) return undefined;
    return before.type === type ? old : isSet ? today : undefined;
  };
  return {
    ...fields,
    done: dateFor("DONE", fields.done, settings.setsDoneDate),
    cancelled: dateFor("CANCELLED", fields.cancelled, settings.setsCancelledDate),
  };
}

const meansToRepeat = ({ description, fields }: TaskText): boolean =>
  fields.recurrence !== undefined || mentionsField(description, "recurrence");

function planRepeat(
  draft: Draft,
  task: TaskText,
  rule: Rule | undefined,
  today: string,
  settings: TasksSettings,
): Fields | undefined {
  if (!meansToRepeat(task)) return undefined;
  const { done = today, recurrence } = task.fields;
  const finished = dayOf(done);
  const next = rule
    ? planNextOccurrence(draft, task.fields, rule, isRealDay(finished) ? finished : dayOf(today), settings)
    : recurrence
      ? "its rule cannot be read"
      : `the Tasks plugin reads a rule only in the vault's ${settings.format} format, with nothing but fields and tags after it`;
  if (typeof next !== "string") return next;
  draft.warn({ code: "task_not_repeated", message: `The task has no next occurrence, since ${next}.` });
  return undefined;
}

function warnOfRepeatedFields(draft: Draft, { written, fields }: ParsedText): void {
  const lost = written.filter(({ name, value }) => fields[name] !== value).slice(0, 10);
  if (lost.length === 0) return;
  const listed = lost.map(({ name, value }) => `${name} ${value}`).join(", ");
  const message = `The task had a field more than once. As in the Tasks plugin, the first was kept, and not: ${listed}.`;
  draft.warn({ code: "task_field_repeated", message });
}

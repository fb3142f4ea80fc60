import * as v from "valibot";
import { count, optionalBoolean, optionalString, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";

const TASK = { path: "Projects/Seed library.md", line: 20, text: "Find a dry drawer in the shed" };

export const taskUpdate = defineWriter({
  name: "task_update",
  group: "tasks",
  topics: ["write"],
  description:
    'Tick, edit or move a task or Kanban card; a recurring one gets its next. line and text (all that follows the brackets) must still match. status: "x" is done, " " is open. set: text, due, scheduled, start, priority, recurrence; null removes. moveTo: a heading or lane.',
  help: [
    "Copy `path`, `line` and `text` from task_list. No version is needed. If the line no longer holds the task, nothing changes and the error says where a task with that text is now.",
    "`status` sets the character in the brackets, and `toggle` does what a click does. Without the Tasks plugin, only that character changes. With it, a finished task is dated, and a recurring one gets its next occurrence, which `next` gives. A field that cannot be read is kept, with a warning.",
    "`set` takes `text` (the description with its tags); the dates `due`, `scheduled`, `start`, `created`, `done` and `cancelled` (YYYY-MM-DD, today, tomorrow or yesterday); `priority` (highest, high, medium, none, low, lowest); `recurrence` (such as `every 2 weeks on Monday`); `onCompletion` (keep, delete); `id`; and `dependsOn` (ids with commas).",
    "`moveTo` carries the task and its sub-lines to the end of an existing heading, in its own note or in `path`. On a Kanban board the heading is a lane: a card is ticked in one that is marked Complete, and unticked on the way out.",
    "The result has the task's new `line`, and its `text` if that changed. Use those for the next update.",
  ],
  examples: [
    { ...TASK, status: "x" },
    { ...TASK, set: { due: "2026-06-01", priority: "high" } },
  ],
  input: {
    path: v.string(),
    line: count(1),
    text: v.string(),
    status: optionalString,
    toggle: optionalBoolean,
    set: v.optional(v.record(v.string(), v.nullable(v.string()))),
    moveTo: v.optional(v.strictObject({ heading: v.union([v.string(), strings]), path: optionalString })),
  },
  output: {
    line: v.number(),
    status: v.string(),
    text: optionalString,
    movedTo: optionalString,
    next: v.optional(v.object({ line: v.number(), text: v.string() })),
    deleted: optionalBoolean,
  },
  destructive: true,
  idempotent: false,
  operation: (request) => ({ type: "updateTask", ...request }),
});

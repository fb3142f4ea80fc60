import * as v from "valibot";
import {
  optionalBoolean,
  optionalString,
  pageInput,
  pageOutput,
  scanOutput,
  strings,
  warningsOutput,
} from "../fields.ts";
import { defineReader } from "../tool.ts";

const optionalStrings = v.optional(strings);

export const taskList = defineReader({
  name: "task_list",
  group: "tasks",
  topics: ["search"],
  description:
    'List checkbox tasks and Kanban cards, open ones by default. query: words in the task\'s text, tag:x, path:x or [property:value]. dueBefore: today, tomorrow or YYYY-MM-DD, exclusive. filter: Tasks plugin instructions; this: their note. To plan a day: filter "not done\\nhappens today", then "not done\\ndue before today" with limit 15.',
  help: [
    "A task is open when its brackets hold a space; any other character, `/` and `-` too, counts as done. Each result's `status` is that character. Tasks in quotes and callouts count, and those in code or comments do not. They come by path and line, 100 to a page.",
    "Where the Tasks plugin is on, its statuses say what is open, and its global filter and global query leave tasks out. `excluded` counts those, and `includeExcluded` brings them back.",
    "`query` is in the search language, applied to one task at a time. Words, phrases and regexes look at its text. `tag:` fits its own tags, and the note's tags outside other tasks. `path:`, `file:` and `[property]` look at its note.",
    'A task has the fields that it is written with, as emoji or as `[due:: 2030-01-31]`. `dueBefore: "today"` gives the overdue tasks, and `"tomorrow"` adds today\'s.',
    "`filter` is the text of a `tasks` block: one instruction a line, all of which must hold. It lists done tasks too unless it says `not done`, the most urgent first. `by function` is refused.",
    "Filters: `done`, `not done`, `status.type is [not] IN_PROGRESS`, `priority is [above|below|not] high`, `is [not] recurring|blocked|blocking`, `has|no tags|id|depends on`, `exclude sub-items`. Text: `description|heading|path|filename|folder|root|tags|status.name|recurrence|id`, then `includes`, `does not include`, `regex matches` or `regex does not match`. Combine as `(A) AND NOT (B)`, with OR and XOR.",
    "Dates: `due|scheduled|starts|happens|created|done|cancelled [before|after|on or before|on or after] WHEN`, where WHEN is `2030-01-31`, two dates, `tomorrow`, `next monday`, `in 3 days`, `last|this|next week|month|quarter|year`, `2030-01`, `2030-Q1` or `2030-W05`. `starts` also fits tasks with no start date. Also `has|no due date` and `due date is invalid`.",
    "Order: `sort by KEY [reverse]`, `group by KEY [reverse]`, `limit 10`, `limit groups 3`. A KEY is a date field, happens, status, status.type, status.name, priority, urgency, recurring, path, filename, heading or id; to sort, also description, tag or random; to group, also tags, folder, root, backlink or recurrence. A grouped task has `groups`, and is listed once for each group that it is in.",
    "With `this`, `{{query.file.path}}`, `.folder`, `.filename` and `.property('name')` stand for that note's. `preset NAME` inserts saved instructions, and `ignore global query` drops that.",
  ],
  examples: [
    {},
    { query: "tag:project gutter", dueBefore: "2026-06-01" },
    { status: "done", directory: "Projects" },
    { filter: "not done\n(due before next week) OR (no due date)\nsort by description\ngroup by filename" },
  ],
  input: {
    status: v.optional(v.picklist(["open", "done", "any"])),
    query: optionalString,
    directory: optionalString,
    dueBefore: optionalString,
    filter: optionalString,
    this: optionalString,
    includeExcluded: optionalBoolean,
    ...pageInput,
  },
  output: {
    ...pageOutput,
    tasks: v.array(
      v.object({
        path: v.string(),
        line: v.number(),
        status: v.string(),
        text: v.string(),
        heading: strings,
        statusName: optionalString,
        statusType: optionalString,
        description: optionalString,
        tags: optionalStrings,
        id: optionalString,
        dependsOn: optionalStrings,
        priority: optionalString,
        recurrence: optionalString,
        onCompletion: optionalString,
        created: optionalString,
        start: optionalString,
        scheduled: optionalString,
        due: optionalString,
        cancelled: optionalString,
        done: optionalString,
        invalidDates: optionalStrings,
        blockId: optionalString,
        urgency: v.optional(v.number()),
        groups: optionalStrings,
      }),
    ),
    excluded: v.optional(v.number()),
    ...warningsOutput,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.listTasks(request, call),
});

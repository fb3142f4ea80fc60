import * as v from "valibot";
import { optionalPageOutput, optionalString, pageInput, scanOutput, strings, warningsOutput } from "../fields.ts";
import { defineReader } from "../tool.ts";

export const dataviewQuery = defineReader({
  name: "dataview_query",
  group: "dataview",
  description:
    "Run a Dataview query (TABLE, LIST, TASK, CALENDAR, or = expr): one that the user gives, or one over inline fields (key:: value). this: the note that holds it.",
  help: [
    "A query is `TABLE [WITHOUT ID] expr [AS name], …`, `LIST [WITHOUT ID] [expr]`, `TASK` or `CALENDAR expr`, then an optional `FROM`, then any of `WHERE expr`, `SORT expr [DESC], …`, `GROUP BY expr [AS name]`, `FLATTEN expr [AS name]` and `LIMIT n`, which apply in the order written. After `GROUP BY`, a row has only `key`, `rows` and that name. Commands cannot see the names of columns.",
    'Sources are `"folder"`, `#tag`, `[[note]]` (the notes that link to it) and `outgoing([[note]])`, joined with `and` and `or`, and negated with `-`. `[[]]` and `this` mean the note given as `this`.',
    'Fields are properties and inline `key:: value` fields; `Due Date` is also `due-date`, and `row["any key"]` reads any. `file` has name, path, folder, ext, link, size, ctime, cday, mtime, mday, day, tags, etags, aliases, inlinks, outlinks, lists, tasks, frontmatter and starred. A task has text, status, checked, completed, fullyCompleted, due, scheduled, start, created, completion, tags, section, line, children, its own fields and those of its note.',
    'Expressions look like `status = "active" AND due AND due < date(today) + dur(2 weeks)`, `contains(file.tags, "#plant")` or `sum(map(rows, (r) => r.cost))`. Text takes double quotes. `and` does not outrank `or`, so use parentheses. A missing field is null, which is less than everything. Put spaces around a minus, since names may hold `-`.',
    "Functions: object, list, string, number, date, dur, link, embed, elink, typeof, meta; round, trunc, floor, ceil, min, max, minby, maxby, sum, product, average, reduce; contains, icontains, econtains, containsword, length, sort, reverse, unique, nonnull, firstvalue, filter, map, flat, slice, join, extract, all, any, none; regextest, regexmatch, regexreplace, replace, split, lower, upper, startswith, endswith, substring, padleft, padright, truncate; default, ldefault, choice, display, hash, dateformat, durationformat, currencyformat, striptime, localtime. Formats use Luxon's tokens, as in `yyyy-MM-dd`.",
    "A page has 50 rows. A table's row follows `columns`. A list's is `[id]`, `[id, value]` or `[value]`, a calendar's `[link, date]`, and a task's `[group key, path, line, text, status]`. Links read `[[path|label]]`; dates (in the server's zone) and durations are ISO 8601.",
    "As in the plugin, a row is dropped when an expression fails for it, as `1 + null` does; `warnings` counts those. DataviewJS is not run.",
  ],
  examples: [
    { query: 'TABLE status, budget FROM "Projects" WHERE budget SORT budget DESC' },
    { query: "TASK WHERE !completed GROUP BY file.link" },
    { query: "= date(2030-01-31) + dur(1 month)" },
  ],
  input: { query: v.string(), this: optionalString, ...pageInput },
  output: {
    type: v.picklist(["table", "list", "task", "calendar", "inline"]),
    columns: v.optional(strings),
    ...optionalPageOutput,
    rows: v.optional(v.array(v.array(v.unknown()))),
    value: v.optional(v.unknown()),
    ...warningsOutput,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.queryDataview(request, call),
});

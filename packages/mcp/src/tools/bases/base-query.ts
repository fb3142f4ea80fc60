import * as v from "valibot";
import {
  anyObject,
  count,
  optionalBoolean,
  optionalString,
  pageInput,
  pageOutput,
  scanOutput,
  strings,
} from "../fields.ts";
import { defineReader } from "../tool.ts";

export const baseQuery = defineReader({
  name: "base_query",
  group: "bases",
  description:
    "Get a table of notes from an Obsidian base. path: a .base file, or a note with base blocks (block picks one). source: a base's YAML, for your own filters, formulas, sort, groups and summaries. this: the note that embeds it. No arguments lists bases and views.",
  help: [
    "Every file of the vault is a row until `filters` leave it out. A filter is an expression, or `and`, `or` or `not` with a list of filters. `formulas` maps names to expressions. Each of `views` has a `name` and may have `filters`, `order` (its columns, such as `file.name`, `status` or `formula.left`), `sort` (a list of `{property, direction}`), `limit`, `groupBy` (one such pair) and `summaries` (from column to Sum, Average, Min, Max, Median, Stddev, Range, Earliest, Latest, Checked, Unchecked, Empty, Filled or Unique).",
    'Expressions look like `status == "active" && due < today() + "2w"`, `file.hasTag("plant")`, `file.inFolder("Projects")`, `list(related).contains(this)` or `(due - today()).days.round()`. A missing property is null, and so is nearly everything computed from it, `!done` included: write `done != true` or `done.isEmpty()`.',
    "`view` defaults to the first view, and `this` to the file in `path`. For a base that a note embeds as `![[Projects.base#Active]]`, give that note as `this`.",
    "`values` is keyed by the ids in `columns`. Dates, durations and links are text, and a cell that failed is `{error}`. An expression with a syntax error gives null; `warnings` says where the error is, and names filters that failed.",
    "`total` counts the view's rows after its own `limit`; a page has 50. With `groupBy`, rows come group by group, and each of `groups` gives its `key`, its `count` and the `offset` of its first row. Past 100 groups, only those of the page are listed.",
    "Obsidian's excluded files are left out, and `excluded` counts those that matched. `includeExcluded` brings them back.",
  ],
  examples: [
    {},
    { path: "Projects.base", view: "By status" },
    {
      source:
        'filters: file.inFolder("Projects")\nformulas:\n  left: budget - spent\nviews:\n  - name: Budgets\n    order: [file.name, formula.left]\n    sort: [{property: formula.left, direction: DESC}]\n',
    },
  ],
  input: {
    path: optionalString,
    source: optionalString,
    view: optionalString,
    this: optionalString,
    block: v.optional(count(1)),
    includeExcluded: optionalBoolean,
    ...pageInput,
  },
  output: {
    ...pageOutput,
    bases: v.optional(v.array(v.object({ path: v.string(), views: strings, error: optionalString }))),
    view: optionalString,
    views: v.optional(strings),
    blocks: v.optional(v.number()),
    columns: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
    rows: v.optional(v.array(v.object({ path: v.string(), values: anyObject }))),
    groups: v.optional(
      v.array(v.object({ key: v.unknown(), count: v.number(), offset: v.number(), summaries: v.optional(anyObject) })),
    ),
    summaries: v.optional(anyObject),
    excluded: v.optional(v.number()),
    warnings: v.optional(strings),
    ...scanOutput,
  },
  run: (vault, request, call) =>
    (request.path ?? request.source) === undefined ? vault.listBases(request, call) : vault.queryBase(request, call),
});

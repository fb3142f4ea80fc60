import type { JsonObject } from "@vault/core";
import * as v from "valibot";
import {
  anyObject,
  count,
  optionalBoolean,
  optionalPageOutput,
  pageInput,
  scanBudgetInput,
  scanOutput,
  scopeInput,
  warningsOutput,
} from "../fields.ts";
import { defineReader } from "../tool.ts";

export const searchQuery = defineReader({
  name: "search_query",
  group: "search",
  core: true,
  topics: ["search"],
  description:
    'Filter notes by comparing values, with a JsonLogic rule over path, content, tags (no #), frontmatter, stat {ctime,mtime,size}, links, backlinks, unresolvedLinks. E.g. {"==":[{"var":"frontmatter.status"},"open"]}. glob and regexp take [pattern, text]. Returns each truthy value; over 500 needs limit. To sort, group or sum, use base_query.',
  help: [
    'The rule runs on each note, and its value is the `result`. Notes that give null, false, 0, "", [] or {} are left out. To fetch a field of the matches, use `{"if": [condition, {"var": "frontmatter.due"}, null]}`.',
    "`tags` are a note's own tags as written, without `#` and without their parents. `links` and `backlinks` are paths. Times in `stat` are milliseconds. Dates in properties are strings, so `<` and `>` order them. Property names are case-sensitive here.",
    "`glob` matches the whole text, case-sensitively; `*` also crosses `/`, and nothing else is special. `regexp` is a JavaScript regex without flags. Both take the pattern first. They, `in` and the equalities ignore Unicode normalisation.",
    'An object with several keys is data, not a condition: combine conditions with `{"and": [a, b]}`. `log`, and the keys `__proto__`, `constructor` and `prototype`, are refused.',
    "`scope` is `{directory, recursive}`. Passing a `max…` budget is an error, never a cut list. `maxResults` is 500 unless you page with `limit` and `offset`; the other budgets are off unless given. `strict` fails on any note that `scan` would report.",
  ],
  examples: [
    { query: { in: ["project", { var: "tags" }] } },
    { query: { var: "frontmatter.status" }, limit: 10 },
    { query: { and: [{ glob: ["Projects/*", { var: "path" }] }, { regexp: ["- \\[ \\]", { var: "content" }] }] } },
  ],
  input: {
    query: anyObject,
    scope: scopeInput,
    strict: optionalBoolean,
    ...pageInput,
    maxResults: v.optional(count(1)),
    ...scanBudgetInput,
  },
  output: {
    results: v.array(v.object({ filename: v.string(), version: v.string(), result: v.unknown() })),
    ...optionalPageOutput,
    ...warningsOutput,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.searchQuery({ ...request, query: request.query as JsonObject }, call),
});

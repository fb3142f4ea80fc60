import * as v from "valibot";
import {
  count,
  foundPassages,
  optionalBoolean,
  optionalString,
  pageInput,
  pageOutput,
  scanOutput,
  strings,
  warningsOutput,
} from "../fields.ts";
import { defineReader } from "../tool.ts";

export const searchText = defineReader({
  name: "search_text",
  group: "search",
  topics: ["search"],
  description:
    'Find every note that holds given words, in its name or text, ranked. All words must occur. For a question, use search_passages. Obsidian syntax: "phrase", OR, -not, /regex/, tag:x, path:x, file:x, line:(a b), [property:value]. Modes literal and regex take the query as it is.',
  help: [
    "Plain words are substrings of a note's name or text, and must all occur, in any order. Case and Unicode normalisation are ignored unless `caseSensitive` is set. The note named as the query comes first; `sort` can also be `modified` (newest first) or `path`.",
    'Combine terms with `OR`, `-` and parentheses. `"a phrase"` matches whole words, and `/regex/` is JavaScript\'s. Quote text that holds a colon or a bracket, such as a URL.',
    '`file:`, `path:` and `content:` restrict a term; the first two also find attachments. `tag:` takes one tag and includes its nested tags. `line:`, `block:`, `section:`, `task:`, `task-todo:` and `task-done:` need their terms in one such unit, as in `line:(seed order)`; `task-todo:""` is any open task. `match-case:` and `ignore-case:` apply to one term or group.',
    "`[status]` needs a property whose name holds that text, and `[status:active OR planned]` a value. Also `[budget:>100]`, `[due:<2030-01-01]`, `[done:TRUE]`, `[done:FALSE]` and `[owner:null]`.",
    "The default mode covers notes and canvases, and the names of bases. `literal` (name or text) and `regex` (text) cover every text file.",
    "Each result shows up to three lines; `contextLines` adds their neighbours. A match's `heading` is a target that vault_read takes. A result without matches was found by its name or path.",
    "Obsidian's excluded files are left out, and `excluded` counts those that matched. `includeExcluded` brings them back.",
    "When nothing matches, `closest` has up to three notes that hold some of the words, or words like them. They are not matches.",
    "For a question, or when you do not know the note's words, use search_passages.",
  ],
  examples: [
    { query: "compost" },
    { query: 'tag:project -path:Templates task-todo:""', sort: "modified" },
    { query: "\\d{4}-\\d\\d-\\d\\d", mode: "regex", contextLines: 1, limit: 5 },
  ],
  input: {
    query: v.string(),
    mode: v.optional(v.picklist(["obsidian", "literal", "regex"])),
    directory: optionalString,
    caseSensitive: optionalBoolean,
    sort: v.optional(v.picklist(["relevance", "modified", "path"])),
    contextLines: v.optional(v.pipe(count(), v.maxValue(50))),
    includeExcluded: optionalBoolean,
    ...pageInput,
  },
  output: {
    ...pageOutput,
    results: v.array(
      v.object({
        path: v.string(),
        matches: v.array(
          v.object({
            line: v.number(),
            text: v.string(),
            heading: strings,
            before: v.optional(strings),
            after: v.optional(strings),
          }),
        ),
      }),
    ),
    closest: v.optional(foundPassages),
    excluded: v.optional(v.number()),
    ...warningsOutput,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.searchText(request, call),
});

import * as v from "valibot";
import { count, optionalString, scanBudgetInput, scanOutput, scopeInput, strings } from "../fields.ts";
import { defineReader } from "../tool.ts";

const target = { path: v.string(), heading: v.optional(strings), block: optionalString };
const scope = v.object({ directory: v.string(), recursive: v.boolean() });

const occurrences = v.array(
  v.object({
    source: v.object({ path: v.string(), version: v.string() }),
    raw: v.string(),
    href: v.string(),
    syntax: v.picklist(["wikilink", "markdown", "reference"]),
    embed: v.boolean(),
    start: v.number(),
    end: v.number(),
    line: v.number(),
    column: v.number(),
    status: v.picklist(["resolved", "ambiguous", "unknown", "unresolved", "unsupported"]),
    reason: v.string(),
    destination: v.optional(v.object(target)),
    candidates: v.optional(strings),
  }),
);

export const referenceQuery = defineReader({
  name: "reference_query",
  group: "links",
  core: true,
  topics: ["references"],
  description:
    "Exact offsets of the links in note bodies to a file, heading or block; doubtful ones are listed as uncertain. For plain backlinks, use link_graph.",
  help: [
    "It reads wikilinks, embeds, and inline and reference Markdown links in the notes of `scope`, outside frontmatter, code, comments, math and HTML. `target.heading` is the heading's text, after as many of its ancestors as it takes, and is compared as a link's is. The target file need not exist.",
    "File names come from `resolutionScope`, which is `scope` by default; so with a narrow `scope`, set it to the whole vault. A bare name is `resolved` only if it is unique in the whole vault. It is `unknown` if only a part was looked at, and `ambiguous` with several candidates, as is a duplicated anchor. An explicit path to the target always resolves. `unresolved` is a missing file or anchor, and `unsupported` an unsafe path or a fragment such as a page or a time.",
    '`matches` holds the resolved links to the target, and `uncertain` the others that could mean it; with `uncertain: "all"`, every doubtful link in scope. `start` and `end` are UTF-16 offsets into the exact text of `source.version`, BOM included. Lines and columns start at 1.',
    "The answer is complete or the call fails: when a note in scope cannot be read, the target changes meanwhile, or a `max…` budget is passed. What no scan enters, such as a symlink, is named in `scan`. `maxResults` is 1,000 and `maxOutputBytes` 1 MiB by default.",
  ],
  examples: [
    { target: { path: "Plants/Tomato.md" } },
    {
      target: { path: "Guides/Watering.md", block: "rule" },
      scope: { directory: "Daily", recursive: true },
      resolutionScope: { directory: "", recursive: true },
    },
  ],
  input: {
    target: v.strictObject(target),
    scope: scopeInput,
    resolutionScope: scopeInput,
    uncertain: v.optional(v.picklist(["target", "all"])),
    ...scanBudgetInput,
    maxResults: v.optional(count(1)),
    maxOutputBytes: v.optional(count(1)),
  },
  output: {
    target: v.object({
      ...target,
      fileExists: v.boolean(),
      status: v.picklist(["resolved", "ambiguous", "unresolved"]),
      version: optionalString,
    }),
    scope,
    resolutionScope: scope,
    coverage: v.object({
      notesScanned: v.number(),
      linksExamined: v.number(),
      inventoryFiles: v.number(),
      wholeVaultInventory: v.boolean(),
      excluded: strings,
    }),
    matches: occurrences,
    uncertain: occurrences,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.queryReferences(request, call),
});

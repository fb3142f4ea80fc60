import { defineReader } from "../tool.ts";
import { fitRows } from "./fit-rows.ts";
import { readInput, readOutput } from "./note-fields.ts";

export const vaultRead = defineReader({
  name: "vault_read",
  group: "notes",
  core: true,
  topics: ["read"],
  description:
    "Read a note or text file, with its tags, frontmatter and the version that edits take as ifMatch. For a part, give targetType and target (a heading label or path, block id or property key), or startLine and endLine. links adds links and backlinks. render fills in embeds and queries, as for a dashboard.",
  help: [
    "A whole read gives the exact text. `tags` holds those of the properties first, without `#`. Times are milliseconds, and `ctime` is creation. Broken YAML gives no properties and a `frontmatterError`.",
    'A targeted read answers in `result`. A heading is a path such as `["Plan", "Steps"]`, or any ending of it or label that fits one heading; `null` is the whole body. `scope` is `content` (the default), `marker` (the label, id or key) or `markerAndContent`.',
    "Heading levels in `result` are relative: in `content` a direct child reads as `#`, and in `markerAndContent` the heading itself does.",
    "Lines count from 1 and include both ends; `startLine: -20` reads the last twenty. Use lines or a target for a note that is too long for one answer. `maxBytes` raises the limit on the file's size from 4 MiB up to 64 MiB.",
    "`render: true` shows a note, a section, a block or some lines as the owner sees them, in `rendered`: embedded notes, sections and blocks are filled in, and `dataview`, `tasks`, `query` and `base` blocks, embedded bases and inline queries become tables, lists and values. It gives no `content` and no `version`: read without it before you edit. Whatever is cut or cannot run, such as `dataviewjs`, stays as source, and `warnings` names it with its note and lines.",
    "If a rendering is too long for one answer, each query shows fewer rows, with its total, so that all of the note is seen. `maxRows` sets that number yourself.",
  ],
  examples: [
    { path: "Home.md", links: true },
    { path: "Projects/Compost bays.md", targetType: "heading", target: ["Plan", "Steps"] },
    { path: "Projects/Compost bays.md", targetType: "frontmatter", target: "status" },
    { path: "Home.md", startLine: -5 },
    { path: "Home.md", render: true },
  ],
  input: readInput,
  output: readOutput,
  run: (vault, request, call) =>
    request.render && !request.maxRows
      ? fitRows((maxRows) => vault.read({ maxRows, ...request, render: true }, call), call.resultBound)
      : vault.read(request, call),
});

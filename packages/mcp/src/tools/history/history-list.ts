import * as v from "valibot";
import { optionalString, pageInput, pageOutput, strings } from "../fields.ts";
import { defineReader } from "../tool.ts";

export const historyList = defineReader({
  name: "history_list",
  group: "backup",
  description:
    "List past changes and snapshots, newest first. path keeps those of a file or folder; id gives one change's diff.",
  help: [
    "History holds the changes that this server made, also before a restart; edits by other programs are not in it. The changeId of a receipt is an id here. A page has 20 changes, and a change to many files shows its first paths and totalPaths.",
    "A restore is listed like any other change. A change that was undone whole has that restore's id as `undoneBy`: pass over both to find the last changes that still stand.",
    "The oldest changes are pruned by age and by total size. Snapshots stay until a person prunes them.",
  ],
  topics: ["write"],
  examples: [{}, { path: "Home.md", limit: 5 }],
  input: { path: optionalString, id: optionalString, ...pageInput },
  output: {
    changes: v.array(
      v.object({
        id: v.string(),
        time: v.string(),
        tool: v.string(),
        paths: strings,
        totalPaths: v.optional(v.number()),
        label: optionalString,
        undoneBy: optionalString,
      }),
    ),
    diff: optionalString,
    ...pageOutput,
  },
  run: (vault, args, call) => vault.listHistory(args, call),
});

import * as v from "valibot";
import { problem, strings } from "../fields.ts";
import { defineReader } from "../tool.ts";

export const mastervaultOrient = defineReader({
  name: "mastervault_orient",
  group: "protocol",
  description:
    "Call first in a MasterVault: reads _orientation.md, CLEO_global_filter.md, CLEO_context.md and the notes that the first links to, and says whether the context is stale.",
  help: [
    "`missing` names the protocol files that do not exist, and `skipped` any file that exists but was not read. `context_file_status` is null without `CLEO_context.md`, which is stale once it is 14 days old.",
  ],
  examples: [{}],
  input: {},
  output: {
    files: v.array(v.object({ path: v.string(), content: v.string() })),
    missing: strings,
    context_file_status: v.nullable(v.object({ mtime: v.number(), age_days: v.number(), stale: v.boolean() })),
    skipped: v.optional(v.array(problem)),
  },
  run: (vault, _args, call) => vault.orient({}, call),
});

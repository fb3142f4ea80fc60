import * as v from "valibot";
import { optionalString, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const historySnapshot = defineWriter({
  name: "history_snapshot",
  group: "backup",
  description:
    "Save files or folders as they are now, under a changeId to restore later. Changes made here can be undone without it.",
  help: [
    'The vault itself does not change. A folder stands for the files in it, and "" for the whole vault. Restoring the snapshot writes these bytes back over any later edits, and leaves newer files alone.',
  ],
  topics: ["write"],
  examples: [{ paths: ["Home.md"], label: "Before tidying up" }],
  input: { paths: v.pipe(strings, v.minLength(1)), label: optionalString },
  output: {},
  destructive: false,
  idempotent: false,
  operation: (args) => ({ type: "snapshot", ...args }),
});

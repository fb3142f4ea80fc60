import * as v from "valibot";
import { optionalString, replacementsInput } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const vaultReplaceText = defineWriter({
  name: "vault_replace_text",
  group: "notes",
  topics: ["write"],
  description:
    "Change a few words or lines of a file, with no version needed. Each find is literal and must occur exactly count times (default 1), or nothing changes.",
  help: [
    "Replacements apply in order, each to the result of those before it. Neither side is a pattern. In a note with CRLF or CR line endings, `\\n` stands for them.",
    "A wrong count is `match_count`, with the lines of the matches: add text around `find`, or set `count`. This tool can repair broken YAML, and refuses to break valid YAML.",
  ],
  examples: [{ path: "Home.md", replacements: [{ find: "twelve beds", replace: "fourteen beds" }] }],
  destructive: true,
  idempotent: false,
  input: {
    path: v.string(),
    replacements: replacementsInput,
    ifMatch: optionalString,
  },
  output: {},
  operation: (args) => ({ type: "replaceText", ...args }),
});

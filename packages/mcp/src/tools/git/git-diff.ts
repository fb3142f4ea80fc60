import * as v from "valibot";
import { optionalBoolean, optionalString, scanOutput, strings } from "../fields.ts";
import { defineReader } from "../tool.ts";
import { gitInput, gitOutput } from "./git-fields.ts";

export const gitDiff = defineReader({
  name: "git_diff",
  group: "git",
  description:
    "Show unstaged changes to the vault's tracked files as a unified diff, or with `staged` the staged ones. `path` narrows it to a file or folder.",
  help: [
    "A page holds 50 files, and untracked files are not among them. A very long diff is cut at the end of a line, and `note` says so.",
    "Outside a repository the answer is `{repository: false}`.",
  ],
  examples: [{}, { path: "Home.md", staged: true }],
  input: { ...gitInput, staged: optionalBoolean },
  output: {
    ...gitOutput,
    ...scanOutput,
    total: v.optional(v.number()),
    files: v.optional(strings),
    diff: optionalString,
  },
  run: (vault, request, call) => vault.readGitDiff(request, call),
});

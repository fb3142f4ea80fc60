import * as v from "valibot";
import { strings } from "../fields.ts";
import { defineReader } from "../tool.ts";
import { gitInput, gitOutput } from "./git-fields.ts";

const commit = v.object({
  hash: v.string(),
  date: v.string(),
  author: v.string(),
  subject: v.string(),
  changed: v.number(),
  files: strings,
});

export const gitLog = defineReader({
  name: "git_log",
  group: "git",
  description: "List the git commits that changed the vault, or the file or folder at `path`, newest first.",
  help: [
    "A page holds 20 commits. `changed` counts a commit's files and `files` names the first five. `path` may name a file that has been deleted; renames are not followed, and merge commits are left out.",
    "Outside a repository the answer is `{repository: false}`.",
  ],
  examples: [{ path: "Home.md", limit: 5 }],
  input: gitInput,
  output: { ...gitOutput, commits: v.optional(v.array(commit)) },
  run: (vault, request, call) => vault.readGitLog(request, call),
});

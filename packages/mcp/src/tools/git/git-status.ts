import * as v from "valibot";
import { optionalBoolean, optionalString, scanOutput } from "../fields.ts";
import { defineReader } from "../tool.ts";
import { gitInput, gitOutput } from "./git-fields.ts";

const file = v.object({ path: v.string(), from: optionalString, staged: optionalString, unstaged: optionalString });

export const gitStatus = defineReader({
  name: "git_status",
  group: "git",
  description: "List the vault's staged, unstaged and untracked files in git, or those under `path`.",
  help: [
    "Each file has `staged`, `unstaged` or both: added, modified, deleted, renamed (with `from`), type_changed, untracked or conflicted. `branch` is null when none is checked out. A page holds 100 files.",
    "Outside a repository the answer is `{repository: false}`.",
  ],
  examples: [{}, { path: "Projects" }],
  input: gitInput,
  output: {
    ...gitOutput,
    ...scanOutput,
    branch: v.optional(v.nullable(v.string())),
    clean: optionalBoolean,
    total: v.optional(v.number()),
    files: v.optional(v.array(file)),
  },
  run: (vault, request, call) => vault.readGitStatus(request, call),
});

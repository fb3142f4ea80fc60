import { VaultError } from "@vault/core";
import * as v from "valibot";
import { optionalBoolean, optionalString, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const historyRestore = defineWriter({
  name: "history_restore",
  group: "backup",
  description:
    "Undo a change, or bring back a snapshot, by its changeId. ids undoes several changes as one. path restores one file or folder. A file edited since needs overwrite.",
  help: [
    "Edited, moved and trashed files go back to how they were, and files that the change created go to the trash. The restore is a change of its own, so it can be undone too.",
    "`ids` takes the place of `id`, in any order: the newest is undone first, and all or none are. It takes no snapshot.",
    "If any file differs from how the change left it, nothing is restored unless overwrite is true. A snapshot always overwrites. A file that only moved goes back with its later edits. A permanent delete cannot be undone.",
  ],
  topics: ["write"],
  examples: [{ id: "<changeId>" }],
  input: { id: optionalString, ids: v.optional(strings), path: optionalString, overwrite: optionalBoolean },
  output: { restored: v.string(), undone: strings },
  destructive: true,
  idempotent: false,
  operation: ({ id, ids, ...options }) => {
    if (id !== undefined && !ids) return { type: "restore", id, ...options };
    if (id === undefined && ids) return { type: "restoreMany", ids, ...options };
    throw new VaultError("input.invalid", 'Give either "id" or "ids".', { argument: "id" });
  },
});

import * as v from "valibot";
import { optionalBoolean, optionalString, problem } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const vaultDelete = defineWriter({
  name: "vault_delete",
  group: "notes",
  core: true,
  topics: ["files"],
  destructive: true,
  idempotent: false,
  description:
    'Move one file to the vault\'s .trash, and warn of links left dangling. permanent deletes it and its history for good. Also removes an empty folder. unusedImages trashes every image that nothing uses in the folder at path ("" is all).',
  help: [
    "The file goes to `.trash/<unique>/<name>`, given as `trashPath`; if that fails, nothing is deleted. `ifMatch` is optional.",
    "A folder must be empty, of dot-files too. It is removed, with `folder: true` in the result, and an undo brings it back. In a batch, earlier steps may empty it.",
    "Links are not changed. The warning `dangling_links` counts those that now lead nowhere, and `redirected_links` those that now open another file of the same name. `dangling_references` names a file that shows it in HTML, an admonition, a property or a query. Use `dryRun` to see the warnings first.",
    "`unusedImages` looks in the folder and below it, and counts links, HTML, properties and queries from the whole vault. An image whose name occurs in any text file, or that is locked or not downloaded, stays and is listed in `kept`. If a note cannot be read, nothing is deleted. While the result has `remaining`, call again.",
    "To show the user those images first, run vault_audit with `unused_attachments`. A dry run's diff holds their bytes, and is long.",
    "A permanent delete cannot be undone or be part of a batch, and the server may have turned it off.",
  ],
  examples: [{ path: "Inbox/Free wood chips.md" }, { path: "Attachments", unusedImages: true }],
  input: { path: v.string(), permanent: optionalBoolean, ifMatch: optionalString, unusedImages: optionalBoolean },
  output: {
    path: v.string(),
    permanent: v.boolean(),
    trashPath: optionalString,
    folder: optionalBoolean,
    kept: v.optional(v.array(problem)),
    totalKept: v.optional(v.number()),
    remaining: v.optional(v.number()),
  },
  operation: (request) => ({ type: "delete", ...request }),
});

import * as v from "valibot";
import {
  count,
  optionalBoolean,
  optionalPageOutput,
  optionalString,
  pageInput,
  scanOutput,
  strings,
} from "../fields.ts";
import { defineReader } from "../tool.ts";
import { statOutput } from "./note-fields.ts";

export const vaultList = defineReader({
  name: "vault_list",
  group: "notes",
  core: true,
  topics: ["read", "files"],
  description:
    'List a folder (default: the root), 500 names a page, relative to it. Folders end in "/". detail adds sizes, times and MIME types.',
  help: [
    "Empty folders are listed too. `recursive` adds everything below, and `kind` keeps one kind of entry; an attachment is any file that is not a note, base or canvas. `modified` sorts the newest first and `size` the largest.",
    "`total` and `nextOffset` appear only when the listing is paged. With `maxEntries`, a longer listing is an error.",
  ],
  examples: [{}, { path: "Projects", detail: true }, { recursive: true, kind: "note", sort: "modified", limit: 10 }],
  input: {
    path: optionalString,
    recursive: optionalBoolean,
    kind: v.optional(v.picklist(["note", "attachment", "base", "canvas", "folder"])),
    sort: v.optional(v.picklist(["name", "modified", "size", "folders-first"])),
    detail: optionalBoolean,
    ...pageInput,
    maxEntries: v.optional(count(1)),
  },
  output: {
    files: strings,
    entries: v.optional(v.array(v.object({ name: v.string(), ...statOutput, mimeType: optionalString }))),
    ...optionalPageOutput,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.list(request, call),
});

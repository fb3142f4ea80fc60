import * as v from "valibot";
import { anyObject, count, optionalBoolean, optionalString, strings } from "../fields.ts";
import { defineReader } from "../tool.ts";

export const vaultGetDocumentMap = defineReader({
  name: "vault_get_document_map",
  group: "notes",
  core: true,
  topics: ["read", "patch"],
  description:
    "Outline a note: its version, nested headings, block ids and property keys. detail adds levels and lines.",
  help: [
    "The keys on the way to a heading are its path. A repeated heading or block id has a suffix, as in `Log (#2)`: copy it exactly.",
    "`detail` adds `outline`, in document order, with each section's first and last line. With `maxHeadings`, a note that has more is an error.",
  ],
  examples: [{ path: "Projects/Compost bays.md", detail: true }],
  input: {
    path: v.string(),
    detail: optionalBoolean,
    maxBytes: v.optional(count(1)),
    maxHeadings: v.optional(count(1)),
  },
  output: {
    path: v.string(),
    version: v.string(),
    headings: anyObject,
    blocks: strings,
    frontmatterFields: strings,
    frontmatterError: optionalString,
    outline: v.optional(v.array(v.object({ path: strings, level: v.number(), line: v.number(), endLine: v.number() }))),
  },
  run: (vault, request, call) => vault.readMap(request, call),
});

import type { Operation } from "@vault/core";
import * as v from "valibot";
import { anyObject, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";
import { SELECTION_HELP, selectionInput, selectionOutput } from "./note-selection.ts";

export const propertyEdit = defineWriter({
  name: "property_edit",
  group: "frontmatter",
  topics: ["write"],
  destructive: true,
  idempotent: false,
  description:
    "Edit the properties of one note or many, with no version needed: those in paths, or all that match a search query such as tag:x or [key]. set {key: value}, unset [key], add and remove {key: [list members]}, rename {old: new}. For tags, use tag_edit.",
  help: [
    SELECTION_HELP,
    'The order is `rename`, `unset`, `set`, `remove`, `add`. A key also finds a property that differs only in case. To rename a property everywhere, use the query `["old"]`. A rename onto a key that the note has is refused.',
    "`add` creates the list if needed, turns a single value into a list, and adds no member twice. Write a link as the string `[[Note]]`, and a date as `2031-04-02`.",
  ],
  examples: [
    { paths: ["Home.md"], set: { reviewed: "2031-04-02" }, add: { aliases: ["Start"] } },
    { query: '["status"]', rename: { status: "stage" } },
  ],
  input: {
    ...selectionInput,
    set: v.optional(anyObject),
    unset: v.optional(strings),
    add: v.optional(anyObject),
    remove: v.optional(anyObject),
    rename: v.optional(v.record(v.string(), v.string())),
  },
  output: selectionOutput,
  operation: (request) => ({ type: "editProperties", ...request }) as Operation,
});

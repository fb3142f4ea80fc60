import type { JsonValue } from "@vault/core";
import * as v from "valibot";
import { optionalBoolean, optionalString, repairOutput } from "../fields.ts";
import { defineWriter } from "../tool.ts";
import { address, optionalInteger, targetType } from "./note-fields.ts";

const place = v.union([
  v.picklist(["first", "last"]),
  v.strictObject({ before: address }),
  v.strictObject({ after: address }),
]);

const NOTE = { path: "Projects/Compost bays.md", ifMatch: "<version>" };

export const vaultPatch = defineWriter({
  name: "vault_patch",
  group: "notes",
  core: true,
  topics: ["patch"],
  description:
    'Edit one section, block or property of a note; ifMatch is the version from a read. target: a heading label or path (null: the body), block id or property key. Give content for text, where "#" is a child of the heading; value for a property or table rows. Scope marker renames; parent moves to destination. within: -1 with append "\\n- x" continues a list. For properties, property_edit is simpler.',
  help: [
    'A heading `target` is a path such as `["Plan", "Steps"]`, any ending of it or label that fits one heading, or `null` for the body. Except for `delete`, give exactly one of `content`, `value` and `destination`.',
    "Heading, scope `content` (the default): all below the heading line. `replace` swaps subsections too, and warns if any go; `append` adds a block after the last subsection; `delete` empties the section. Scope `marker`: the label; `delete` removes only the heading line. Scope `markerAndContent`: the whole section; `prepend` and `append` add a sibling.",
    "What closes a section is not its content, so it is not read and it stays: a Kanban board's settings, and footnote and link definitions that are used elsewhere.",
    "Levels are relative: `#` is a direct child in `content`, and the target's own level in `markerAndContent`. Blank lines around the text are supplied, so leave them out.",
    'To move a section, use scope `parent`, `replace` and `destination: {parent, place}`. `place` is `"first"`, `"last"`, `{"before": path}` or `{"after": path}`.',
    "`within` picks one of the section's own blocks, from 0 or from -1 backwards. `content` is then spliced in literally; with scope `markerAndContent` it becomes a new block beside that one.",
    "Block: `content` is the text, and the id stays; `marker` renames or removes the id; `markerAndContent` swaps or removes both, or adds a block beside it. A table takes its body rows as `value`, in arrays of strings.",
    "Frontmatter: `replace` sets `value`; `prepend` and `append` join lists, objects or strings; `delete` leaves the key empty, or with scope `markerAndContent` removes it. Scope `marker` renames the key to `content`.",
    "`createTargetIfMissing` creates the heading, block or key. `rejectIfContentPreexists` refuses to add text that the target already holds. When a heading or block id is renamed, `updateLinks` repairs the links to it; without it, a warning counts those that break.",
  ],
  examples: [
    { ...NOTE, targetType: "heading", target: "Notes", operation: "append", content: "Turn the heap monthly." },
    { ...NOTE, targetType: "heading", target: "Steps", within: -1, operation: "append", content: "\n- [ ] Fit a lid" },
    { ...NOTE, targetType: "block", target: "materials", operation: "append", value: [["Hinges", "4", "12"]] },
    { ...NOTE, targetType: "frontmatter", target: "status", operation: "replace", value: "done" },
    {
      ...NOTE,
      targetType: "heading",
      target: "Goal",
      scope: "marker",
      operation: "replace",
      content: "Aim",
      updateLinks: true,
    },
  ],
  destructive: true,
  idempotent: false,
  input: {
    path: v.string(),
    ifMatch: optionalString,
    targetType,
    target: address,
    operation: v.picklist(["replace", "prepend", "append", "delete"]),
    scope: v.optional(v.picklist(["content", "marker", "markerAndContent", "parent"])),
    content: optionalString,
    value: v.optional(v.unknown()),
    destination: v.optional(v.strictObject({ parent: address, place })),
    within: optionalInteger,
    createTargetIfMissing: optionalBoolean,
    rejectIfContentPreexists: optionalBoolean,
    updateLinks: optionalBoolean,
  },
  output: repairOutput,
  operation: ({ value, ...args }) => ({ type: "patch", ...args, value: value as JsonValue }),
});

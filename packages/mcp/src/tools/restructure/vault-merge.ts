import * as v from "valibot";
import { optionalString, repairOutput, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const vaultMerge = defineWriter({
  name: "vault_merge",
  group: "notes",
  topics: ["files"],
  destructive: true,
  idempotent: false,
  description: "Add the note at path to another and trash it. Properties and links follow.",
  help: [
    "The text goes to the end of `into`, or under `heading`, which is a text or a path of headings. A heading that `into` lacks is added at its end; write `### Name` to choose the level. The added headings are lowered to stand below it, and links to the whole note lead to it. `ifMatch` is optional, and is the version of `path`.",
    "Without `heading`, a note that is mostly a copy of `into` adds only the blocks and list items that differ, each at its place, and the warning `copy_joined` says so. An edited block then stands there in both versions. Otherwise all text is added, and `repeated_text` warns if most of it is now there twice.",
    "Lists in properties are joined, and the old name becomes an alias. Where single values differ, `into` keeps its own and the warning `properties_dropped` names the other. Broken frontmatter in either note is refused.",
    "Added names that collide are changed: `^a` to `^a-2`, `[^1]` to `[^1-2]`, and a heading `Care` to `Care (Old name)`. Every link to either note still reaches the same text, but for the files in `notUpdated`, such as locked notes and queries.",
  ],
  examples: [{ path: "Inbox/Slugs in bed 6.md", into: "Plants/Runner bean.md", heading: "Slugs" }],
  input: {
    path: v.string(),
    into: v.string(),
    heading: v.optional(v.union([v.string(), strings])),
    ifMatch: optionalString,
  },
  output: { into: v.string(), trashPath: v.string(), ...repairOutput },
  operation: (request) => ({ type: "merge", ...request }),
});

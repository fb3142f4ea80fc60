import { defineWriter } from "../tool.ts";
import { textInput } from "./note-fields.ts";

export const vaultAppend = defineWriter({
  name: "vault_append",
  group: "notes",
  core: true,
  topics: ["write"],
  description:
    "Add text on a new line at the end of a file, or create the file. An existing one needs ifMatch, the version from a read. Under a heading, use vault_patch.",
  help: [
    "An existing file that does not end in a line ending gets one first. `content` is then added exactly, with nothing after it.",
    "In a note that ends in footnote or link definitions, or in a Kanban board's settings, the content goes above those, on lines of its own.",
  ],
  examples: [{ path: "Projects/Seed library.md", content: "- [ ] Label the drawer\n", ifMatch: "<version>" }],
  destructive: false,
  idempotent: false,
  input: textInput,
  output: {},
  operation: (args) => ({ type: "append", ...args }),
});

import { defineWriter } from "../tool.ts";
import { textInput } from "./note-fields.ts";

export const vaultWrite = defineWriter({
  name: "vault_write",
  group: "notes",
  core: true,
  topics: ["write"],
  description: "Create a text file, or replace all of one. Replacing needs ifMatch, the version from a read.",
  help: [
    "`content` is written exactly, and missing folders are created. A new file takes no `ifMatch`. If the file has changed since the read, the call fails with `version_conflict`: read it again.",
    "Frontmatter that is not valid YAML is written, with a warning.",
  ],
  examples: [
    { path: "Inbox/Bird boxes.md", content: "# Bird boxes\n\nTwo for the north fence.\n" },
    { path: "Inbox/Open day idea.md", content: "Moved to September.\n", ifMatch: "<version>" },
  ],
  destructive: true,
  idempotent: true,
  input: textInput,
  output: {},
  operation: (args) => ({ type: "write", ...args }),
});

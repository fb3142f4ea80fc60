import * as v from "valibot";
import { optionalString } from "../fields.ts";
import { defineStaging } from "../tool.ts";
import { proposalsOf, provenanceInput, stagedOutput } from "./proposal-fields.ts";

export const proposeNewNote = defineStaging({
  name: "propose_new_note",
  group: "proposals",
  topics: ["write"],
  description:
    "Stage a new note at a free .md path for a person to apply; the vault is not changed. Give the source of the facts.",
  help: [
    "The note gets the properties `status` (provisional by default), `confidence` (low), `updated` (today), `source` and `supersedes` (none), then `title` as its heading, then `body`. Without a title, the file's name is the heading, unless the body begins with one.",
  ],
  examples: [{ path: "Plants/Leek.md", source: "The seed packet", body: "Sow thinly in March." }],
  input: {
    path: v.string(),
    title: optionalString,
    body: optionalString,
    status: optionalString,
    confidence: optionalString,
    supersedes: optionalString,
    ...provenanceInput,
  },
  output: stagedOutput,
  readOnly: false,
  idempotent: false,
  run: (vault, request, context) => proposalsOf(vault, context).propose({ kind: "new", ...request }, context),
});

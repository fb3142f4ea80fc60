import * as v from "valibot";
import { optionalBoolean, optionalString, replacementsInput } from "../fields.ts";
import { defineStaging } from "../tool.ts";
import { proposalsOf, provenanceInput, stagedOutput } from "./proposal-fields.ts";

export const proposeEdit = defineStaging({
  name: "propose_edit",
  group: "proposals",
  topics: ["write"],
  description:
    "Stage an edit of an existing note for a person to apply; the vault is not changed. Give replacements or new_content, and the source of the facts.",
  help: [
    "Each `find` is literal, and must occur exactly `count` times (once by default). `new_content` replaces the whole note.",
    "An existing `updated` property becomes today, unless `bump_updated` is false. `supersedes` names another note that this one retires, and is set as a property.",
  ],
  examples: [
    {
      path: "Projects/Compost bays.md",
      source: "The timber yard's receipt",
      replacements: [{ find: "spent: 65", replace: "spent: 105" }],
    },
  ],
  input: {
    path: v.string(),
    replacements: v.optional(replacementsInput),
    new_content: optionalString,
    bump_updated: optionalBoolean,
    supersedes: optionalString,
    ...provenanceInput,
  },
  output: stagedOutput,
  readOnly: false,
  idempotent: false,
  run: (vault, { new_content: content, bump_updated: bumpUpdated, ...request }, context) =>
    proposalsOf(vault, context).propose({ kind: "edit", content, bumpUpdated, ...request }, context),
});

import * as v from "valibot";
import { optionalString } from "../fields.ts";
import { defineStaging } from "../tool.ts";
import { proposalsOf, statusOutput } from "./proposal-fields.ts";

export const discardProposal = defineStaging({
  name: "discard_proposal",
  group: "proposals",
  topics: ["write"],
  description: "Mark a proposal as discarded. Nothing is removed.",
  help: ["The mark is a `.discarded` file in the proposal's folder, which holds the time and the `reason`."],
  examples: [{ id: "<id>", reason: "The receipt was for another project" }],
  input: { id: v.string(), reason: optionalString },
  output: { id: v.string(), status: statusOutput },
  readOnly: false,
  idempotent: true,
  async run(vault, { id, reason }, context) {
    await proposalsOf(vault, context).discard(id, reason);
    return { id, status: "discarded" };
  },
});

import * as v from "valibot";
import { anyObject } from "../fields.ts";
import { defineStaging } from "../tool.ts";
import { proposalsOf, statusOutput } from "./proposal-fields.ts";

export const readProposal = defineStaging({
  name: "read_proposal",
  group: "proposals",
  topics: ["write"],
  description: "Read a proposal's status, manifest, summary and diff.",
  help: ["The summary holds the commands for the person who decides, such as `vault-mcp proposals apply ID`."],
  examples: [{ id: "<id>" }],
  input: { id: v.string() },
  output: { id: v.string(), status: statusOutput, manifest: anyObject, summary: v.string(), diff: v.string() },
  readOnly: true,
  idempotent: true,
  run: (vault, { id }, context) => proposalsOf(vault, context).read(id),
});

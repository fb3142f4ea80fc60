import { writerCallsInput } from "../batch/writer-calls.ts";
import { defineStaging } from "../tool.ts";
import { proposalsOf, provenanceInput, stagedOutput } from "./proposal-fields.ts";

export const proposeBatch = defineStaging({
  name: "propose_batch",
  group: "proposals",
  topics: ["write"],
  description:
    "Stage several changes as one proposal, such as moves that keep links, deletions, and property or tag edits; the vault is not changed.",
  help: [
    "The schema of `operations` lists the tools that can be steps. A step is {tool, arguments}, and sees the steps before it. `ifMatch` is a file's version as it is now. A deleted file is a deletion in the diff. The person can take some files and leave others, but a move and its link repairs go together.",
  ],
  examples: [
    {
      source: "The spring meeting",
      operations: [
        { tool: "vault_move", arguments: { path: "Projects/Rain tank.md", destination: "Projects/Water butt.md" } },
      ],
    },
  ],
  input: { operations: writerCallsInput, ...provenanceInput },
  output: stagedOutput,
  readOnly: false,
  idempotent: false,
  run: (vault, { operations, ...provenance }, context) =>
    proposalsOf(vault, context).propose(
      { kind: "batch", operations: context.toOperations(operations), ...provenance },
      context,
    ),
});

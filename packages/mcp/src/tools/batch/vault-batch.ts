import * as v from "valibot";
import { defineWriter } from "../tool.ts";
import { writerCallsInput } from "./writer-calls.ts";

export const vaultBatch = defineWriter({
  name: "vault_batch",
  group: "batch",
  description:
    "Run several writing tools (not those of history) as one change, all or nothing. Each step sees the earlier ones; ifMatch is a file's version before the batch.",
  help: [
    "A step is {tool, arguments}, with the arguments that the tool takes alone. Give `dryRun` and `vault` to the batch, not to a step. A batch holds no other batch, no history tool and no permanent deletion.",
    "`ifMatch` always means the version before the batch. Leave it out for a file that an earlier step created or has checked by its own `ifMatch`.",
    "When a step fails, the error names it and nothing has changed. The whole batch has one `changeId`.",
  ],
  topics: ["write"],
  examples: [
    {
      operations: [
        { tool: "vault_write", arguments: { path: "Inbox/Packing list.md", content: "# Packing list\n" } },
        { tool: "vault_append", arguments: { path: "Inbox/Packing list.md", content: "- [ ] Tide table\n" } },
      ],
    },
  ],
  input: { operations: writerCallsInput },
  output: { steps: v.array(v.object({ step: v.number() })), moreSteps: v.number() },
  destructive: true,
  idempotent: false,
  operation: ({ operations }, context) => ({ type: "batch", operations: context.toOperations(operations) }),
});

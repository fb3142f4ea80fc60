import * as v from "valibot";
import { pageInput, pageOutput } from "../fields.ts";
import { defineStaging } from "../tool.ts";
import { proposalsOf, statusOutput } from "./proposal-fields.ts";

export const listProposals = defineStaging({
  name: "list_proposals",
  group: "proposals",
  topics: ["write"],
  description: "List proposals, newest first, each as proposed, discarded, applied or stale.",
  help: [
    "The vault's bytes decide: `applied` means that they are the proposed ones, and `stale` that they are neither those nor the old ones. A stale proposal no longer applies; propose it again.",
    "A person can decide file by file, and `counts` then tells how many files are in each state. The proposal is `proposed` while some are pending and none has drifted, and `discarded` once all are decided and any was turned down.",
  ],
  examples: [{}],
  input: pageInput,
  output: {
    proposals: v.array(
      v.object({
        id: v.string(),
        kind: v.string(),
        status: statusOutput,
        target: v.string(),
        source: v.string(),
        counts: v.optional(
          v.object({ pending: v.number(), applied: v.number(), discarded: v.number(), drifted: v.number() }),
        ),
      }),
    ),
    ...pageOutput,
  },
  readOnly: true,
  idempotent: true,
  run: (vault, request, context) => proposalsOf(vault, context).list(request),
});

import * as v from "valibot";
import { anyObject } from "../fields.ts";
import { defineReader } from "../tool.ts";
import { fitRows } from "./fit-rows.ts";
import { readInput, readOutput } from "./note-fields.ts";

const error = v.object({ code: v.string(), message: v.string(), details: anyObject });

export const vaultReadMany = defineReader({
  name: "vault_read_many",
  group: "batch",
  topics: ["read"],
  description: "Read up to 50 notes, or parts of them, in order. A read that fails gives its error in its place.",
  help: ["Each entry of `reads` takes the arguments of vault_read, and gives the same result."],
  examples: [
    { reads: [{ path: "Home.md" }, { path: "Projects/Rain tank.md", targetType: "heading", target: "Goal" }] },
  ],
  input: { reads: v.array(v.strictObject(readInput)) },
  output: { results: v.array(v.object({ ...readOutput, error: v.optional(error) })) },
  run: (vault, { reads }, call) => {
    const readAll = (maxRows?: number) => vault.readMany({ reads: reads.map((read) => ({ maxRows, ...read })) }, call);
    return reads.some(({ render }) => render) ? fitRows(readAll, call.resultBound) : readAll();
  },
});

import * as v from "valibot";
import { defineReader } from "../tool.ts";

export const mastervaultGetConfidenceSummary = defineReader({
  name: "mastervault_get_confidence_summary",
  group: "protocol",
  description: "Reads _Meta/Confidence Summary.md, the record of how well past proposals were calibrated.",
  help: ["Without that file, `exists` is false and `content` is null."],
  examples: [{}],
  input: {},
  output: { exists: v.boolean(), content: v.nullable(v.string()) },
  run: (vault) => vault.readConfidenceSummary(),
});

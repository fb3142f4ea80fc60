import type { Tool } from "../tool.ts";
import { mastervaultGetConfidenceSummary } from "./mastervault-get-confidence-summary.ts";
import { mastervaultLogDecision } from "./mastervault-log-decision.ts";
import { mastervaultOrient } from "./mastervault-orient.ts";
import { mastervaultStageDelete } from "./mastervault-stage-delete.ts";

export const protocolTools: Tool[] = [
  mastervaultOrient,
  mastervaultGetConfidenceSummary,
  mastervaultLogDecision,
  mastervaultStageDelete,
];

import * as v from "valibot";
import type { ToolListing } from "../protocol.ts";
import { hasStructure, type OutputForm } from "../results/present-result.ts";
import type { Mentions } from "../tools/mentions.ts";
import { isReadOnly, type Tool } from "../tools/tool.ts";
import { toClientSchema } from "./json-schema.ts";
import { inputOf, outputOf } from "./tool-schemas.ts";

interface Listed {
  readonly vaultNames: readonly string[];
  readonly mentions: Mentions;
  readonly output: OutputForm;
}

export function listTool(tool: Tool, { vaultNames, mentions, output }: Listed): ToolListing {
  const input = inputOf(tool);
  if (vaultNames.length > 1) input.vault = v.optional(v.picklist(vaultNames));
  return {
    name: tool.name,
    description: mentions.trim(tool.description),
    inputSchema: toClientSchema(v.strictObject(input)),
    ...(hasStructure(output) && { outputSchema: toClientSchema(outputOf(tool)) }),
    annotations: {
      readOnlyHint: isReadOnly(tool),
      destructiveHint: tool.needs === "writer" && tool.destructive,
      idempotentHint: tool.needs === "reader" || tool.idempotent,
      openWorldHint: tool.needs === "reader" && tool.openWorld === true,
    },
  };
}

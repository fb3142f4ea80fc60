import * as v from "valibot";
import type { ToolListing } from "../protocol.ts";
import { hasStructure } from "../results/present-result.ts";
import type { Setup } from "../server/setup.ts";
import { isReadOnly, type Tool } from "../tools/tool.ts";
import { toClientSchema } from "./json-schema.ts";
import { inputOf, outputOf } from "./tool-schemas.ts";

export function listTool(tool: Tool, { vaults, mentions, output }: Setup): ToolListing {
  const input = inputOf(tool, vaults.several);
  if (vaults.several) input.vault = v.optional(v.picklist(vaults.names));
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

import * as v from "valibot";
import type { ToolListing } from "../protocol.ts";
import { hasStructure, type OutputForm } from "../results/presentation.ts";
import { takesWriterCalls, writerCallsInput } from "../tools/batch/writer-calls.ts";
import type { Mentions } from "../tools/mentions.ts";
import { isReadOnly, type Tool, type WriterTool } from "../tools/tool.ts";
import { toClientSchema } from "./json-schema.ts";
import { argumentNames, inputOf, outputOf } from "./tool-schemas.ts";

/** Every tool's schema repeats the vaults' names. Past this length they are left out; the help and errors still list them. */
const MOST_NAME_CHARS = 50;

interface Listed {
  readonly vaultNames: readonly string[];
  readonly batchWriters: readonly WriterTool[];
  readonly mentions: Mentions;
  readonly output: OutputForm;
}

export function listTool(tool: Tool, { vaultNames, batchWriters, mentions, output }: Listed): ToolListing {
  const input = inputOf(tool, vaultNames.length > 1);
  if (input.vault && JSON.stringify(vaultNames).length <= MOST_NAME_CHARS)
    input.vault = v.optional(v.picklist(vaultNames));
  if (tool.needs === "staging" && takesWriterCalls(tool))
    input.operations = v.pipe(writerCallsInput, v.description(describeWriterCalls(batchWriters, mentions)));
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

/** In `propose` mode the writers are not listed as tools, so this text is the only place where a model learns of them. */
function describeWriterCalls(writers: readonly WriterTool[], mentions: Mentions): string {
  const lines = writers.map(
    ({ name, input, description }) => `${name} {${argumentNames(input)}}: ${mentions.trim(description)}`,
  );
  return ["The tools that can be steps. A step with wrong arguments is answered with examples.", ...lines].join("\n");
}

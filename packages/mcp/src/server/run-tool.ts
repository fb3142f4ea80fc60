import { type Call, VaultError, type WritableVault } from "@vault/core";
import { parseArguments } from "../arguments/parse-arguments.ts";
import type { ToolResult } from "../protocol.ts";
import { refuseCutText } from "../results/cut-marker.ts";
import { presentError, toVaultError } from "../results/present-error.ts";
import { isShownWhole, presentResult } from "../results/present-result.ts";
import type { Presentation } from "../results/presentation.ts";
import { inputOf } from "../schemas/tool-schemas.ts";
import { takesWriterCalls, toOperations } from "../tools/batch/writer-calls.ts";
import { pointToPdfRead } from "../tools/pdf/point-to-pdf-read.ts";
import { isReadOnly, type Tool, type ToolContext } from "../tools/tool.ts";
import type { Composition } from "./composition.ts";

/** Answers one call. `tool` is undefined if no tool of that name is offered. Every failure becomes an error result here. */
export async function runTool(
  tool: Tool | undefined,
  given: unknown,
  composition: Composition,
  call: Call,
  presentation: Presentation,
): Promise<ToolResult> {
  const started = performance.now();
  let failure: VaultError | undefined;
  try {
    if (!tool) throw unknownTool(composition);
    const args = parseArguments(inputOf(tool, composition.vaults.several), given);
    // Steps are checked as they become operations, so that the error names the step.
    if (!isReadOnly(tool) && !takesWriterCalls(tool)) refuseCutText(args);
    return presentResult(await handle(tool, args, composition, call, presentation), tool, args, presentation);
  } catch (error) {
    failure = toVaultError(pointToPdfRead(error, composition.offered));
    // A proposal's error may name writers: they are not offered as tools, but they can be its steps.
    const message = tool?.needs === "staging" ? failure.message : composition.mentions.trim(failure.message);
    return presentError({ ...failure, message }, presentation);
  } finally {
    composition.options.onCall?.({
      tool: tool?.name,
      milliseconds: performance.now() - started,
      errorCode: failure?.code,
      cause: failure?.code === "call.internal" ? failure.cause : undefined,
    });
  }
}

function handle(
  tool: Tool,
  { vault: name, ...args }: Record<string, unknown>,
  composition: Composition,
  call: Call,
  presentation: Presentation,
): Promise<object> {
  const { options, vaults } = composition;
  const context = createContext((name as string | undefined) ?? vaults.defaultName, composition, call, presentation);
  const vault = vaults.named(context.vaultName);
  if (tool.needs === "reader") return tool.run(vault, args, context);
  if (tool.needs === "staging") {
    if (options.mode !== "propose") throw unknownTool(composition);
    return tool.run(vault, args, { ...context, proposals: options.proposals });
  }
  const { dryRun, ...request } = args;
  const operation = tool.operation(request, context);
  if (dryRun) return vault.preview(operation, call);
  // The cast is safe: writers are offered in full mode only, and `ServedVaults` refuses that mode for a read-only vault.
  return (vault as WritableVault).apply(operation, { ...call, tool: tool.name });
}

function createContext(
  vaultName: string,
  { options, vaults, offered, mentions, batchWriters }: Composition,
  call: Call,
  presentation: Presentation,
): ToolContext {
  const context: ToolContext = {
    ...call,
    mode: options.mode,
    vaultName,
    vaultNames: vaults.names,
    severalVaults: vaults.several,
    linkProvider: options.linkProvider,
    offered,
    mentions,
    resultBound: { maxChars: presentation.maxSize, fits: (result) => isShownWhole(result, presentation) },
    batchWriters,
    toOperations: (steps) => toOperations(steps, context),
  };
  return context;
}

function unknownTool({ offered, options }: Composition): VaultError {
  const tools = offered.map((tool) => tool.name);
  const message =
    tools.length === 0
      ? "No tool is offered, because no vault is configured."
      : `This server, in ${options.mode} mode, offers no tool of that name. Choose from: ${tools.join(", ")}.`;
  return new VaultError("input.unknown_tool", message);
}

import { type JsonObject, LIMITS, VaultError } from "@vault/core";
import { isOptional } from "../arguments/schema-shape.ts";
import type { ToolResult } from "../protocol.ts";
import { type Tool, WithContent } from "../tools/tool.ts";
import { hasStructure, type OutputForm, type Presentation } from "./presentation.ts";
import { renderMarkdown } from "./render-markdown.ts";
import { resultText } from "./result-text.ts";

/** Room for the JSON-RPC envelope around a result. */
const ENVELOPE_BYTES = 128;

const rendererOf = (output: OutputForm) => (output === "markdown" ? renderMarkdown : JSON.stringify);

/** A result that is sent twice, as text and as a structure, must also fit on the wire: a character takes up to six bytes there. */
export function isShownWhole(result: object, { output, maxSize, sizeOf }: Presentation): boolean {
  return sizeOf(rendererOf(output)(result as JsonObject)) <= Math.min(maxSize, LIMITS.resultBytes.value / 12);
}

export function presentResult(
  answer: object,
  tool: Tool,
  args: Record<string, unknown>,
  { output, ...bound }: Presentation,
): ToolResult {
  const { result, content } = answer instanceof WithContent ? answer : { result: answer, content: [] };
  const presented: ToolResult = { content: [...content] };
  const hint = howToAskForLess(tool, args);
  if (hasStructure(output)) presented.structuredContent = { ...result };
  if (output !== "structured") {
    const render = rendererOf(output);
    const offset = "offset" in tool.input ? Number(args.offset ?? 0) : undefined;
    presented.content.unshift({ type: "text", text: resultText(result, { ...bound, render, hint, offset }) });
  }
  const bytes = Buffer.byteLength(JSON.stringify(presented)) + ENVELOPE_BYTES;
  const limit = LIMITS.resultBytes.value;
  if (bytes <= limit) return presented;
  const message = `The result is ${bytes} bytes, and at most ${limit} can be sent. ${hint}`;
  throw new VaultError("call.result_too_large", message, { bytes, limit });
}

function howToAskForLess({ input, needs }: Tool, args: Record<string, unknown>): string {
  if (needs === "writer") return "Preview fewer or smaller changes at a time.";
  if (args.render === true)
    return "Render less, with targetType and target, or with startLine and endLine, which count the lines of the source. Page through a long query with its own tool.";
  if (args.startLine !== undefined)
    return "Go on after endLine. A line that never fits needs the host to allow more characters.";
  if ("startLine" in input) return "Read it in parts, with startLine and endLine or with targetType and target.";
  if ("reads" in input) return "Ask for fewer notes, or for parts of them with startLine and endLine.";
  if ("offset" in input) return "Ask for a smaller limit, and page with offset.";
  const narrowing = ["topic", "scope", "directory", "path", "to", "limit"].filter(
    (name) => input[name] && isOptional(input[name]),
  );
  return narrowing.length > 0
    ? `Ask for less, by ${narrowing.join(" or ")}.`
    : "Ask for less at a time, or have the host allow more characters.";
}

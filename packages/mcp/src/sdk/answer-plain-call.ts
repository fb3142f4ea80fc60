import {
  CLIENT_INFO_META_KEY,
  classifyInboundRequest,
  type Implementation,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import * as v from "valibot";
import { type Handlers, SERVER_INFO } from "./create-sdk-server.ts";

/** The revision of the newer era whose results have the form given below. A later one is left to the SDK. */
const NEWER_REVISION = "2026-07-28";
const NEWER_FIELDS = { resultType: "complete", _meta: { [SERVER_INFO_META_KEY]: SERVER_INFO } };

const PLAIN_CALL = v.strictObject({
  jsonrpc: v.literal("2.0"),
  id: v.union([v.string(), v.number()]),
  method: v.literal("tools/call"),
  params: v.strictObject({
    name: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
    arguments: v.optional(v.unknown()),
    _meta: v.optional(v.looseObject({ progressToken: v.optional(v.never()) })),
  }),
});

type PlainCall = v.InferOutput<typeof PLAIN_CALL>;

/** Undefined if the headers are in any way unusual, or do not fit the call. */
function eraOf({ method: httpMethod, headers }: Request, body: PlainCall): "older" | "newer" | undefined {
  const header = (name: string) => headers.get(name) ?? undefined;
  const accepts = (type: string) => header("Accept")?.includes(type);
  if (httpMethod !== "POST" || header("Content-Type") !== "application/json") return undefined;
  if (!accepts("application/json") || !accepts("text/event-stream")) return undefined;
  const revision = header("MCP-Protocol-Version") ?? "";
  const { kind } = classifyInboundRequest({ httpMethod, protocolVersionHeader: revision, body });
  if (kind === "legacy") return SUPPORTED_PROTOCOL_VERSIONS.includes(revision) ? "older" : undefined;
  const namesCall = header("Mcp-Method") === body.method && header("Mcp-Name") === body.params.name;
  return kind === "modern" && revision === NEWER_REVISION && namesCall ? "newer" : undefined;
}

/**
 * Answers a well-formed call that wants no progress, as the SDK would. For each call the SDK builds a server and a
 * transport, which costs as much as a warm search. Undefined for any other request, which is the SDK's to answer or refuse.
 */
export function answerPlainCall(
  handlers: Handlers,
  request: Request,
  body: unknown,
  presumedClient: string | undefined,
): Promise<Response> | undefined {
  if (!v.is(PLAIN_CALL, body)) return undefined;
  const era = eraOf(request, body);
  if (!era) return undefined;
  const { name, arguments: args, _meta } = body.params;
  // Telling the era has checked this field's form.
  const introduced = era === "newer" ? (_meta?.[CLIENT_INFO_META_KEY] as Implementation | undefined) : undefined;
  return handlers
    .callTool(name, args, { signal: request.signal }, introduced?.name ?? presumedClient)
    .then((result) =>
      Response.json({ result: era === "newer" ? { ...result, ...NEWER_FIELDS } : result, jsonrpc: "2.0", id: body.id }),
    );
}

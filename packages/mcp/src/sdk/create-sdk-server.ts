import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type JSONRPCRequest,
  LATEST_PROTOCOL_VERSION,
  ProtocolError,
  ProtocolErrorCode,
  type Result,
  Server,
  type ServerContext,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import type { Call } from "@vault/core";
import * as v from "valibot";
import manifest from "../../package.json" with { type: "json" };
import type { ResourceContents, ToolListing, ToolResult } from "../protocol.ts";
import { toVaultError } from "../results/present-error.ts";

/** What answers the requests. `client` is the name that the client gave itself, if it gave one. */
export interface Handlers {
  listTools(client: string | undefined): ToolListing[];
  callTool(name: string, args: unknown, call: Call, client: string | undefined): Promise<ToolResult>;
  readonly readResource: ((uri: string) => Promise<ResourceContents>) | undefined;
}

type RequestHandler = (request: JSONRPCRequest, context: ServerContext) => Promise<Result>;

export const SERVER_INFO = { name: "vault-mcp", version: manifest.version };

// The parameters of the requests that open a session. A handler that is set without a schema makes the SDK build its
// own schemas for the whole protocol, which would delay the first answer.
const INITIALIZE = v.object({
  protocolVersion: v.string(),
  capabilities: v.object({}),
  clientInfo: v.object({ name: v.string(), version: v.string() }),
});
const LIST = v.object({ cursor: v.optional(v.string()) });
const CALL = v.object({ name: v.string(), arguments: v.optional(v.unknown()) });

const PROGRESS_INTERVAL_MS = 100;

/** The SDK uses a JSON Schema compiler only to check a client's answers, and this server asks no questions. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error("This server asks its clients nothing.");
  },
};

class SdkServer extends Server {
  /** The SDK's wrapper for a call would refuse arguments that come as JSON text or null, and copy each result to check it. */
  protected override _wrapHandler(method: string, handler: RequestHandler): RequestHandler {
    return method === "tools/call" ? handler : super._wrapHandler(method, handler);
  }
}

/** An SDK server for one connection or one HTTP request, of either protocol era. `presumed` names the client until it does. */
export function createSdkServer(handlers: Handlers, presumed?: string): Server {
  const { readResource } = handlers;
  const capabilities = { tools: {}, ...(readResource && { resources: {} }) };
  const server = new SdkServer(SERVER_INFO, { capabilities, jsonSchemaValidator: NO_VALIDATOR });
  // From revision 2026-07-28 on, each request names the client. Before it, only the handshake does.
  let introduced = presumed;
  const clientOf = ({ mcpReq }: ServerContext) => {
    const envelope: { [CLIENT_INFO_META_KEY]?: Implementation } = mcpReq.envelope ?? {};
    return envelope[CLIENT_INFO_META_KEY]?.name ?? introduced;
  };
  server.setRequestHandler("initialize", { params: INITIALIZE }, ({ protocolVersion: asked, clientInfo }) => {
    introduced = clientInfo.name;
    const protocolVersion = SUPPORTED_PROTOCOL_VERSIONS.includes(asked) ? asked : LATEST_PROTOCOL_VERSION;
    return { protocolVersion, capabilities, serverInfo: SERVER_INFO };
  });
  server.removeNotificationHandler("notifications/initialized");
  server.setRequestHandler("tools/list", { params: LIST }, (_, context) => ({
    tools: handlers.listTools(clientOf(context)),
  }));
  server.setRequestHandler("tools/call", { params: CALL }, (params, context) => {
    const call = { signal: context.mcpReq.signal, onProgress: reportProgress(context) };
    return handlers.callTool(params.name, params.arguments, call, clientOf(context));
  });
  if (readResource) serveResources(server, readResource);
  return server;
}

/** Sends progress to a client that asked for it. MCP wants it to rise, so each phase of a call counts on from the last. */
function reportProgress({ mcpReq }: ServerContext): Call["onProgress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let earlierPhases = 0;
  let lastDone = 0;
  let sent = { progress: -1, time: Number.NEGATIVE_INFINITY };
  return (done, total) => {
    if (done < lastDone) earlierPhases += lastDone;
    lastDone = done;
    const progress = earlierPhases + done;
    const time = performance.now();
    if (progress <= sent.progress || time - sent.time < PROGRESS_INTERVAL_MS) return;
    sent = { progress, time };
    const params = { progressToken, progress, total: earlierPhases + total };
    // A client that has gone is no reason to fail the work.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

function serveResources(server: Server, read: (uri: string) => Promise<ResourceContents>): void {
  server.setRequestHandler("resources/list", () => ({ resources: [] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    try {
      return { contents: [await read(uri)] };
    } catch (error) {
      const { code, message, details } = toVaultError(error);
      const number = code === "call.internal" ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
      throw new ProtocolError(number, `${code}: ${message}`, { uri, code, details });
    }
  });
}

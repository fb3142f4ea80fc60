import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport as SdkTransport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Call } from "@vault/core";
import manifest from "../../package.json" with { type: "json" };
import type { ResourceContents, ToolListing, ToolResult, Transport } from "../protocol.ts";
import { toVaultError } from "../results/present-error.ts";
import { reportProgress } from "./report-progress.ts";

export interface Handlers {
  listTools(): ToolListing[];
  callTool(name: string, args: unknown, call: Call): Promise<ToolResult>;
  readonly readResource: ((uri: string) => Promise<ResourceContents>) | undefined;
}

export interface Connection {
  close(): Promise<void>;
}

const RESOURCE_NOT_FOUND = -32002;

/** The SDK builds a JSON Schema compiler for each server, to check answers to questions that this one never asks. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error("This server asks its clients nothing.");
  },
};

/** Serves one transport with an SDK server of its own, which is in `open` until the transport closes. */
export async function connectTransport(transport: Transport, handlers: Handlers, open: Set<Connection>): Promise<void> {
  const { readResource } = handlers;
  const server = new Server(
    { name: "vault-mcp", version: manifest.version },
    { capabilities: { tools: {}, ...(readResource && { resources: {} }) }, jsonSchemaValidator: NO_VALIDATOR },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: handlers.listTools() }));
  // The SDK's own route for a call refuses arguments that come as JSON text or null, and copies each result to check it.
  server.fallbackRequestHandler = async ({ method, params = {} }, { signal, sendNotification }) => {
    if (method !== "tools/call") throw new McpError(ErrorCode.MethodNotFound, "Method not found");
    if (typeof params.name !== "string") throw new McpError(ErrorCode.InvalidParams, "A call needs a tool's name.");
    const onProgress = reportProgress(params._meta?.progressToken, sendNotification);
    return handlers.callTool(params.name, params.arguments, { signal, onProgress });
  };
  if (readResource) serveResources(server, readResource);
  server.onclose = () => open.delete(server);
  await server.connect(transport as SdkTransport);
  open.add(server);
}

function serveResources(server: Server, read: (uri: string) => Promise<ResourceContents>): void {
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params }) => {
    try {
      return { contents: [await read(params.uri)] };
    } catch (error) {
      const { code, message, details } = toVaultError(error);
      const refusal = code === "call.internal" ? ErrorCode.InternalError : ErrorCode.InvalidParams;
      throw new McpError(code === "vault_read.not_found" ? RESOURCE_NOT_FOUND : refusal, `${code}: ${message}`, {
        code,
        details,
      });
    }
  });
}

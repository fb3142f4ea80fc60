import type { Call } from "@vault/core";
import type { ToolListing, ToolResult, Transport } from "../protocol.ts";
import { choosePresentation, type OutputForm } from "../results/presentation.ts";
import { listTool } from "../schemas/list-tool.ts";
import type { Connection } from "../sdk/connect-transport.ts";
import type { Handlers } from "../sdk/create-sdk-server.ts";
import { pointToPdfRead } from "../tools/pdf/point-to-pdf-read.ts";
import { isReadOnly } from "../tools/tool.ts";
import { type Composition, compose } from "./composition.ts";
import type { VaultServerOptions } from "./options.ts";
import { runTool } from "./run-tool.ts";

/** An MCP server for one or more vaults. */
export interface VaultServer {
  /** Serves one client until its transport closes. Any number of transports may be connected at once. */
  connect(transport: Transport): Promise<void>;
  /** Waits for the writes in flight, then closes every connection. The vaults stay open: they are the host's. */
  close(): Promise<void>;
  listTools(): ToolListing[];
  /** Runs a tool as a client would. A failure is a result with `isError`, not a rejection. */
  callTool(name: string, args?: unknown, call?: Call): Promise<ToolResult>;
}

/** MCP over Streamable HTTP, for both protocol eras and without sessions. */
export interface HttpEndpoint {
  /**
   * Checks nothing about the sender: authenticate the request, and check its Host and Origin, first. A host that has
   * read the body passes its JSON value as `parsedBody`.
   */
  handleRequest(request: Request, options?: { readonly parsedBody?: unknown }): Promise<Response>;
}

/** Reads no vault and opens no port. Throws `vault_open.invalid_option` for options that cannot be served. */
export function createVaultServer(options: VaultServerOptions): VaultServer & HttpEndpoint {
  const composition = compose(options);
  const { offered, vaults } = composition;
  const connections = new Set<Connection>();
  const writes = new Set<Promise<unknown>>();
  const listings: Partial<Record<OutputForm, ToolListing[]>> = {};
  let httpHandler: Promise<HttpEndpoint["handleRequest"]> | undefined;

  const handlers: Handlers = {
    listTools(client) {
      const { output } = choosePresentation(options, client);
      listings[output] ??= offered.map((tool) => listTool(tool, { ...composition, output, vaultNames: vaults.names }));
      return listings[output];
    },
    async callTool(name, args, call, client) {
      const tool = offered.find((candidate) => candidate.name === name);
      const answer = runTool(tool, args, composition, call, choosePresentation(options, client));
      if (tool && !isReadOnly(tool)) writes.add(answer);
      return answer.finally(() => writes.delete(answer));
    },
    readResource: resourceReader(composition),
  };

  // The SDK is loaded on first use: it takes longer than all the rest, and a host that only calls tools needs none of it.
  return {
    listTools: () => handlers.listTools(undefined),
    callTool: (name, args, call = {}) => handlers.callTool(name, args, call, undefined),
    async connect(transport) {
      const { connectTransport } = await import("../sdk/connect-transport.ts");
      await connectTransport(transport, handlers, connections);
    },
    async handleRequest(request, { parsedBody } = {}) {
      httpHandler ??= import("../sdk/create-http-handler.ts").then((sdk) =>
        sdk.createHttpHandler(handlers, connections),
      );
      return (await httpHandler)(request, { parsedBody });
    },
    async close() {
      while (writes.size > 0) {
        await Promise.allSettled(writes);
        // One more turn of the event loop lets each connection send its write's result before it is closed.
        await new Promise((resolve) => setTimeout(resolve));
      }
      await Promise.all([...connections].map((connection) => connection.close()));
    },
  };
}

function resourceReader({ offered, vaults }: Composition): Handlers["readResource"] {
  const read = offered.map((tool) => tool.needs === "reader" && tool.readResource).find(Boolean);
  if (!read) return undefined;
  return (uri) => read(uri, vaults.named).catch((error) => Promise.reject(pointToPdfRead(error, offered)));
}

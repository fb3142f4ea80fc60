import type { Call } from "@vault/core";
import type { ToolListing, ToolResult, Transport } from "../protocol.ts";
import { listTool } from "../schemas/list-tool.ts";
import type { Connection, Handlers } from "../sdk/connect-transport.ts";
import { isReadOnly } from "../tools/tool.ts";
import type { VaultServerOptions } from "./options.ts";
import { runTool } from "./run-tool.ts";
import { parseOptions, type Setup } from "./setup.ts";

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

/** Reads no vault and opens no port. Throws `vault_open.invalid_option` for options that cannot be served. */
export function createVaultServer(options: VaultServerOptions): VaultServer {
  const setup = parseOptions(options);
  const connections = new Set<Connection>();
  const writes = new Set<Promise<unknown>>();
  let listing: ToolListing[] | undefined;

  const tools: Pick<VaultServer, "listTools" | "callTool"> = {
    listTools() {
      listing ??= setup.offered.map((tool) => listTool(tool, { ...setup, vaultNames: setup.vaults.names }));
      return listing;
    },
    async callTool(name, args, call = {}) {
      const tool = setup.offered.find((offered) => offered.name === name);
      const answer = runTool(tool, args, setup, call);
      if (tool && !isReadOnly(tool)) writes.add(answer);
      return answer.finally(() => writes.delete(answer));
    },
  };

  return {
    ...tools,
    async connect(transport) {
      // The SDK takes longer to load than all the rest, and a host that only calls tools does not need it.
      const { connectTransport } = await import("../sdk/connect-transport.ts");
      await connectTransport(transport, { ...tools, readResource: resourceReader(setup) }, connections);
    },
    async close() {
      while (writes.size > 0) {
        await Promise.allSettled(writes);
        // A connection that closes at once would drop the receipts that it is about to send.
        await new Promise((resolve) => setTimeout(resolve));
      }
      await Promise.all([...connections].map((connection) => connection.close()));
    },
  };
}

function resourceReader({ offered, vaults }: Setup): Handlers["readResource"] {
  const read = offered.map((tool) => tool.needs === "reader" && tool.readResource).find(Boolean);
  return read ? (uri) => read(uri, vaults.named) : undefined;
}

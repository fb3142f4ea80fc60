import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { scratchFolder } from "./copy-vault.ts";

/** The built `vault-mcp` command. */
export const SERVER_FILE = fileURLToPath(new URL("../../stdio/dist/main.js", import.meta.url));

export interface RunningServer {
  readonly client: Client;
  readonly pid: number;
}

/** Keeps the caches of scratch vaults out of the user's own folder. */
export const CACHE_FOLDER = scratchFolder();

/** Starts a program, and connects the SDK's client to it over stdio. */
export async function startServer(
  command: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<RunningServer> {
  const transport = new StdioClientTransport({
    command,
    args,
    env: { XDG_CACHE_HOME: CACHE_FOLDER, ...env },
    stderr: "ignore",
  });
  const client = new Client({ name: "vault-lab", version: "1" });
  await client.connect(transport);
  return { client, pid: transport.pid as number };
}

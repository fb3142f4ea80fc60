import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { scratchFolder } from "./copy-vault.ts";
import type { RunningServer } from "./start-server.ts";

/** The built `vault-mcp-http` command. */
export const HTTP_SERVER_FILE = fileURLToPath(new URL("../../http/dist/main.js", import.meta.url));

export interface RunningHttpServer {
  readonly pid: number;
  readonly url: URL;
  /** What a client's transport needs to be let in. */
  readonly requestInit: RequestInit;
  connect(): Promise<RunningServer>;
  /** Rejects unless the server stops cleanly. */
  stop(): Promise<void>;
}

/** Starts a `vault-mcp-http` command on a free loopback port, with a new token and an empty home folder. */
export async function startHttpServer(command: string, args: string[]): Promise<RunningHttpServer> {
  const token = randomBytes(32).toString("hex");
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), VAULT_MCP_TOKEN: token };
  const child = spawn(command, [...args, "--port", "0"], { env, stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => child.kill());
  let log = "";
  const exited = once(child, "close");
  const url = await new Promise<URL>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      const address = /Serving .* at (\S+)\n/.exec(log)?.[1];
      if (address) resolve(new URL(address));
    });
    exited.then(() => reject(new Error(`The server did not start: ${log}`)), reject);
  });
  const pid = child.pid as number;
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  return {
    pid,
    url,
    requestInit,
    async connect() {
      const client = new Client({ name: "vault-lab", version: "1" });
      await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
      return { client, pid };
    },
    async stop() {
      child.kill();
      const [code] = await exited;
      if (code !== 0) throw new Error(`The server ended with ${code}: ${log}`);
    },
  };
}

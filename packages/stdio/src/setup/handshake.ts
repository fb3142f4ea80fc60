import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { createInterface } from "node:readline";
import { CommandError } from "@vault/command";
import manifest from "../../package.json" with { type: "json" };
import type { StoredLaunch } from "./entry-change.ts";

const TIMEOUT_MS = 30_000;

/** Starts the server as a client would, shakes hands, and gives the number of tools that it offers. */
export async function shakeHands({ command, args, env }: StoredLaunch): Promise<number> {
  const server = spawn(command, args, {
    cwd: homedir(),
    env: { ...process.env, ...env },
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
  });
  let complaints = "";
  server.stderr.on("data", (chunk) => (complaints += chunk));
  server.on("error", (error) => (complaints += error.message));
  // A server that has ended is reported by the answer that it does not give.
  server.stdin.on("error", () => {});
  const closed = new Promise((resolve) => server.on("close", resolve));
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

  async function request<Result>(id: number, method: string, params: object): Promise<Result> {
    send({ id, method, params });
    const { done, value } = await lines.next();
    if (done) await closed;
    const result = !done && value.startsWith("{") && JSON.parse(value).result;
    if (result) return result;
    throw new CommandError(
      `The server did not answer ${method}: ${value ?? (complaints.trim().split("\n").at(-1) || "it gave no reason")}`,
    );
  }

  try {
    const clientInfo = { name: "vault-mcp-setup", version: manifest.version };
    await request(1, "initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
    return (await request<{ tools: unknown[] }>(2, "tools/list", {})).tools.length;
  } finally {
    server.stdin.end();
    await closed;
  }
}

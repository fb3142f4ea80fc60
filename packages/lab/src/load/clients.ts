import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const ERAS = ["older", "newer"] as const;
export type Era = (typeof ERAS)[number];

/** Where a client goes: to a running HTTP server, or to a program that it starts. */
export type Target =
  { readonly url: URL; readonly requestInit: RequestInit } | { readonly command: string; readonly args: string[] };

export async function connect(era: Era, target: Target): Promise<Client> {
  const mode = era === "newer" ? { pin: "2026-07-28" } : "legacy";
  const client = new Client({ name: "vault-lab", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(
    "url" in target
      ? new StreamableHTTPClientTransport(target.url, { requestInit: target.requestInit })
      : new StdioClientTransport({ ...target, stderr: "ignore" }),
  );
  return client;
}

/** The structured result of a call. A failure is thrown with the result as its message. */
export async function call<Result>(client: Client, name: string, args: Record<string, unknown>): Promise<Result> {
  const result = await client.callTool({ name, arguments: args });
  if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
  return result.structuredContent as Result;
}

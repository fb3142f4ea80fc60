import assert from "node:assert/strict";
import { join } from "node:path";
import { copyVault } from "../copy-vault.ts";
import { EXAMPLE_VAULT } from "../repository.ts";
import { SERVER_FILE } from "../start-server.ts";
import { installOutside, run } from "./run.ts";

const NEXT_CLIENT = `
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const client = new Client({ name: "next", version: "1" });
await client.connect(new StdioClientTransport({ command: process.execPath, args: process.argv.slice(1) }));
await client.listTools();
console.log(JSON.stringify(await client.callTool({ name: "search_text", arguments: { query: "garlic" } })));
await client.close();
`;

const firstPath = (output: string): unknown => JSON.parse(output).structuredContent.results[0].path;

/** The MCP Inspector's command line, and the client of the SDK's next major version. */
export function checkOtherClients(): void {
  const project = installOutside("@modelcontextprotocol/inspector@2", "@modelcontextprotocol/client@2");
  const server = [SERVER_FILE, copyVault(EXAMPLE_VAULT)];
  const inspect = (...args: string[]) =>
    run(project, join(project, "node_modules/.bin/mcp-inspector"), "--cli", process.execPath, ...server, ...args);
  assert.ok(
    JSON.parse(inspect("--method", "tools/list")).tools.some(({ name }: { name: string }) => name === "vault_patch"),
  );
  assert.equal(
    firstPath(inspect("--method", "tools/call", "--tool-name", "search_text", "--tool-arg", "query=garlic")),
    "Plants/Garlic.md",
  );
  assert.equal(
    firstPath(run(project, process.execPath, "--input-type=module", "--eval", NEXT_CLIENT, ...server)),
    "Plants/Garlic.md",
  );
}

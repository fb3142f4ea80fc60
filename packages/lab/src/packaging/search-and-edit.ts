import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { callTool } from "../call-tool.ts";
import { copyVault, scratchFolder } from "../copy-vault.ts";
import { EXAMPLE_VAULT } from "../repository.ts";
import { startHttpServer } from "../start-http-server.ts";
import { type RunningServer, startServer } from "../start-server.ts";
import { writeFiles } from "../write-files.ts";

/** A server on a copy of the example vault must find a note, edit it, and run a base and a script, whose code is loaded on demand. */
export async function searchAndEdit(server: RunningServer, vault: string): Promise<void> {
  const { results } = await callTool<{ results: { path: string }[] }>(server, "search_text", { query: "rain tank" });
  const path = results[0]?.path;
  assert.equal(path, "Projects/Rain tank.md");
  await callTool(server, "vault_replace_text", {
    path,
    replacements: [{ find: "# Rain tank", replace: "# Water butt" }],
  });
  assert.match(readFileSync(join(vault, path), "utf8"), /^# Water butt$/m);
  assert.ok((await callTool<{ total: number }>(server, "base_query", { path: "Projects.base" })).total > 0);
  writeFiles(vault, {
    ".obsidian/community-plugins.json": '["templater-obsidian"]',
    "Templates/Script.md": '<% moment("2031-03-04").locale("de").format("dddd") %>',
  });
  const { content } = await callTool<{ content: string }>(server, "template_render", { template: "Script" });
  assert.equal(content, "Dienstag");
  await server.client.close();
}

/** Starts an installed `vault-mcp` command, and has it search and edit. */
export async function checkCommand(program: string, ...args: string[]): Promise<void> {
  const vault = copyVault(EXAMPLE_VAULT);
  await searchAndEdit(await startServer(program, [...args, vault, "--state-dir", scratchFolder()]), vault);
}

/** Starts an installed `vault-mcp-http` command, has it search and edit, and stops it. */
export async function checkHttpCommand(program: string, ...args: string[]): Promise<void> {
  const vault = copyVault(EXAMPLE_VAULT);
  const server = await startHttpServer(program, [...args, vault]);
  assert.equal((await fetch(server.url, { method: "POST" })).status, 401);
  await searchAndEdit(await server.connect(), vault);
  await server.stop();
}

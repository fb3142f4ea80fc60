import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { callTool } from "../call-tool.ts";
import { copyVault, scratchFolder } from "../copy-vault.ts";
import { EXAMPLE_VAULT } from "../repository.ts";
import { SERVER_FILE, startServer } from "../start-server.ts";

const BOARD = `---
kanban-plugin: board
---

## To do

- [ ] Turn the compost 🔁 every week 📅 2026-04-12

## Done
`;

const directory = copyVault(EXAMPLE_VAULT);
const inVault = (name: string) => path.join(directory, name);
const onDisk = (name: string) => fs.readFileSync(inVault(name), "utf8");

fs.writeFileSync(inVault(".obsidian/community-plugins.json"), '["obsidian-tasks-plugin", "obsidian-kanban"]');
fs.writeFileSync(inVault("Chores.md"), BOARD);
fs.copyFileSync(inVault("Attachments/bed-map.png"), inVault("Attachments/old-map.png"));

const server = await startServer(process.execPath, [SERVER_FILE, directory, "--state-dir", scratchFolder()]);

const say = (request: string) => console.log(`\n"${request}"`);

/** Prints a call, and what `show` picks from its result or from the files. */
async function call<Result>(tool: string, args: Record<string, unknown>, show: (result: Result) => string) {
  const result = await callTool<Result>(server, tool, args);
  console.log(
    `> ${tool} ${JSON.stringify(args)}\n${show(result)
      .trim()
      .replace(/^(?=.)/gm, "    ")}`,
  );
  return result;
}

type Receipt = { files: { action: string; path: string }[] };
const listFiles = ({ files }: Receipt) => files.map(({ action, path }) => `${action} ${path}`).join("\n");

console.log(
  "An MCP client has started vault-mcp on a copy of examples/vault, to which a Kanban board, the Tasks plugin",
);
console.log("and a stray image were added. Below each request are the calls that an assistant makes for it.");

say("When should I water in summer? Cite my notes.");
type Passages = { results: { path: string; line: number; text: string }[] };
await call<Passages>("search_passages", { query: "when to water in summer", limit: 1 }, ({ results }) =>
  results.map(({ path, line, text }) => `${text}\n(${path}, line ${line})`).join("\n"),
);

say("What does my dashboard say about the projects?");
const projects = { path: "Home.md", targetType: "heading", target: "Projects", render: true };
await call<{ rendered: string }>("vault_read", projects, ({ rendered }) => rendered);

say("I have turned the compost.");
type Tasks = { tasks: { path: string; line: number; text: string }[] };
const { tasks } = await call<Tasks>("task_list", { query: "turn compost" }, ({ tasks }) =>
  tasks.map(({ path, line, text }) => `${path}:${line}  ${text}`).join("\n"),
);
const card = { path: tasks[0]?.path, line: tasks[0]?.line, text: tasks[0]?.text };
await call("task_update", { ...card, status: "x", moveTo: { heading: "Done" } }, () =>
  onDisk("Chores.md").replace(/^---.*?---/s, ""),
);

say("Rename the compost project, and keep its links.");
await call("vault_move", { path: "Projects/Compost bays.md", destination: "Projects/Composting.md" }, listFiles);

say("Clear out the images that I no longer use.");
await call("vault_delete", { path: "", unusedImages: true }, listFiles);

say("Undo the last three changes.");
type History = { changes: { id: string; tool: string }[] };
const { changes } = await call<History>("history_list", { limit: 3 }, ({ changes }) =>
  changes.map(({ id, tool }) => `${id}  ${tool}`).join("\n"),
);
await call("history_restore", { ids: changes.map(({ id }) => id) }, listFiles);
await server.client.close();

console.log(`\nTo connect your MCP clients to your own vault, run:\n\n    node "${SERVER_FILE}" setup`);
console.log("\nIt adds an entry like this one, which you can also paste into a client's settings yourself:\n");
execFileSync(process.execPath, [SERVER_FILE, "config", EXAMPLE_VAULT, "--client", "claude-desktop"], {
  stdio: "inherit",
});

import { rmSync } from "node:fs";
import { join } from "node:path";
import { McpError } from "@modelcontextprotocol/sdk/types.js";
import { LIMITS } from "@vault/core";
import type { ToolCall } from "../benchmark/dialects.ts";
import { callTool } from "../call-tool.ts";
import { scratchFolder } from "../copy-vault.ts";
import { usageOf } from "../process-usage.ts";
import { SERVER_FILE, startServer } from "../start-server.ts";
import { type Files, writeFiles } from "../write-files.ts";
import { BOUNDARIES, EXCESSES } from "./boundaries.ts";
import { callsOn, HOSTILE_NOTES } from "./hostile-notes.ts";

const MOST_MS = 8_000;
const HEAP_MEGABYTES = 1_024;

const vault = writeFiles(scratchFolder(), { "Other.md": "# Other\n" });
const flags = [vault, "--if-match", "overwrite", "--tools", "standard,pdf", "--state-dir", scratchFolder()];
const server = await startServer(process.execPath, [`--max-old-space-size=${HEAP_MEGABYTES}`, SERVER_FILE, ...flags]);
const tally = { calls: 0, refused: 0, faults: 0, slowestMs: 0 };

function fault(text: string): void {
  tally.faults++;
  console.log(text);
}

/** Whether the call was refused. A slow answer or an uncoded failure is a fault, and a dead server ends the run. */
async function isRefused(label: string, { name, arguments: args }: ToolCall): Promise<boolean> {
  const started = performance.now();
  const result = await server.client.callTool({ name, arguments: args }).catch((error: unknown) => {
    if (error instanceof McpError) return { isError: true, content: [] };
    throw error;
  });
  const ms = Math.round(performance.now() - started);
  await callTool(server, "obsidian_help", {});
  if (ms > MOST_MS) fault(`${label}: ${name} took ${ms} ms`);
  if (result.isError && JSON.stringify(result.content).includes("call.internal"))
    fault(`${label}: ${name} failed without a code`);
  tally.calls++;
  tally.refused += Number(result.isError === true);
  tally.slowestMs = Math.max(tally.slowestMs, ms);
  return result.isError === true;
}

async function withFiles<Result>(files: Files = {}, work: () => Promise<Result>): Promise<Result> {
  writeFiles(vault, files);
  const result = await work();
  for (const path of Object.keys(files)) rmSync(join(vault, path));
  return result;
}

for (const [limit, trialOf] of BOUNDARIES) {
  for (const excess of [0, 1]) {
    const trial = trialOf(LIMITS[limit].value + excess);
    const refused = await withFiles(trial.files, () => isRefused(limit, trial));
    if (refused !== excess > 0) fault(`${limit}: ${trial.name} ${refused ? "refused at" : "answered past"} the limit`);
  }
}
for (const [label, trial] of Object.entries(EXCESSES)) await withFiles(trial.files, () => isRefused(label, trial));
for (const [label, text] of Object.entries(HOSTILE_NOTES)) {
  await withFiles({ "Note.md": text }, async () => {
    for (const call of callsOn("Note.md")) await isRefused(label, call);
  });
}

const { calls, refused, faults, slowestMs } = tally;
const peak = Math.round(usageOf(server.pid).peakMegabytes);
console.log(
  `${calls} calls, ${refused} refused, ${faults} faults; the slowest took ${slowestMs} ms, and the server at most ${peak} MB`,
);
await server.client.close();
if (faults > 0) process.exitCode = 1;

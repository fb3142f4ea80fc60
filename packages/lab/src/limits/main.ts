import { McpError } from "@modelcontextprotocol/sdk/types.js";
import { LIMITS } from "@vault/core";
import { Option, program } from "commander";
import type { ToolCall } from "../benchmark/dialects.ts";
import { callTool } from "../call-tool.ts";
import { processorTicksOf, usageOf } from "../process-usage.ts";
import { BOUNDARIES, EXCESSES, REFUSALS } from "./boundaries.ts";
import { startCappedServer } from "./capped-server.ts";
import { callsOn, HOSTILE_NOTES } from "./hostile-notes.ts";
import { measureGrowth } from "./measure-growth.ts";

const MOST_MS = 8_000;
const PARTS = ["boundaries", "excesses", "notes", "growth"];

const { only, jobs } = program
  .name("limits")
  .description(
    "Sends a server with a small heap input at and past its limits, and compares jobs of two sizes below them.",
  )
  .addOption(new Option("--only <parts...>", "the parts to run").choices(PARTS).default(PARTS))
  .option("--jobs <regex>", "the jobs whose growth is measured", "")
  .parse()
  .opts<{ only: string[]; jobs: string }>();

const server = await startCappedServer();
const tally = { calls: 0, refused: 0, faults: 0, slowestMs: 0 };

function fault(text: string): void {
  tally.faults++;
  console.log(text);
}

/** Whether the call was refused. A slow answer or an uncoded failure is a fault, and a dead server ends the run. */
async function isRefused(label: string, { name, arguments: args }: ToolCall): Promise<boolean> {
  const [started, ticks] = [performance.now(), processorTicksOf(server.pid)];
  const result = await server.client.callTool({ name, arguments: args }).catch((error: unknown) => {
    if (error instanceof McpError) return { isError: true, content: [] };
    throw error;
  });
  const ms = Math.round(performance.now() - started);
  await callTool(server, "obsidian_help", {});
  const processorMs = (processorTicksOf(server.pid) - ticks) * 10;
  if (ms > MOST_MS) fault(`${label}: ${name} took ${ms} ms, and ${processorMs} ms of processor time`);
  if (result.isError && JSON.stringify(result.content).includes("call.internal"))
    fault(`${label}: ${name} failed without a code`);
  tally.calls++;
  tally.refused += Number(result.isError === true);
  tally.slowestMs = Math.max(tally.slowestMs, ms);
  return result.isError === true;
}

for (const [limit, trialOf] of only.includes("boundaries") ? BOUNDARIES : []) {
  for (const excess of [0, 1]) {
    const trial = trialOf(LIMITS[limit].value + excess);
    const refused = await server.withFiles(trial.files, () => isRefused(limit, trial));
    if (refused !== excess > 0) fault(`${limit}: ${trial.name} ${refused ? "refused at" : "answered past"} the limit`);
  }
}
if (only.includes("excesses")) {
  for (const [at, trial] of REFUSALS.entries()) {
    const label = `refusal ${at + 1}`;
    if (!(await server.withFiles(trial.files, () => isRefused(label, trial))))
      fault(`${label}: ${trial.name} answered`);
  }
  for (const [label, trial] of Object.entries(EXCESSES))
    await server.withFiles(trial.files, () => isRefused(label, trial));
}
for (const [label, text] of only.includes("notes") ? Object.entries(HOSTILE_NOTES) : []) {
  await server.withFiles({ "Note.md": text }, async () => {
    for (const call of callsOn("Note.md")) await isRefused(label, call);
  });
}
const peak = Math.round(usageOf(server.pid).peakMegabytes);
await server.client.close();
if (only.includes("growth")) await measureGrowth(new RegExp(jobs), fault);

const { calls, refused, faults, slowestMs } = tally;
console.log(
  `${calls} calls, ${refused} refused, ${faults} faults; the slowest took ${slowestMs} ms, and the server at most ${peak} MB`,
);
if (faults > 0) process.exitCode = 1;

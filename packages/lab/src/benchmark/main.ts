import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { scratchFolder } from "../copy-vault.ts";
import { SERVER_FILE } from "../start-server.ts";
import { wholeNumber } from "../whole-number.ts";
import { drawChart } from "./chart.ts";
import { generateVault } from "./generate-vault.ts";
import { type Contender, type Measurement, measureServer } from "./measure-server.ts";
import { formatReport, jobs } from "./report.ts";
import { median, timeProgram } from "./timing.ts";
import { readWorkload } from "./workload.ts";

const MCPVAULT_FILE = fileURLToPath(new URL("../server.js", import.meta.resolve("@bitbonsai/mcpvault")));
const YARDSTICK = ["-ilF", "-g", "*.md", "kubernetes"];

program
  .name("benchmark")
  .description("Times servers through stdio, each on its own copy of a vault, against a ripgrep scan.")
  .argument("[folder]", "the vault; without it, one is generated")
  .option("--notes <count>", "notes in a generated vault", wholeNumber, 6_000)
  .option("--copies <count>", "copies of the vault side by side", wholeNumber, 1)
  .option("--queries <count>", "calls for each job", wholeNumber, 41)
  .option("--rounds <count>", "turns of each server; a figure is the median of its turns", wholeNumber, 1)
  .option("--server <name=command...>", "another server; {vault} in its command line stands for the folder", [])
  .option("--no-mcpvault", "leave out @bitbonsai/mcpvault")
  .option("--no-uncached", "leave out vault-mcp --no-cache")
  .option("--chart <file>", "write an SVG chart")
  .parse();
const options = program.opts<{
  notes: number;
  copies: number;
  queries: number;
  rounds: number;
  server: string[];
  mcpvault: boolean;
  uncached: boolean;
  chart?: string;
}>();
const source: string = program.processedArgs[0] ?? generateVault(options.notes);

const ours = [process.execPath, SERVER_FILE, "--state-dir", scratchFolder()];
const cached = ["--cache-dir", scratchFolder()];
const contenders: Contender[] = [
  {
    name: "vault-mcp",
    command: (vault) => [...ours, vault, ...cached],
    prepare: (vault) => execFileSync(process.execPath, [SERVER_FILE, "index", vault, ...cached]),
    sweeping: ["--freshness", "sweep"],
  },
  ...(options.uncached
    ? [{ name: "with --no-cache", command: (vault: string) => [...ours, vault, "--no-cache"] }]
    : []),
  ...(options.mcpvault
    ? [{ name: "mcpvault", command: (vault: string) => [process.execPath, MCPVAULT_FILE, vault] }]
    : []),
  ...options.server.map((option) => {
    const [name = "", ...line] = option.split("=");
    return {
      name,
      command: (vault: string) =>
        line
          .join("=")
          .split(/\s+/)
          .map((word) => word.split("{vault}").join(vault)),
    };
  }),
];

async function onOwnCopy<Result>(work: (vault: string) => Promise<Result>): Promise<Result> {
  const vault = join(scratchFolder(), "vault");
  for (let copy = 0; copy < options.copies; copy++) {
    cpSync(source, options.copies === 1 ? vault : join(vault, `copy ${copy}`), { recursive: true });
  }
  return work(vault).finally(() => rmSync(vault, { recursive: true }));
}

function medianOf(turns: readonly Measurement[]): Omit<Measurement, "name"> {
  const middle = (figureOf: (turn: Measurement) => number | undefined) => {
    const figures = turns.flatMap((turn) => figureOf(turn) ?? []);
    return figures.length > 0 ? median(figures) : undefined;
  };
  const once = middle(({ peakMegabytes }) => peakMegabytes?.once);
  const all = middle(({ peakMegabytes }) => peakMegabytes?.all);
  return {
    times: Object.fromEntries(jobs.map((job) => [job, middle(({ times }) => times[job])])),
    peakMegabytes: once && all ? { once, all } : undefined,
  };
}

const workload = await onOwnCopy(async (vault) => readWorkload(vault, options.queries));
const turns: (Measurement & { ripgrepMs: number; nodeStartMs: number })[] = [];
for (let round = 0; round < options.rounds; round++) {
  for (const contender of contenders) {
    console.error(`Measuring ${contender.name}`);
    const turn = await onOwnCopy(async (vault) => ({
      ripgrepMs: await timeProgram("rg", YARDSTICK, vault, 21),
      nodeStartMs: await timeProgram(process.execPath, ["-e", ""], vault, 21),
      ...(await measureServer(contender, vault, workload)),
    }));
    turns.push(turn);
  }
}
const run = {
  ...workload,
  ripgrepMs: median(turns.map(({ ripgrepMs }) => ripgrepMs)),
  nodeStartMs: median(turns.map(({ nodeStartMs }) => nodeStartMs)),
  measurements: contenders.map(({ name }) => ({ name, ...medianOf(turns.filter((turn) => turn.name === name)) })),
};
console.log(formatReport(run));
if (options.chart) writeFileSync(options.chart, drawChart(run));

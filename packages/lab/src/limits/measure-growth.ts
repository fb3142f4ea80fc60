import { callTool } from "../call-tool.ts";
import { processorTicksOf, usageOf } from "../process-usage.ts";
import { type CappedServer, startCappedServer } from "./capped-server.ts";
import { JOBS } from "./jobs.ts";
import type { Trial } from "./trial.ts";

/** At ten times the size, linear work gives a ratio of 10 and quadratic work one of 100. */
const MOST_RATIO = 20;
/** Less than this is noise, so no ratio is taken from a smaller figure. */
const LEAST = { ms: 50, megabytes: 16 };

/** Sets up a job of some size, and gives the call that is measured. */
type Preparer = (server: CappedServer, size: number) => Promise<Trial>;

async function prepareUndo(server: CappedServer, size: number): Promise<Trial> {
  const ids: string[] = [];
  for (let n = 0; n < size; n++) {
    const request = { path: "Other.md", content: "a" };
    ids.push((await callTool<{ changeId: string }>(server, "vault_append", request)).changeId);
  }
  return { name: "history_restore", arguments: { ids } };
}

/** Processor time, which other work on the machine hardly changes, and the peak of memory above a small job's. */
async function measure(usual: number, prepare: Preparer) {
  const server = await startCappedServer();
  async function run(size: number) {
    const { name, arguments: args, files } = await prepare(server, size);
    return server.withFiles(files, async () => {
      const ticks = processorTicksOf(server.pid);
      await callTool(server, name, args);
      return { ms: (processorTicksOf(server.pid) - ticks) * 10, peak: usageOf(server.pid).peakMegabytes };
    });
  }
  try {
    const [warm, small, large] = [await run(usual / 10), await run(usual), await run(usual * 10)];
    const ratio = (of: number, to: number) => Math.round((10 * of) / to) / 10;
    return {
      usual,
      ms: small.ms,
      "tenfold ms": large.ms,
      "tenfold MB": Math.round(large.peak),
      time: ratio(large.ms, Math.max(small.ms, LEAST.ms)),
      memory: ratio(large.peak - warm.peak, Math.max(small.peak - warm.peak, LEAST.megabytes)),
    };
  } finally {
    await server.client.close();
  }
}

/** Runs each job whose name matches at its usual size and at ten times that, on a new server. Prints the ratios. */
export async function measureGrowth(names: RegExp, fault: (text: string) => void): Promise<void> {
  const jobs: [string, number, Preparer][] = [["undo many changes", 20, prepareUndo]];
  for (const [label, [usual, trial]] of Object.entries(JOBS)) jobs.push([label, usual, async (_, size) => trial(size)]);
  const rows: Record<string, object> = {};
  for (const [label, usual, prepare] of jobs.filter(([label]) => names.test(label))) {
    const row = await measure(usual, prepare).catch((error: Error) => fault(`${label}: ${error.message}`));
    if (!row) continue;
    rows[label] = row;
    if (Math.max(row.time, row.memory) > MOST_RATIO)
      fault(`${label} grows faster than its size: ${JSON.stringify(row)}`);
  }
  console.table(rows);
}

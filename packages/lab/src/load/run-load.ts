import { setTimeout as delay } from "node:timers/promises";
import { median, timed } from "../benchmark/timing.ts";
import { usageOf } from "../process-usage.ts";
import { HTTP_SERVER_FILE, startHttpServer } from "../start-http-server.ts";
import { connect } from "./clients.ts";
import { Workload } from "./workload.ts";

const PERIODS = 10;
const SAMPLES_A_PERIOD = 10;
/** Growth is measured from this period on, because the heap is still reaching its working size before it. */
const SETTLED_PERIOD = 2;
const MOST_GROWTH = 1.15;

/** Has clients of both eras call without a pause. Gives the faults. */
export async function runLoad(
  vault: string,
  queries: readonly string[],
  { clients: count, seconds }: { clients: number; seconds: number },
): Promise<string[]> {
  const workload = new Workload(vault, queries);
  // The clients share one token, and so one allowance.
  const flags = ["--if-match", "overwrite", "--rate-limit", "1000000"];
  const server = await startHttpServer(process.execPath, [HTTP_SERVER_FILE, vault, ...flags]);
  const clients = await Promise.all(
    Array.from({ length: count }, (_, n) => connect(n % 2 ? "newer" : "older", server)),
  );
  const errors: string[] = [];
  const times: number[] = [];
  let isRunning = true;
  const running = clients.map(async (client) => {
    while (isRunning) times.push(await timed(() => workload.run(client).catch((error) => errors.push(String(error)))));
    await client.close();
  });

  const megabytes: number[] = [];
  for (let period = 1; period <= PERIODS; period++) {
    const samples: number[] = [];
    while (samples.length < SAMPLES_A_PERIOD) {
      await delay((seconds * 1000) / PERIODS / SAMPLES_A_PERIOD);
      samples.push(usageOf(server.pid).megabytes);
    }
    megabytes.push(Math.round(median(samples)));
    const held = `${megabytes.at(-1)} MB, ${usageOf(server.pid).descriptors} descriptors`;
    console.log(`${(period * seconds) / PERIODS} s: ${times.length} jobs, ${errors.length} errors, ${held}`);
  }
  isRunning = false;
  await Promise.all(running);
  await server.stop();

  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? 0;
  console.log(`${times.length} jobs: median ${Math.round(median(times))} ms, 99th percentile ${Math.round(slow)} ms`);
  console.log(`${workload.edits} edits confirmed, ${workload.conflicts} stale writes refused`);
  const [settled = 0, last = 0] = [megabytes[SETTLED_PERIOD], megabytes.at(-1)];
  return [
    ...new Set(errors),
    ...workload.wrongNotes().map((path) => `${path} does not hold exactly the confirmed edits.`),
    ...(last > settled * MOST_GROWTH ? [`Memory grew from ${settled} to ${last} MB.`] : []),
  ];
}

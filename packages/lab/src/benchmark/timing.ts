import { spawnSync } from "node:child_process";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of a program, after one run that warms the page cache. */
export async function timeProgram(command: string, args: string[], cwd: string, runs: number): Promise<number> {
  const run = () => {
    const { error } = spawnSync(command, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
    if (error) throw new Error(`${command} could not be started. Install it and put it on PATH.`, { cause: error });
  };
  run();
  const times: number[] = [];
  while (times.length < runs) times.push(await timed(run));
  return median(times);
}

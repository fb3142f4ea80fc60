import { scratchFolder } from "../copy-vault.ts";
import { readTree } from "./scenario.ts";
import { startWriter } from "./writer.ts";

export interface RaceCounts {
  servers: number;
  edits: number;
  acknowledged: number;
  foundOnce: number;
  /** Edits that were refused, lost or doubled. */
  failures: number;
  seconds: number;
}

const NOTES = 3;

/** Several servers, each with a state folder of its own, append to the same few notes at once. */
export async function raceWriters(servers: number, edits: number): Promise<RaceCounts> {
  const vault = scratchFolder();
  const writers = await Promise.all(Array.from({ length: servers }, () => startWriter(vault, scratchFolder())));
  const acknowledged: string[] = [];
  let next = 0;
  const started = performance.now();
  await Promise.all(
    [...writers, ...writers].map(async (writer) => {
      for (let edit = next++; edit < edits; edit = next++) {
        const line = `edit ${edit}`;
        const append = writer.change("vault_append", { path: `Log ${edit % NOTES}.md`, content: `${line}\n` });
        await append.then(() => acknowledged.push(line), console.error);
      }
    }),
  );
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  await Promise.all(writers.map((writer) => writer.close()));
  const times = new Map<string, number>();
  for (const line of Object.values(readTree(vault)).join("").split("\n")) times.set(line, (times.get(line) ?? 0) + 1);
  const foundOnce = acknowledged.filter((line) => times.get(line) === 1).length;
  return { servers, edits, acknowledged: acknowledged.length, foundOnce, failures: edits - foundOnce, seconds };
}

import { appendFileSync, readdirSync, readFileSync, rmSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { scratchFolder } from "../copy-vault.ts";
import { CACHE_FOLDER } from "../start-server.ts";
import { writeFiles } from "../write-files.ts";
import { bystanders, EDITED, OPERATIONS, readTree, resetVault, type Tree } from "./scenario.ts";
import { startWriter, type Writer } from "./writer.ts";

export interface KillCounts {
  kills: number;
  /** Kills that left the vault neither old nor new until the next server started. */
  midway: number;
  /** Kills after the commit, while the edits were being written back into the old files. */
  afterCommit: number;
  /** Notes that were neither old nor new right after a kill. */
  torn: number;
  whollyOld: number;
  whollyNew: number;
  outsideEdits: number;
  outsideEditsKept: number;
  /** Searches of the next server that did not agree with the files. */
  staleAnswers: number;
  /** Torn notes, mixed vaults, stray files, stale answers, lost outside edits and lost acknowledged changes. */
  failures: number;
}

/** One server in so many starts without a cache, and so builds its indexes in threads. */
const COLD_EVERY = 5;
/** A server writes its cache a second after an answer, so kills after waits of up to this fall before, in and after that. */
const UNTIL_CACHED_MS = 1_500;

/**
 * Signals a server during a change, again and again. Each new server must have recovered from the one before by its first
 * read. After any signal but SIGKILL there must be nothing to recover.
 */
export async function killWriters(
  signals: readonly NodeJS.Signals[],
  kills: number,
  { random, otherNotes }: { random: () => number; otherNotes: number },
): Promise<KillCounts> {
  const [vault, state] = [writeFiles(scratchFolder(), bystanders(otherNotes)), scratchFolder()];
  const counts = {
    kills,
    midway: 0,
    afterCommit: 0,
    torn: 0,
    whollyOld: 0,
    whollyNew: 0,
    outsideEdits: 0,
    outsideEditsKept: 0,
    staleAnswers: 0,
    failures: 0,
  };
  let writer = await startWriter(vault, state);
  const { before, after, writingMs } = await rehearse(vault, writer);
  let windowMs = writingMs;
  for (let round = 0; round < kills; round++) {
    resetVault(vault);
    const acknowledged = await killDuringChange(vault, writer, signals, random() * windowMs);
    // Kills should fall all over the change although the machine's speed drifts. These factors settle the longest delay
    // where about one kill in ten comes after the change has finished.
    // A server that can catch the signal always answers, which tells nothing about the window.
    if (signals.includes("SIGKILL")) windowMs *= acknowledged ? 0.85 : 1.02;
    const left = readTree(vault);
    if (![before, after].some((tree) => isDeepStrictEqual(left, tree))) counts.midway++;
    if (readdirSync(state, { recursive: true }).some((name) => name.includes(".committed"))) counts.afterCommit++;
    counts.torn += EDITED.filter((path) => left[path] !== before[path] && left[path] !== after[path]).length;
    const outside = round % 2 === 0 ? {} : editOutside(vault, EDITED[Math.floor(random() * EDITED.length)] as string);
    if (round % COLD_EVERY === 0) rmSync(CACHE_FOLDER, { recursive: true, force: true });
    writer = await startWriter(vault, state);
    await writer.change("vault_read", { path: EDITED[0] });
    const found = readTree(vault);
    for (const [path, text] of Object.entries(outside)) {
      counts.outsideEdits++;
      if (found[path] === text) counts.outsideEditsKept++;
    }
    if (isDeepStrictEqual(found, { ...after, ...outside })) counts.whollyNew++;
    else if (!acknowledged && isDeepStrictEqual(found, { ...before, ...outside })) counts.whollyOld++;
    else counts.failures++;
    const holders = EDITED.filter((path) => found[path]?.includes("old")).sort();
    if (!isDeepStrictEqual(await writer.search("old"), holders)) counts.staleAnswers++;
    if (round % 2 === 0) await setTimeout(random() * UNTIL_CACHED_MS);
  }
  await writer.close();
  counts.failures += counts.torn + counts.staleAnswers + (signals.includes("SIGKILL") ? 0 : counts.midway);
  return counts;
}

async function rehearse(vault: string, writer: Writer): Promise<{ before: Tree; after: Tree; writingMs: number }> {
  resetVault(vault);
  const before = readTree(vault);
  const { finished } = await beginChange(vault, writer);
  const started = performance.now();
  await finished;
  const writingMs = performance.now() - started;
  return { before, after: readTree(vault), writingMs };
}

/** Returns at the first write in the vault, since a kill while the server only plans would test nothing. */
async function beginChange(vault: string, writer: Writer): Promise<{ finished: Promise<void> }> {
  const folder = watch(join(vault, "Notes 0"));
  const finished = writer.change("vault_batch", { operations: OPERATIONS });
  await Promise.race([finished, new Promise((resolve) => folder.once("change", resolve))]).finally(() =>
    folder.close(),
  );
  return { finished };
}

/** Starts the change and kills the server `delayMs` after its first write. True if it had answered by then. */
async function killDuringChange(
  vault: string,
  writer: Writer,
  signals: readonly NodeJS.Signals[],
  delayMs: number,
): Promise<boolean> {
  const { finished } = await beginChange(vault, writer);
  const acknowledged = finished.then(
    () => true,
    () => false,
  );
  await setTimeout(delayMs);
  await writer.kill(signals);
  return acknowledged;
}

function editOutside(vault: string, path: string): Tree {
  appendFileSync(join(vault, path), "An outside edit.\n");
  return { [path]: readFileSync(join(vault, path), "utf8") };
}

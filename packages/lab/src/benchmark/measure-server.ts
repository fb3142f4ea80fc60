import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { processorTicksOf, usageOf } from "../process-usage.ts";
import { type RunningServer, startServer } from "../start-server.ts";
import { type Dialect, dialectOf, type ToolCall } from "./dialects.ts";
import { median, timed } from "./timing.ts";
import type { Workload } from "./workload.ts";

export const JOBS = {
  rare: "Warm search, rare word",
  common: "Warm search, common word",
  searchAfterEdit: "Search after an outside edit",
  tags: "Warm tag list",
  property: "Warm query on a property",
  backlinks: "Warm backlinks",
  backlinksAfterEdit: "Backlinks after an outside edit",
  base: "Warm base: filter, formula, sort",
  dataview: "Warm Dataview table: WHERE, SORT",
  dataviewAfterEdit: "Dataview table after an outside edit",
  question: "Warm question",
  rareSweeping: "Warm search, rare word, sweeping",
  handshake: "Start to handshake",
  firstSearch: "Start to first search",
  nextSearches: "Slowest of the next ten searches",
  firstTags: "Start to first tag list",
  firstBacklinks: "Start to first backlinks",
  firstQuestion: "Start to first question",
  firstSearchAfterEdits: "Start to first search, after edits",
} as const;

export type Job = keyof typeof JOBS;

export interface Contender {
  readonly name: string;
  /** The program and its arguments, for a vault's folder. */
  command(vault: string): string[];
  /** Runs before anything is timed. */
  prepare?(vault: string): void;
  /** The arguments that turn off its watching of the vault. */
  readonly sweeping?: readonly string[];
}

export interface Measurement {
  readonly name: string;
  /** Medians in milliseconds. */
  readonly times: Partial<Record<Job, number>>;
  /** Read from `/proc`, so on Linux only. `once` is after a call of each kind, and `all` after all the warm jobs. */
  readonly peakMegabytes: { readonly once: number; readonly all: number } | undefined;
}

/** A slow server gets fewer samples, so that a run stays short. */
const JOB_MS = 8_000;
const FEWEST_SAMPLES = 3;
const WARM_UPS = 2;
const COLD_STARTS = 11;
/** Longer than the pause that a server waits for before it begins work in the background. */
const IDLE_MS = 1_200;
const CALL_TIMEOUT_MS = 600_000;

async function sample(most: number, measure: (turn: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  const deadline = performance.now() + JOB_MS;
  while (times.length < most && (times.length < FEWEST_SAMPLES || performance.now() < deadline)) {
    times.push(await measure(times.length));
  }
  return median(times);
}

/** Fails on an error or an incomplete answer, which must not count as a fast one. */
async function ask({ client }: RunningServer, call: ToolCall): Promise<unknown> {
  const result = await client.callTool(call, undefined, { timeout: CALL_TIMEOUT_MS });
  const { scan } = (result.structuredContent ?? {}) as { scan?: { incomplete: boolean } };
  if (result.isError || scan?.incomplete)
    throw new Error(`${call.name} failed: ${JSON.stringify(scan ?? result.content)}`);
  return result.content;
}

const pick = (items: readonly string[], turn: number): string => items[turn % items.length] ?? "none";

export async function measureServer(contender: Contender, vault: string, workload: Workload): Promise<Measurement> {
  const [program = "", ...args] = contender.command(vault);
  const session: Session = async (use, more = []) => {
    const server = await startServer(program, [...args, ...more]);
    return use(server).finally(() => server.client.close());
  };
  contender.prepare?.(vault);
  const dialect = await session(async ({ client }) => dialectOf((await client.listTools()).tools));
  const search = (turn: number) => dialect.search(pick(workload.rareWords, turn), vault);
  const cold = await measureCold(session, dialect, vault, workload);
  const once = await session(async (server) => {
    const calls = [
      search(0),
      dialect.tags?.(vault),
      dialect.property?.(pick(workload.properties, 0), 0),
      dialect.backlinks?.(pick(workload.linkedNotes, 0), vault),
      dialect.backlinks?.(pick(workload.linkedNotes, 1), vault),
    ];
    for (const call of calls) if (call) await ask(server, call);
    return peakOf(server);
  });
  const rareSweeping =
    contender.sweeping &&
    (await session(async (server) => {
      await ask(server, search(0));
      await untilIdle(server);
      return sample(workload.editedNotes.length, (turn) => timed(() => ask(server, search(3 * turn))));
    }, contender.sweeping));
  const questions = await measureQuestions(session, dialect, workload);
  const [warm, all] = await session(
    async (server) => [await measureWarm(server, dialect, vault, workload), await peakOf(server)] as const,
  );
  const firstSearchAfterEdits = await fromStart(session, search(2));
  return {
    name: contender.name,
    times: { ...warm, ...cold, ...questions, rareSweeping, firstSearchAfterEdits },
    peakMegabytes: once && all ? { once, all } : undefined,
  };
}

/** Starts the server, with these further arguments, for as long as it is used. */
type Session = <Result>(use: (server: RunningServer) => Promise<Result>, more?: readonly string[]) => Promise<Result>;

/** Work that a server does in the background belongs to its peak, so that is waited for. */
async function peakOf(server: RunningServer): Promise<number | undefined> {
  await untilIdle(server);
  return process.platform === "linux" ? usageOf(server.pid).peakMegabytes : undefined;
}

/** Where the system does not tell, it waits a fixed time. */
async function untilIdle({ pid }: RunningServer): Promise<void> {
  if (process.platform !== "linux") return delay(3_000);
  for (let ticks = -1; ticks < processorTicksOf(pid) - 1; await delay(IDLE_MS)) ticks = processorTicksOf(pid);
}

async function measureWarm(server: RunningServer, dialect: Dialect, vault: string, workload: Workload) {
  const { rareWords, commonWords, properties, linkedNotes, editedNotes } = workload;
  const size = editedNotes.length;
  const times: Measurement["times"] = {};
  const job = async (name: Job, callFor: (turn: number) => ToolCall | undefined, before?: (turn: number) => void) => {
    if (!callFor(0)) return;
    const run = async (turn: number) => {
      before?.(turn);
      return timed(() => ask(server, callFor(turn) as ToolCall));
    };
    for (let turn = size - WARM_UPS; turn < size; turn++) await run(turn);
    await untilIdle(server);
    times[name] = await sample(size - WARM_UPS, run);
  };
  const edit = (turn: number, text: string) => appendFileSync(join(vault, pick(editedNotes, turn)), `\n${text}\n`);
  const backlinks = (turn: number) => dialect.backlinks?.(pick(linkedNotes, turn), vault);
  const secondRare = (turn: number) => pick(rareWords, 3 * turn + 1);

  await job("rare", (turn) => dialect.search(pick(rareWords, 3 * turn), vault));
  await job(
    "searchAfterEdit",
    (turn) => dialect.search(secondRare(turn), vault),
    (turn) => edit(turn, secondRare(turn)),
  );
  await job("common", (turn) => dialect.search(pick(commonWords, turn), vault));
  await job("tags", () => dialect.tags?.(vault));
  await job("property", (turn) => dialect.property?.(pick(properties, turn), turn));
  await job("backlinks", backlinks);
  await job("backlinksAfterEdit", backlinks, (turn) => edit(turn, `[[${pick(linkedNotes, turn)}]]`));
  await job("base", (turn) => dialect.base?.(pick(properties, turn), turn));
  const table = (turn: number) => dialect.dataview?.(pick(properties, turn), turn);
  await job("dataview", table);
  await job("dataviewAfterEdit", table, (turn) => edit(turn, `turn:: ${turn}`));
  return times;
}

function fromStart(session: Session, call?: ToolCall): Promise<number> {
  return sample(COLD_STARTS, () => {
    const begun = performance.now();
    return session(async (server) => {
      if (call) await ask(server, call);
      return performance.now() - begun;
    });
  });
}

/** In servers of their own, since one that is never asked a question does not pay for their index. */
async function measureQuestions(session: Session, { question }: Dialect, { questions }: Workload) {
  if (!question) return {};
  const firstQuestion = await fromStart(session, question(pick(questions, 0)));
  const warm = await session(async (server) => {
    for (let turn = 0; turn < WARM_UPS; turn++) await ask(server, question(pick(questions, turn)));
    await untilIdle(server);
    return sample(questions.length - WARM_UPS, (turn) =>
      timed(() => ask(server, question(pick(questions, WARM_UPS + turn)))),
    );
  });
  return { firstQuestion, question: warm };
}

async function measureCold(session: Session, dialect: Dialect, vault: string, workload: Workload) {
  const search = (turn: number) => dialect.search(pick(workload.rareWords, turn), vault);
  const slowestOfNext = async (server: RunningServer) => {
    await ask(server, search(2));
    const times: number[] = [];
    while (times.length < 10) times.push(await timed(() => ask(server, search(5 + 3 * times.length))));
    return Math.max(...times);
  };
  const tags = dialect.tags?.(vault);
  const backlinks = dialect.backlinks?.(pick(workload.linkedNotes, 0), vault);
  return {
    handshake: await fromStart(session),
    firstSearch: await fromStart(session, search(2)),
    nextSearches: await sample(5, () => session(slowestOfNext)),
    ...(tags && { firstTags: await fromStart(session, tags) }),
    ...(backlinks && { firstBacklinks: await fromStart(session, backlinks) }),
  };
}

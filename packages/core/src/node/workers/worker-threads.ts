import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import type { Call } from "../../base/call.ts";
import type { FolderChecker } from "../../catalog/sweep-sharer.ts";
import type { Job, PdfReader, Threads } from "../../facts/ports.ts";
import type { PdfThread } from "../pdf/pdf-thread.ts";

export const WORKER_PURPOSE = "@vault/core";
export const PDF_WORKER_PURPOSE = "@vault/core pdf";

export interface WorkerStart {
  readonly purpose: typeof WORKER_PURPOSE;
  readonly directory: string;
  readonly skipEvicted: boolean | undefined;
}

export type WorkerJob = Job | { readonly folders: readonly string[] };

export type WorkerMessage = { readonly result: unknown } | { readonly done: number; readonly total: number };

interface RunningThread {
  /** Gives undefined once the thread has ended. */
  run<Result>(job: WorkerJob, onProgress?: Call["onProgress"]): Promise<Result | undefined>;
  close(): void;
}

/** Each has a heap of its own, and past this many the disk and the main thread are the limit. */
const MOST_THREADS = 4;

/** A thread's garbage dies young, so a small nursery costs it little time and spares much memory. */
const LIMITS_OF_THREAD = { maxYoungGenerationSizeMb: 8 };

/** The thread that helps with sweeps is kept for the next one, until none has come for this long. */
const SWEEPER_IDLE_MS = 120_000;

/** Starts a thread for each piece of work, and ends it afterwards, which gives its memory back. */
export class WorkerThreads implements Threads, FolderChecker {
  readonly #start: WorkerStart;
  readonly #file: URL | undefined;
  readonly #running = new Set<Worker>();
  readonly #pdfThreads: Record<string, Promise<PdfThread>> = {};
  /** Set once a thread could not run, as under a permission model or in a bundle without the worker's file. */
  #unusable = false;
  #sweeper: { readonly thread: RunningThread; readonly idle: NodeJS.Timeout } | "starting" | undefined;

  constructor(start: Omit<WorkerStart, "purpose">, file: URL | undefined) {
    this.#start = { ...start, purpose: WORKER_PURPOSE };
    this.#file = file;
  }

  get spare(): number {
    return Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS - 1);
  }

  /** With two cores, V8's compiler and collector keep the second one busy at first, and a thread only slows them down. */
  get headStart(): number {
    return availableParallelism() > 2 ? 0 : 1_200;
  }

  async open(): Promise<RunningThread | undefined> {
    const { Worker } = await import("node:worker_threads");
    if (this.#unusable || this.#running.size >= MOST_THREADS) return undefined;
    try {
      return this.#drive(new Worker(this.#findFile(), { workerData: this.#start, resourceLimits: LIMITS_OF_THREAD }));
    } catch {
      this.#unusable = true;
      return undefined;
    }
  }

  fingerprints(folders: readonly string[]): Promise<readonly number[]> | undefined {
    if (this.#sweeper === undefined && availableParallelism() > 1) void this.#startSweeper();
    if (typeof this.#sweeper !== "object") return undefined;
    this.#sweeper.idle.refresh();
    return this.#sweeper.thread.run<number[]>({ folders }).then((fingerprints) => fingerprints ?? []);
  }

  pdfReader(lane: string): Promise<PdfReader> {
    this.#pdfThreads[lane] ??= import("../pdf/pdf-thread.ts").then(
      ({ PdfThread }) => new PdfThread(this.#findFile, { purpose: PDF_WORKER_PURPOSE }),
    );
    return this.#pdfThreads[lane];
  }

  close(): void {
    this.#unusable = true;
    for (const worker of this.#running) void worker.terminate();
    for (const loading of Object.values(this.#pdfThreads)) void loading.then((thread) => thread.close());
  }

  readonly #findFile = (): URL => this.#file ?? new URL(import.meta.resolve("@vault/core/worker"));

  /** No sweep waits for this: the thread is used once it has answered an empty job. */
  async #startSweeper(): Promise<void> {
    this.#sweeper = "starting";
    const thread = await this.open();
    const stop = () => {
      thread?.close();
      this.#sweeper = undefined;
    };
    if (!thread || !(await thread.run({ folders: [] }))) return stop();
    this.#sweeper = { thread, idle: setTimeout(stop, SWEEPER_IDLE_MS).unref() };
  }

  /** A thread keeps the process alive only while it has a job. */
  #drive(worker: Worker): RunningThread {
    const jobs: { resolve(result: unknown): void; onProgress: Call["onProgress"] }[] = [];
    this.#running.add(worker);
    worker.on("message", (message: WorkerMessage) => {
      if ("result" in message) jobs.shift()?.resolve(message.result);
      else jobs[0]?.onProgress?.(message.done, message.total);
      if (jobs.length === 0) worker.unref();
    });
    worker.on("error", () => {
      this.#unusable = true;
    });
    worker.on("exit", () => {
      this.#running.delete(worker);
      for (const { resolve } of jobs.splice(0)) resolve(undefined);
    });
    return {
      run: <Result>(job: WorkerJob, onProgress: Call["onProgress"]) =>
        new Promise<Result | undefined>((resolve) => {
          if (!this.#running.has(worker)) return resolve(undefined);
          jobs.push({ resolve, onProgress });
          worker.ref();
          worker.postMessage(job);
        }),
      close: () => void worker.terminate(),
    };
  }
}

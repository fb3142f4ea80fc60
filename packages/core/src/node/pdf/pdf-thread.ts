import { Worker } from "node:worker_threads";
import { type Call, throwIfCancelled } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { Turns } from "../../base/turns.ts";
import type { PdfJob, PdfPageText, PdfReader, PdfReading } from "../../facts/ports.ts";
import { errnoOf } from "../fs/system-errors.ts";
import type { PdfMessage, PdfThreadJob } from "./worker.ts";

/** Loading pdf.js takes longer than reading a few pages, so the thread is kept for this long after a job. */
const IDLE_MS = 30_000;
/** An unpacked stream is held twice, so one may take only this share of the cap on memory. */
const STREAM_SHARE = 1 / 4;
const WATCH_MS = 25;
/** A longer gap between two watches means that the process was suspended, which is not the fault of a page. */
const LONGEST_GAP_MS = 250;

/**
 * The process's memory without this thread's own. A limit on a thread's heap does not count its buffers, into which a
 * small PDF can unpack gigabytes, and Node 20 cannot ask a busy thread for their size.
 */
function memoryOfOtherThreads(): number {
  const { rss, heapTotal, external } = process.memoryUsage();
  return rss - heapTotal - external;
}

/** Runs pdf.js in a thread, which it ends when a page takes too long or a file too much memory. The next job starts another. */
export class PdfThread implements PdfReader {
  readonly #findFile: () => URL;
  readonly #workerData: unknown;
  readonly #turns = new Turns();
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** `workerData` tells the module in that file to serve PDFs. */
  constructor(findFile: () => URL, workerData: unknown) {
    this.#workerData = workerData;
    this.#findFile = findFile;
  }

  read(job: PdfJob, call: Call): Promise<PdfReading> {
    return this.#turns.take(async () => {
      throwIfCancelled(call);
      clearTimeout(this.#idle);
      this.#worker ??= this.#start();
      if (!this.#worker) return { totalPages: 0, pages: [], fault: "unavailable" };
      const reading = await runJob(this.#worker, job, call);
      // After a fault, pdf.js may still be at work on the file, or hold on to it.
      if (reading.fault) await this.#end();
      else this.#idle = setTimeout(() => this.#end(), IDLE_MS).unref();
      throwIfCancelled(call);
      return reading;
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#idle);
    void this.#end();
  }

  /** Undefined where no thread may run, as under a permission model. */
  #start(): Worker | undefined {
    if (this.#isClosed) return undefined;
    try {
      const worker = new Worker(this.#findFile(), {
        workerData: this.#workerData,
        // A thread inherits the flags of its process, and with this one of `--eval` it refuses to run a file.
        ...(process.execArgv.some((flag) => flag.startsWith("--input-type")) && { execArgv: [] }),
        resourceLimits: { maxOldGenerationSizeMb: LIMITS.pdfMemory.value / 2 ** 20 },
      });
      // An error without a listener would end the process, and one can come between jobs.
      return worker
        .on("error", () => {})
        .on("exit", () => {
          if (this.#worker === worker) this.#worker = undefined;
        });
    } catch {
      return undefined;
    }
  }

  async #end(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}

/** Gives the pages that were read before any fault. The thread keeps the process alive only meanwhile. */
function runJob(worker: Worker, job: PdfJob, { signal }: Call): Promise<PdfReading> {
  return new Promise((resolve) => {
    const pages: PdfPageText[] = [];
    let totalPages = 0;
    /** Since the thread's latest message. */
    let silentMs = 0;
    let watchedAt = performance.now();
    let mostMemory: number | undefined;

    const watch = setInterval(() => {
      silentMs += Math.min(performance.now() - watchedAt, LONGEST_GAP_MS);
      watchedAt = performance.now();
      if (mostMemory === undefined) return;
      const memory = memoryOfOtherThreads();
      // What the process gives back meanwhile is no credit to this file.
      mostMemory = Math.min(mostMemory, memory + LIMITS.pdfMemory.value);
      if (signal?.aborted || silentMs > LIMITS.pdfPageTime.value) end("time");
      else if (memory > mostMemory) end("memory");
    }, WATCH_MS);

    function onMessage(message: PdfMessage): void {
      silentMs = 0;
      if (message.type === "started") mostMemory = memoryOfOtherThreads() + LIMITS.pdfMemory.value;
      else if (message.type === "opened") totalPages = message.totalPages;
      else if (message.type === "page") pages.push(message.page);
      else end(message.fault);
    }

    function onError(error: unknown): void {
      if (errnoOf(error) === "ERR_WORKER_OUT_OF_MEMORY") end("memory");
      else end(mostMemory === undefined ? "unavailable" : "damaged");
    }

    const onExit = () => end("unavailable");

    function end(fault: PdfReading["fault"]): void {
      clearInterval(watch);
      worker.off("message", onMessage).off("error", onError).off("exit", onExit).unref();
      resolve({ totalPages, pages, ...(fault && { fault }) });
    }

    worker.on("message", onMessage).on("error", onError).on("exit", onExit).ref();
    // A copy with a buffer of its own, which pdf.js insists on.
    const bytes = new Uint8Array(job.bytes);
    const streamBytes = LIMITS.pdfMemory.value * STREAM_SHARE;
    worker.postMessage({ ...job, bytes, streamBytes } satisfies PdfThreadJob, [bytes.buffer]);
  });
}

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Call } from "../../base/call.ts";
import { Turns } from "../../base/turns.ts";
import { fingerprintOf } from "../../catalog/sweep-sharer.ts";
import type { Packed } from "../../facts/packed.ts";
import type { Job } from "../../facts/ports.ts";
import type { StoreReader } from "../../store/store-reader.ts";
import { FilesystemReader } from "../fs/filesystem-reader.ts";
import { VaultRoot } from "../fs/vault-root.ts";
import { loadNativeTreeBuilder } from "../native-tree-builder.ts";
import {
  PDF_WORKER_PURPOSE,
  WORKER_PURPOSE,
  type WorkerJob,
  type WorkerMessage,
  type WorkerStart,
} from "./worker-threads.ts";

// The code of a worker thread. Importing it anywhere else does nothing.

function serve(port: MessagePort, { directory, skipEvicted }: WorkerStart): void {
  const store = new FilesystemReader(new VaultRoot(directory), { freshness: "sweep", skipEvicted });
  const turns = new Turns();
  const post = (message: WorkerMessage) => port.postMessage(message);
  let runJob: ((job: Job, call: Call) => Promise<Packed[]>) | undefined;

  async function run(job: WorkerJob): Promise<unknown> {
    if ("folders" in job) return Promise.all(job.folders.map((folder) => readFingerprint(store, folder)));
    // A thread that only helps with sweeps never loads the parsers and the features.
    runJob ??= (await import("../../vault/run-job.ts")).createJobRunner(store, loadNativeTreeBuilder);
    return runJob(job, { onProgress: (done, total) => post({ done, total }) });
  }

  // A job that fails gives nothing. The main thread then does the work itself, and reports the fault if it meets it too.
  port.on("message", async (job: WorkerJob) => post({ result: await turns.take(() => run(job)).catch(() => {}) }));
}

async function readFingerprint(store: StoreReader, folder: string): Promise<number> {
  const isShown = (name: string) => !name.startsWith(".");
  let omits = false;
  const entries = await store
    .list(folder, (name) => {
      omits ||= isShown(name);
    })
    .catch(() => undefined);
  return entries && !omits ? fingerprintOf(entries.filter(({ name }) => isShown(name))) : Number.NaN;
}

const start = workerData as WorkerStart | undefined;
if (parentPort && start?.purpose === WORKER_PURPOSE) serve(parentPort, start);
if (parentPort && workerData?.purpose === PDF_WORKER_PURPOSE) {
  const port = parentPort;
  void import("../pdf/worker.ts").then(({ servePdfs }) => servePdfs(port));
}

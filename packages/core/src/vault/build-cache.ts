import type { Call } from "../base/call.ts";
import { type Snapshot, WHOLE_VAULT } from "../catalog/snapshot.ts";
import type { LiveVault } from "../engine/live-vault.ts";
import { isSaved } from "../facts/packed.ts";
import { scanIndex, scanNotes } from "../facts/scan.ts";
import type { ScanReport } from "../facts/scan-report.ts";
import type { VaultIndex } from "../facts/vault-index.ts";
import { PDF_INDEX } from "../features/passages/pdf-index.ts";
import { openPdfScan, PDF_TEXT } from "../features/pdf/index.ts";
import { BUILT_AHEAD, INDEXES } from "./registered.ts";

export interface BuiltCache {
  /** The notes and canvases that were read. */
  readonly notes: number;
  /** The PDFs that have text, if they were asked for. */
  readonly pdfs?: number;
  readonly scan?: ScanReport;
}

export interface BuildCacheCall extends Call {
  /** Also reads every PDF, for `searchPassages`. */
  readonly includePdfs?: boolean;
}

/** The longest wait for the files that were written last to become trustworthy. */
const MOST_SETTLING_MS = 2_500;

/** Derives whatever a first answer could need, and writes it to the cache. Progress runs once from nothing to all. */
export async function fillCache(view: LiveVault, call: BuildCacheCall): Promise<BuiltCache> {
  const { facts: registry } = view;
  const context = { facts: registry, exhaustive: true };
  const indexes = INDEXES.filter(isSaved).filter(({ name }) => name !== PDF_INDEX.name);
  const snapshot = await settledSnapshot(view, call);
  const kinds = ["note", "canvas"] as const;
  const total = snapshot.select(WHOLE_VAULT, kinds).length;
  const shares = [0, ...indexes.map(() => 0), ...(call.includePdfs ? [0] : [])];
  const stage = (at: number): Call => ({
    signal: call.signal,
    onProgress(done, all) {
      shares[at] = Math.max(shares[at] ?? 0, done / (all || 1));
      call.onProgress?.(Math.floor((total * shares.reduce((sum, share) => sum + share)) / shares.length), total);
    },
  });
  for (const fact of BUILT_AHEAD) await registry.fetcher.restore(fact, snapshot);
  for (const index of indexes) await registry.indexes.restore(index, () => snapshot);
  const scan = await scanNotes(context, snapshot, { facts: BUILT_AHEAD, kinds }, stage(0));
  stage(0).onProgress?.(1, 1);
  await Promise.all(
    indexes.map(async (index, at) => {
      await scanIndex(context, snapshot, index as VaultIndex<unknown>, stage(at + 1));
      stage(at + 1).onProgress?.(1, 1);
    }),
  );
  const pdfs = call.includePdfs ? await indexPdfs(view, snapshot, stage(shares.length - 1)) : undefined;
  for (const { name } of [...BUILT_AHEAD, ...indexes, ...(pdfs ? [PDF_TEXT, PDF_INDEX] : [])]) {
    // Written even if nothing was derived just now, since the entry may have been removed, or never written.
    registry.writer.changed(name);
    await registry.writer.write(name);
  }
  const report = pdfs ? pdfs.tally("").addTo(scan.report, scan.notes.length) : scan.report;
  return { notes: scan.notes.length, ...(pdfs && { pdfs: pdfs.notes.length }), ...(report && { scan: report }) };
}

async function indexPdfs(view: LiveVault, snapshot: Snapshot, call: Call) {
  const pdfs = await openPdfScan(view, snapshot);
  await view.facts.indexes.restore(PDF_INDEX, () => snapshot);
  await pdfs.read("", call);
  await view.facts.indexes.of(PDF_INDEX, pdfs.notes, call);
  call.onProgress?.(1, 1);
  return pdfs;
}

/** A file that is read right after its write is not cached, and a vault that was just copied has only such files. */
async function settledSnapshot(view: LiveVault, call: Call): Promise<Snapshot> {
  const { files } = await view.snapshot(call);
  const waits = files.map((file) => file.settlesAt - Date.now()).filter((wait) => wait > 0 && wait < MOST_SETTLING_MS);
  if (waits.length > 0) await new Promise((resolve) => setTimeout(resolve, waits.reduce((a, b) => Math.max(a, b)) + 1));
  return view.snapshot(call);
}

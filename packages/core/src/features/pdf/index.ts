import type { Call } from "../../base/call.ts";
import type { Snapshot } from "../../catalog/snapshot.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { PdfScan } from "./pdf-scan.ts";
import { PDF_TEXT } from "./pdf-text.ts";
import type { ReadPdfRequest, ReadPdfResult } from "./read-pdf.ts";

export { PDF_TEXT, type PdfScan };

export interface PdfApi {
  /** The text of a PDF's pages. It needs a vault that was opened on a folder, with worker threads. */
  readPdf(request: ReadPdfRequest, call?: Call): Promise<ReadPdfResult>;
}

export const createPdfApi = (view: VaultView): PdfApi => ({
  readPdf: async (request, call = {}) => (await import("./read-pdf.ts")).readPdf(view, request, call),
});

/** The PDFs of a snapshot of the whole vault, with the texts that the cache has of them. It reads none yet. */
export async function openPdfScan(view: VaultView, snapshot: Snapshot): Promise<PdfScan> {
  const { facts } = view;
  await facts.remember("pdf texts from the cache", [], () => facts.fetcher.restore(PDF_TEXT, snapshot));
  return new (await import("./pdf-scan.ts")).PdfScan(view, snapshot);
}

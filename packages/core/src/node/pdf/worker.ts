import type { MessagePort } from "node:worker_threads";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { PdfJob, PdfPageText } from "../../facts/ports.ts";
import { boundedDecompression } from "./bounded-decompression.ts";

// The code of a thread that reads PDFs. It is handed bytes, and opens no file of the vault.

export interface PdfThreadJob extends PdfJob {
  /** The most that one stream of the file may unpack to. */
  readonly streamBytes: number;
}

/** A job is answered by "started", "opened", a "page" for each page, and "ended". */
export type PdfMessage =
  | { readonly type: "started" }
  | { readonly type: "opened"; readonly totalPages: number }
  | { readonly type: "page"; readonly page: PdfPageText }
  | { readonly type: "ended"; readonly fault?: "encrypted" | "damaged" | "memory" };

type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The only way in which pdf.js gets anything but the PDF. Fonts and image decoders are not needed for text. */
class CMapsOnly {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const map = kind === "cMapUrl" ? await (await import("./cmaps.ts")).readCMap(filename) : undefined;
    if (map) return new Uint8Array(map);
    throw new Error("It is not at hand.");
  }
}

/** A PDF's own scripts need a viewer's sandbox, which is not loaded. `isEvalSupported` keeps pdf.js from compiling any code. */
const OPTIONS = {
  BinaryDataFactory: CMapsOnly,
  cMapPacked: true,
  useWorkerFetch: false,
  useWasm: false,
  isEvalSupported: false,
  enableXfa: false,
  disableFontFace: true,
  useSystemFonts: true,
};

/** pdf.js passes over what it cannot decode, and tells of that only by such warnings. */
const LOST_TEXT = /ignoring|invalid stream|loadFont|is not available|unknown command|unterminated/i;

/** An empty page counts too, so that a job's bound on characters also bounds its pages. */
const CHARACTERS_OF_A_PAGE = 20;

export function servePdfs(port: MessagePort): void {
  const post = (message: PdfMessage) => port.postMessage(message);
  const warnings = { ofLostText: 0 };
  for (const name of ["fetch", "WebSocket", "EventSource"]) Reflect.deleteProperty(globalThis, name);
  // A thread's output would go to the process's, which may be the channel of a protocol.
  console.log =
    console.info =
    console.error =
    console.warn =
      (text: unknown) => {
        if (LOST_TEXT.test(String(text))) warnings.ofLostText++;
      };
  // On a damaged file, pdf.js leaves rejected the promises of objects that it only read ahead.
  process.on("unhandledRejection", () => {});

  async function read({ bytes, startPage, endPage, characters, milliseconds }: PdfJob): Promise<void> {
    const deadline = performance.now() + milliseconds;
    const document = await getDocumentProxy(bytes, OPTIONS);
    post({ type: "opened", totalPages: document.numPages });
    let room = characters;
    for (let number = startPage; number <= Math.min(endPage, document.numPages); number++) {
      warnings.ofLostText = 0;
      const text = await readPage(document, number).catch(() => undefined);
      post({ type: "page", page: { text: text ?? "", isDamaged: text === undefined || warnings.ofLostText > 0 } });
      room -= (text?.length ?? 0) + CHARACTERS_OF_A_PAGE;
      if (room < 0 || performance.now() > deadline) break;
    }
    await document.destroy();
  }

  port.on("message", async (job: PdfThreadJob) => {
    const onExcess = () => post({ type: "ended", fault: "memory" });
    Object.assign(globalThis, { DecompressionStream: boundedDecompression(job.streamBytes, onExcess) });
    // If pdf.js cannot be loaded, the job must not count as started.
    await getResolvedPDFJS().catch(() => process.exit(1));
    post({ type: "started" });
    try {
      await read(job);
      post({ type: "ended" });
    } catch (error) {
      const isEncrypted = error instanceof Error && /password|encrypt/i.test(`${error.name} ${error.message}`);
      post({ type: "ended", fault: isEncrypted ? "encrypted" : "damaged" });
    }
  });
}

async function readPage(document: PdfDocument, number: number): Promise<string> {
  const page = await document.getPage(number);
  const { items } = await page.getTextContent();
  page.cleanup();
  return items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
}

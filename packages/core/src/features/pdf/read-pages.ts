import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { PdfJob, PdfPageText, PdfReading } from "../../facts/ports.ts";
import { extensionOf } from "../../path/names.ts";
import type { FoundFile } from "../../store/vault-files.ts";

export const isPdf = ({ path }: { readonly path: string }): boolean => extensionOf(path) === "pdf";

export type PageFault = "no_text" | "garbled" | "damaged" | "too_complex";

export interface Page {
  readonly page: number;
  readonly text: string;
  readonly fault?: PageFault;
}

export interface Pages {
  readonly totalPages: number;
  /** Without a gap. A page that met a cap is the last. */
  readonly pages: readonly Page[];
  /** The file lacks its end, so pages may be missing that nothing else tells of. */
  readonly isTorn: boolean;
}

const CAPS = `${LIMITS.pdfPageTime.value / 1000} s or ${LIMITS.pdfMemory.value / 2 ** 20} MiB`;

/** Each goes on from "Pages 1-3". */
export const PAGE_FAULTS: Readonly<Record<PageFault, string>> = {
  no_text: "no text: scanned, a picture or blank. No OCR is done.",
  garbled: "a font does not say which letters it draws, so the text is wrong or missing in part.",
  damaged: "damaged, so text may be missing.",
  too_complex: `not read, since that takes more than ${CAPS}.`,
};

export const TORN = "The file is cut short, so pages or text may be missing. Download it again.";

/** Such as `Pages 1-3, 7: damaged`, for the first few runs of pages with this fault; undefined if none has it. */
export function describeFault(pages: readonly Page[], fault: PageFault): string | undefined {
  const numbers = pages.filter((page) => page.fault === fault).map(({ page }) => page);
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const runs = starts.slice(0, 10).map((start, at) => (start === ends[at] ? `${start}` : `${start}-${ends[at]}`));
  const list = `${runs.join(", ")}${starts.length > runs.length ? " and more" : ""}`;
  return numbers.length > 0 ? `Page${numbers.length > 1 ? "s" : ""} ${list}: ${PAGE_FAULTS[fault]}` : undefined;
}

export function checkPdfSize({ path, stat: { size } }: FoundFile): void {
  const maxBytes = LIMITS.pdfBytes.value;
  if (size <= maxBytes) return;
  const message = `"${path}" has ${size} bytes, over the limit of ${maxBytes} for a PDF. Split it.`;
  throw new VaultError("vault_read.too_large", message, { path, sizeBytes: size, maxBytes });
}

/** Has a thread read some pages, and judges each. Fails if the file cannot be opened. */
export async function readPages(
  view: VaultView,
  { path, lane, ...job }: PdfJob & { readonly path: string; readonly lane: "call" | "background" },
  call: Call,
): Promise<Pages> {
  const reader = await view.facts.ports.threads?.pdfReader?.(lane);
  if (!reader) throw refusal(path, "unavailable");
  const { totalPages, pages, fault } = await reader.read(job, call);
  const metCap = fault === "time" || fault === "memory";
  if (totalPages === 0 || (fault && !metCap)) throw refusal(path, fault ?? "damaged");
  const judged: Page[] = [];
  const pacer = new Pacer(call);
  for (const page of pages) {
    if (pacer.due) await pacer.pause();
    judged.push({ page: job.startPage + judged.length, ...judge(page) });
  }
  const next = job.startPage + pages.length;
  if (metCap && next <= Math.min(job.endPage, totalPages)) judged.push({ page: next, text: "", fault: "too_complex" });
  return { totalPages, pages: judged, isTorn: lacksEndMark(job.bytes) };
}

/** Some scanners fill a file up with zeros after its end. */
function lacksEndMark(bytes: Uint8Array): boolean {
  const written = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
  return !new TextDecoder().decode(written.subarray(-4_096)).includes("%%EOF");
}

function refusal(path: string, fault: NonNullable<PdfReading["fault"]>): VaultError {
  const refuse = (code: "encrypted" | "damaged" | "too_complex" | "unavailable", message: string) =>
    new VaultError(`pdf_read.${code}`, `"${path}" ${message}`, { path });
  switch (fault) {
    case "encrypted":
      return refuse(fault, "is encrypted, and needs a password. Ask the user for a copy without one.");
    case "damaged":
      return refuse(fault, "is damaged, cut short or not a PDF. Ask the user for a whole copy.");
    case "unavailable":
      return refuse(
        fault,
        "cannot be read by this installation: PDFs need worker threads and pdf.js, which the single file vault-mcp.mjs does not carry. Install the package or the .mcpb.",
      );
    default:
      return refuse("too_complex", `takes more than ${CAPS} to open. Ask the user to attach it in the client.`);
  }
}

/** What a font without a table of its letters mostly yields: control codes, private characters and the replacement mark. */
const NO_LETTER = /(?![\t\n])[\p{Cc}\p{Co}\p{Cs}\ufffd]/gu;

/** Formulas and bullets leave a few such characters on a sound page. */
const GARBLED_SHARE = 0.2;

function judge({ text: given, isDamaged }: PdfPageText): Omit<Page, "page"> {
  const text = given.replace(NO_LETTER, "\ufffd").trim();
  if (isDamaged) return { text, fault: "damaged" };
  if (text === "") return { text, fault: "no_text" };
  const unknown = text.length - text.replaceAll("\ufffd", "").length;
  return unknown > GARBLED_SHARE * text.length ? { text, fault: "garbled" } : { text };
}

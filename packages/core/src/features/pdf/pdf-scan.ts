import type { Call } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { CatalogFile } from "../../catalog/catalog-file.ts";
import { type Snapshot, WHOLE_VAULT } from "../../catalog/snapshot.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { Flaw } from "../../facts/fact.ts";
import type { Note } from "../../facts/note.ts";
import { type ScanReport, ScanTally } from "../../facts/scan-report.ts";
import { isWithin } from "../../path/names.ts";
import { PDF_TEXT, type PdfText } from "./pdf-text.ts";
import { checkPdfSize, describeFault, isPdf, type Page, readPages, TORN } from "./read-pages.ts";

/** After so many pages that met a cap, the rest of a file is given up. */
const MOST_CAPS = 3;

/** The longest wait for a file that was just written to become trustworthy. */
const MOST_SETTLING_MS = 2_500;

export interface PdfTally {
  /** One report on the PDFs and on so many notes; undefined when all was well with both. */
  addTo(ofNotes: ScanReport | undefined, notes: number): ScanReport | undefined;
}

/** The PDFs of a snapshot, and the way to their text. */
export class PdfScan {
  readonly #view: VaultView;
  readonly #snapshot: Snapshot;
  readonly #files: readonly CatalogFile[];
  /** Failures whose cause may pass, such as a missing permission. The next scan tries these files again. */
  readonly #failures = new Map<CatalogFile, VaultError>();

  constructor(view: VaultView, snapshot: Snapshot) {
    this.#view = view;
    this.#snapshot = snapshot;
    this.#files = view.facts.remember("pdf files", [snapshot], () =>
      snapshot.select(WHOLE_VAULT, ["attachment"]).filter(isPdf),
    );
  }

  /** The files that have been neither read nor tried. */
  get pending(): CatalogFile[] {
    return this.#view.facts.lacking(this.#files, [PDF_TEXT]).filter((file) => !this.#failures.has(file));
  }

  /** Those that have text so far, in path order. */
  get notes(): Note[] {
    return this.#files
      .flatMap((file) => this.#view.facts.noteWith(file, [PDF_TEXT]) ?? [])
      .filter((note) => note.get(PDF_TEXT).pages.length > 0);
  }

  /** Reads the pending files: those in `directory` first, and small ones before large, so that most can soon be found. */
  async read(directory: string, call: Call, afterFile?: () => Promise<void>): Promise<void> {
    const isElsewhere = ({ path }: CatalogFile) => Number(!isWithin(path, directory));
    const files = this.pending.sort((a, b) => isElsewhere(a) - isElsewhere(b) || a.stat.size - b.stat.size);
    for (const [done, file] of files.entries()) {
      call.onProgress?.(done, files.length);
      const failure = await this.#readOne(file, call).catch(expectVaultError);
      if (failure) this.#failures.set(file, failure);
      else await afterFile?.();
      // Without pdf.js, no other file would fare better.
      if (failure?.code !== "pdf_read.unavailable") continue;
      for (const other of files.slice(done + 1)) {
        this.#failures.set(
          other,
          new VaultError(
            failure.code,
            failure.message.replace(file.path, () => other.path),
          ),
        );
      }
      return;
    }
  }

  /** What is missing of the PDFs in a folder, at this moment. */
  tally(directory: string): PdfTally {
    const files = this.#files.filter(({ path }) => isWithin(path, directory));
    const tally = new ScanTally(
      files.length,
      this.#snapshot.omissions.filter((one) => isPdf(one) && isWithin(one.path, directory)),
    );
    const unread: CatalogFile[] = [];
    let scanned = 0;
    for (const file of files) {
      const note = this.#view.facts.noteWith(file, [PDF_TEXT]);
      const failure = this.#failures.get(file);
      if (note) tally.addFlaws(note, [PDF_TEXT]);
      else if (failure) tally.fail(file, failure);
      else unread.push(file);
      if (note?.get(PDF_TEXT).pages.length) scanned++;
    }
    const note = `PDFs not read yet: ${unread.length} of ${files.length}. They are being read in the background; ask again.`;
    const problems = unread.slice(0, 3).map(({ path }) => ({ path, reason: "It has not been read yet." }));
    const ofUnread = unread.length > 0 ? { unavailable: 0, incomplete: true, note, problems } : undefined;
    const ofRead = tally.report(scanned);
    return {
      addTo(ofNotes, notes) {
        const reports = [ofUnread, ofNotes, ofRead].filter((report) => report !== undefined);
        if (reports.length === 0) return undefined;
        return {
          scanned: (ofNotes?.scanned ?? notes) + scanned,
          total: (ofNotes?.total ?? notes) + (ofRead?.total ?? files.length),
          unavailable: reports.reduce((sum, { unavailable }) => sum + unavailable, 0),
          incomplete: reports.some(({ incomplete }) => incomplete),
          note: reports.map(({ note }) => note).join(" "),
          problems: reports.flatMap(({ problems }) => problems).slice(0, 3),
        };
      },
    };
  }

  async #readOne(file: CatalogFile, call: Call): Promise<VaultError | undefined> {
    checkPdfSize(file);
    // What is read right after its write can be neither cached nor kept past the next sweep.
    const wait = file.settlesAt - Date.now();
    if (wait > 0 && wait < MOST_SETTLING_MS) await new Promise((resolve) => setTimeout(resolve, wait + 1));
    const bytes = await file.readBytes(LIMITS.pdfBytes.value);
    if (!bytes) return new VaultError("vault_read.io_error", `"${file.path}" changed while it was read. Ask again.`);
    this.#view.facts.supply(file, PDF_TEXT, await readText(this.#view, file.path, bytes, call).catch(unopened));
    return undefined;
  }
}

const flaw = (summary: string, reason: string): Flaw => ({ summary, reason, hidesAnswers: true });

/** The fact of a file that pdf.js could not open. Any other error is thrown on. */
function unopened(error: unknown): PdfText {
  const { code, message } = expectVaultError(error);
  if (code === "pdf_read.encrypted") return { pages: [], flaw: flaw("Encrypted PDFs", message) };
  if (code === "pdf_read.damaged") return { pages: [], flaw: flaw("Damaged PDFs", message) };
  if (code === "pdf_read.too_complex")
    return { pages: [], flaw: flaw("PDFs too complex to read", message), isProvisional: true };
  throw error;
}

/** Reads all pages within the limits. It goes on past a page that meets a cap. */
async function readText(view: VaultView, path: string, bytes: Uint8Array, call: Call): Promise<PdfText> {
  const deadline = performance.now() + LIMITS.pdfTime.value;
  const endPage = LIMITS.pdfPages.value;
  const pages: Page[] = [];
  let characters = LIMITS.pdfCharacters.value;
  for (let caps = 1; ; caps++) {
    const job = { bytes, startPage: pages.length + 1, endPage, characters, milliseconds: deadline - performance.now() };
    const read = await readPages(view, { path, lane: "background", ...job }, call);
    for (const page of read.pages) {
      characters -= page.text.length;
      if (characters >= 0) pages.push(page);
    }
    const isOutOfTime = performance.now() > deadline;
    const metCap = read.pages.at(-1)?.fault === "too_complex";
    if (metCap && caps < MOST_CAPS && !isOutOfTime && characters > 0 && pages.length < read.totalPages) continue;
    const found = flawOf(pages, read);
    return {
      pages: pages.some(({ text }) => text !== "") ? pages.map(({ text }) => text) : [],
      ...(found && { flaw: found }),
      ...((metCap || caps > 1 || isOutOfTime) && { isProvisional: true }),
    };
  }
}

/** The gravest thing that keeps text from a search. A few pages without text are blank or pictures, as in most books. */
function flawOf(
  pages: readonly Page[],
  { totalPages, isTorn }: { totalPages: number; isTorn: boolean },
): Flaw | undefined {
  const inPart = "PDFs read only in part";
  if (pages.length < totalPages) {
    return flaw(
      inPart,
      `Only the first ${pages.length} of its ${totalPages} pages are searched: the rest lie past a limit.`,
    );
  }
  const damage = isTorn ? TORN : describeFault(pages, "damaged");
  if (damage) return flaw("Damaged PDFs", damage);
  const gap = describeFault(pages, "too_complex") ?? describeFault(pages, "garbled");
  if (gap) return flaw(inPart, gap);
  const isScanned = 2 * pages.filter(({ fault }) => fault === "no_text").length > pages.length;
  return isScanned
    ? flaw("Scanned PDFs, with little or no text", describeFault(pages, "no_text") as string)
    : undefined;
}

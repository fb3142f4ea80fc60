import type { Call } from "../../base/call.ts";
import { checkRange } from "../../base/check-request.ts";
import { LIMITS } from "../../base/limits.ts";
import { firstIndexWhere } from "../../base/sorted.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Warning } from "../../change/plan.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import {
  checkPdfSize,
  describeFault,
  isPdf,
  PAGE_FAULTS,
  type Page,
  type PageFault,
  type Pages,
  readPages,
  TORN,
} from "./read-pages.ts";

export interface ReadPdfRequest {
  readonly path: string;
  /** From 1, by place in the file, whatever number is printed on the page. */
  readonly startPage?: number;
  /** The last one by default. */
  readonly endPage?: number;
  /** How much of the text of `startPage` to skip: an earlier result's `nextCharacter`. */
  readonly startCharacter?: number;
  /** About the most text to give: 25,000 characters by default. */
  readonly maxChars?: number;
  /** A further bound, such as on the bytes of a message. The result is the longest that it accepts. */
  readonly fits?: (result: ReadPdfResult) => boolean;
}

export interface ReadPdfResult {
  readonly path: string;
  readonly totalPages: number;
  readonly pages: { readonly page: number; readonly text: string }[];
  /** Present while some of the pages that were asked for are left: the next call's `startPage`. */
  readonly nextPage?: number;
  /** Present when one page is too long for a result: the next call's `startCharacter`. */
  readonly nextCharacter?: number;
  /** The pages that have no text, or may lack some. */
  readonly warnings?: Warning[];
}

/** Reads from the file's real bytes, and no more pages than one result holds. */
export async function readPdf(view: VaultView, request: ReadPdfRequest, call: Call): Promise<ReadPdfResult> {
  const { startPage = 1, endPage = Number.MAX_SAFE_INTEGER, startCharacter = 0 } = request;
  const { maxChars = LIMITS.resultChars.value, fits = () => true } = request;
  checkRange("startPage", startPage, 1);
  checkRange("endPage", endPage, startPage);
  checkRange("startCharacter", startCharacter, 0);
  checkRange("maxChars", maxChars, 1);
  const file = await view.files.findFile(request.path);
  const { path } = file;
  if (!isPdf(file))
    throw new VaultError("input.invalid", `"${path}" is not a PDF. Name a .pdf file.`, { argument: "path" });
  checkPdfSize(file);
  const { bytes } = await view.files.readBytes(path, LIMITS.pdfBytes.value);
  const bounds = { characters: startCharacter + maxChars, milliseconds: LIMITS.pdfWait.value };
  const read = await readPages(view, { path, lane: "call", bytes, startPage, endPage, ...bounds }, call);
  const [first, ...rest] = read.pages;
  if (!first) {
    const message = `"${path}" ends with page ${read.totalPages}. Give a startPage up to that.`;
    throw new VaultError("input.invalid", message, { argument: "startPage", totalPages: read.totalPages });
  }
  checkRange("startCharacter", startCharacter, 0, first.text.length);
  const opening = { ...first, text: first.text.slice(startCharacter) };
  const pages = [opening, ...rest];
  const isWithinBounds = (result: ReadPdfResult) =>
    result.pages.reduce((sum, { text }) => sum + text.length, 0) <= maxChars && fits(result);
  const withPages = (count: number) =>
    resultOf(
      path,
      read,
      pages.slice(0, count),
      startPage + count <= Math.min(endPage, read.totalPages) ? { nextPage: startPage + count } : {},
    );
  const count = firstIndexWhere(pages, (page) => !isWithinBounds(withPages(page.page - startPage + 1)));
  if (count > 0 || opening.text.length <= 2) return withPages(Math.max(count, 1));

  const upTo = (end: number) =>
    resultOf(path, read, [{ ...opening, text: opening.text.slice(0, end) }], {
      nextPage: startPage,
      nextCharacter: startCharacter + end,
    });
  const ends = cutsOf(opening.text, maxChars);
  const fitting = ends.slice(
    0,
    Math.max(
      1,
      firstIndexWhere(ends, (end) => !isWithinBounds(upTo(end))),
    ),
  );
  return upTo(fitting.slice(-200).findLast((end) => opening.text[end - 1] === "\n") ?? (fitting.at(-1) as number));
}

/** The places inside a text, up to about `most`, at which it can be cut without parting a surrogate pair. */
function cutsOf(text: string, most: number): number[] {
  const places = Array.from({ length: Math.min(text.length - 1, most + 1) }, (_, at) => at + 1);
  return places.filter((end) => (text.codePointAt(end - 1) as number) <= 0xffff);
}

function resultOf(
  path: string,
  { totalPages, isTorn }: Pages,
  pages: readonly Page[],
  next: Pick<ReadPdfResult, "nextPage" | "nextCharacter">,
): ReadPdfResult {
  const warnings = (Object.keys(PAGE_FAULTS) as PageFault[]).flatMap((fault) => {
    const message = describeFault(pages, fault);
    return message ? { code: `pdf_${fault}`, message } : [];
  });
  if (isTorn) warnings.unshift({ code: "pdf_damaged", message: TORN });
  return {
    path,
    totalPages,
    pages: pages.map(({ page, text }) => ({ page, text })),
    ...next,
    ...(warnings.length > 0 && { warnings }),
  };
}

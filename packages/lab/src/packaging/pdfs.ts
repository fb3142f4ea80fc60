import assert from "node:assert/strict";
import type { ReadPdfResult, SearchPassagesResult } from "@vault/core";
import { callTool } from "../call-tool.ts";
import { scratchFolder } from "../copy-vault.ts";
import { onePagePdf } from "../one-page-pdf.ts";
import { type RunningServer, startServer } from "../start-server.ts";
import { writeFiles } from "../write-files.ts";

/** Its text is in Shift JIS, so reading it takes the character maps that the build has to carry. */
const JAPANESE = onePagePdf("BT /F 9 Tf 9 99 Td <93fa967b> Tj ET", {
  font: "/Subtype/Type0/BaseFont/M/Encoding/90ms-RKSJ-H/DescendantFonts[<</Subtype/CIDFontType0/BaseFont/M/FontDescriptor<</FontName/M>>/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]",
});

export const vaultWithPdf = (): string => writeFiles(scratchFolder(), { "A.pdf": JAPANESE });

/** Starts an installed command with the group `pdf`. */
export const startOnPdf = (program: string, ...args: string[]): Promise<RunningServer> =>
  startServer(program, [...args, vaultWithPdf(), "--tools", "standard,pdf", "--mode", "read-only", "--no-cache"]);

export async function readAndFindPdf(server: RunningServer): Promise<void> {
  const { pages } = await callTool<ReadPdfResult>(server, "pdf_read", { path: "A.pdf" });
  assert.deepEqual(pages, [{ page: 1, text: "日本" }]);
  const { results } = await callTool<SearchPassagesResult>(server, "search_passages", { query: "日本" });
  assert.equal(results[0]?.page, 1);
  await server.client.close();
}

/** The single file does not carry pdf.js, and has to say so. */
export async function refusePdf(server: RunningServer): Promise<void> {
  await assert.rejects(callTool(server, "pdf_read", { path: "A.pdf" }), /pdf_read\.unavailable.*single file/);
  const { scan } = await callTool<SearchPassagesResult>(server, "search_passages", { query: "日本" });
  assert.match(scan?.problems[0]?.reason ?? "", /single file/);
  await server.client.close();
}

/** For a project that has installed the library. Its argument is a {@link vaultWithPdf}. */
export const READ_PDF_BY_LIBRARY = `
import { openVault } from "@vault/core/node";
const { pages } = await (await openVault(process.argv[1])).readPdf({ path: "A.pdf" });
if (pages[0].text !== "日本") throw new Error("The library does not carry the character maps.");
`;

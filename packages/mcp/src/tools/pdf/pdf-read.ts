import * as v from "valibot";
import { count, warningsOutput } from "../fields.ts";
import { defineReader } from "../tool.ts";

export const pdfRead = defineReader({
  name: "pdf_read",
  group: "pdf",
  topics: ["binary"],
  description:
    "Read a PDF's text by page. While a result has nextPage, go on with that as startPage, and any nextCharacter as startCharacter.",
  help: [
    "Pages count from 1 by their place in the file, as in a link such as [[Paper.pdf#page=3]], whatever number is printed on them. A result holds as many whole pages as fit. Only a page that is too long for one result comes in parts.",
    "To find the page that answers a question, use search_passages, whose results from a PDF have `page`.",
    "`warnings` names the pages that have no text (`pdf_no_text`: a scan, a picture or a blank page; there is no OCR), or may lack some (`pdf_garbled`, `pdf_damaged`, `pdf_too_complex`). \ufffd stands for a sign that the PDF does not name. Pictures, comments and the layout of tables are not given.",
    "A file that needs a password is refused with `pdf_read.encrypted`, and one that cannot be opened with `pdf_read.damaged`.",
  ],
  examples: [
    { path: "Attachments/tank-manual.pdf" },
    { path: "Attachments/tank-manual.pdf", startPage: 2, endPage: 2 },
  ],
  input: {
    path: v.string(),
    startPage: v.optional(count(1)),
    endPage: v.optional(count(1)),
    startCharacter: v.optional(count()),
  },
  output: {
    path: v.string(),
    totalPages: v.number(),
    pages: v.array(v.object({ page: v.number(), text: v.string() })),
    nextPage: v.optional(v.number()),
    nextCharacter: v.optional(v.number()),
    ...warningsOutput,
  },
  run: (vault, request, context) => vault.readPdf({ ...request, ...context.resultBound }, context),
});

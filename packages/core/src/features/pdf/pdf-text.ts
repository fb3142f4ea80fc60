import { defineFact, type Flaw } from "../../facts/fact.ts";

export interface PdfText {
  /** From the first page on; empty for one that could not be read. */
  readonly pages: readonly string[];
  readonly flaw?: Flaw;
  /** It met a cap on time or memory, which a less busy machine may not. */
  readonly isProvisional?: true;
}

/** Only a thread can derive it, so `readPdfs` supplies it. Raise its version too when pdf.js is upgraded. */
export const PDF_TEXT = defineFact<PdfText>({
  name: "pdf text",
  version: 1,
  needs: [],
  derive: () => ({ pages: [] }),
  flawOf: ({ flaw }) => flaw,
  isProvisional: ({ isProvisional = false }) => isProvisional,
});

import { VaultError } from "@vault/core";
import type { Tool } from "../tool.ts";
import { readsPdfs } from "./index.ts";

/** Where PDFs can be read, the refusal of one as bytes, a download or a note says how. Any other error stays as it is. */
export function pointToPdfRead(error: unknown, offered: readonly Tool[]): unknown {
  if (!(error instanceof VaultError) || !readsPdfs(offered)) return error;
  const { code, details } = error;
  const isRefusal = code === "vault_read_binary.unsupported_pdf" || code === "vault_read.not_text";
  if (!isRefusal || !/\.pdf$/i.test(String(details.path))) return error;
  const message = `"${details.path}" is a PDF, which is neither served nor edited. Read its text with pdf_read, or ask the user to attach it in the client.`;
  return new VaultError(code, message, details);
}

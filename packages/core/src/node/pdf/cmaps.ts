import { readFile } from "node:fs/promises";

// The builds replace this module by one that holds the maps (scripts/packed-cmaps.ts), so users need no pdfjs-dist.

/** One of Adobe's character maps, without which the text of many Chinese, Japanese and Korean PDFs is silently lost. */
export async function readCMap(name: string): Promise<Uint8Array | undefined> {
  if (!/^[\w-]+\.bcmap$/.test(name)) return undefined;
  return readFile(new URL(import.meta.resolve(`pdfjs-dist/cmaps/${name}`))).catch(() => undefined);
}

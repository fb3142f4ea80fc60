import { type OpenAttachment, type Vault, VaultError } from "@vault/core";
import contentDisposition from "content-disposition";
import parseRange from "range-parser";
import type { Claims } from "./link-signer.ts";
import { type Blocks, type ByteRange, readBlocks, readVersionedBlocks } from "./read-blocks.ts";
import { refusal, SAFETY_HEADERS } from "./responses.ts";

/** Answers a request whose link has been verified. The vault decides afresh whether the file may be read. */
export async function serveFile(
  request: Request,
  vault: Pick<Vault, "openAttachment">,
  { path, version }: Claims,
): Promise<Response> {
  let file: OpenAttachment | undefined;
  let isStreaming = false;
  try {
    file = await vault.openAttachment({ path });
    const etag = version === null ? null : `"${version}"`;
    if (failsIfMatch(request, etag)) return refusal(request, 412, "The file does not have the version in If-Match.");
    const partial = requestedRange(request, file.sizeBytes, etag);
    if (partial === "unsatisfiable") {
      return refusal(request, 416, "The range lies outside the file.", {
        "Content-Range": `bytes */${file.sizeBytes}`,
      });
    }
    const range = partial ?? { start: 0, end: file.sizeBytes };
    const blocks =
      version === null ? readBlocks(file, range) : await readVersionedBlocks(file, range, version, request.signal);
    if (!blocks) return refusal(request, 409, "The file has changed since this link was made. Ask for a new one.");
    const init = { status: partial ? 206 : 200, headers: headersOf(file, partial, etag) };
    isStreaming = request.method === "GET";
    return new Response(isStreaming ? streamThenClose(blocks, file) : null, init);
  } catch (error) {
    // One answer for missing, hidden, linked and forbidden files, so that a link's holder cannot tell them apart.
    if (isLasting(error)) return refusal(request, 404, "This file is not available.");
    return refusal(request, 503, "This file cannot be read now. Try again later.");
  } finally {
    if (!isStreaming) await file?.close();
  }
}

const isLasting = (error: unknown): boolean =>
  error instanceof VaultError && error.code !== "vault_read.io_error" && error.code !== "vault_read.not_downloaded";

/** The comparison is strong. A link without a version has no tag, so only `*` matches it. */
function failsIfMatch(request: Request, etag: string | null): boolean {
  const tags = request.headers.get("If-Match")?.split(",");
  return tags !== undefined && !tags.some((tag) => tag.trim() === "*" || tag.trim() === etag);
}

/** Undefined means the whole file, which HTTP allows as the answer to a malformed range or to several. */
function requestedRange(request: Request, size: number, etag: string | null): ByteRange | "unsatisfiable" | undefined {
  const header = request.headers.get("Range");
  const condition = request.headers.get("If-Range");
  if (!header?.startsWith("bytes=") || (condition !== null && condition !== etag)) return undefined;
  // HTTP takes a suffix that is longer than the file as the whole file, which range-parser does not.
  const clamped = header.replace(/(?<=[=,] ?)-(\d+)/g, (_, length) => `-${Math.min(Number(length), size)}`);
  const ranges = parseRange(size, clamped, { combine: true });
  if (ranges === -1) return "unsatisfiable";
  const only = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
  return only && { start: only.start, end: only.end + 1 };
}

function headersOf(file: OpenAttachment, partial: ByteRange | undefined, etag: string | null): Record<string, string> {
  return {
    ...SAFETY_HEADERS,
    "Content-Type": file.mimeType,
    "Content-Length": String(partial ? partial.end - partial.start : file.sizeBytes),
    // An ASCII fallback makes the library send every other name percent-encoded, instead of as raw Latin-1.
    "Content-Disposition": contentDisposition(file.path, { fallback: file.path.replace(/[^ -~]/gu, "_") }),
    "Accept-Ranges": "bytes",
    ...(partial && { "Content-Range": `bytes ${partial.start}-${partial.end - 1}/${file.sizeBytes}` }),
    ...(etag && { ETag: etag }),
  };
}

/**
 * Reads only as fast as the client does. The file is closed here and not in the generator's `finally`, which does not
 * run if the stream is cancelled before its first read.
 */
function streamThenClose(blocks: Blocks, file: OpenAttachment): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await blocks.next().catch(async (error: unknown) => {
        await file.close();
        throw error;
      });
      if (!next.done) return controller.enqueue(next.value);
      await file.close();
      controller.close();
    },
    async cancel() {
      await blocks.return();
      await file.close();
    },
  });
}

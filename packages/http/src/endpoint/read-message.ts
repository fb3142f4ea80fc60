import { LIMITS } from "@vault/core";

const MOST_BYTES = LIMITS.requestBytes.value;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

const rpcError = (status: number, code: number, message: string): Response =>
  Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });

/** Undefined for a body over the limit, of which no more is read. */
async function readBytes(request: Request): Promise<ArrayBuffer | Uint8Array | undefined> {
  const declared = request.headers.get("Content-Length");
  if (declared !== null && !request.headers.has("Transfer-Encoding")) {
    return Number(declared) <= MOST_BYTES ? request.arrayBuffer() : undefined;
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling the body would break the connection before the refusal is sent.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The JSON value of a request's body, or a refusal. Broken UTF-8 is refused, since a mended text would reach a note. */
export async function readMessage(request: Request): Promise<{ readonly parsedBody: unknown } | Response> {
  try {
    const bytes = await readBytes(request);
    if (!bytes) return rpcError(413, -32600, `A request may have at most ${MOST_BYTES} bytes.`);
    return { parsedBody: JSON.parse(UTF8.decode(bytes)) };
  } catch {
    return rpcError(400, -32700, "The body is not JSON in UTF-8.");
  }
}

/** The tools that a message, or a batch of them, calls. */
export const toolsCalledBy = (body: unknown): string[] =>
  [body].flat().flatMap((message) => {
    const { method, params } = (message ?? {}) as { method?: unknown; params?: { name?: unknown } | null };
    return method === "tools/call" && typeof params?.name === "string" ? params.name : [];
  });

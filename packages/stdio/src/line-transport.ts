import type { Readable, Writable } from "node:stream";
import type { Transport } from "@vault/mcp";
import { type RequestId, requestIdIn, requestIdNearEdges } from "./request-id.ts";

const NEWLINE = 0x0a;
/** How much of each end of an oversized request is kept, to find its id. */
const EDGE_BYTES = 512;
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;

/**
 * MCP over stdio, one message a line. The SDK's own transport closes on a long line and ignores a broken one; this one
 * answers both with an error and goes on.
 */
export class LineTransport implements Transport {
  onmessage?: (message: unknown) => void;
  onclose?: () => void;
  /** Settles when the client has gone: its input ended, or its output broke. */
  readonly ended: Promise<void>;
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #maxBytes: number;
  readonly #unanswered = new Set<RequestId>();
  #onAllAnswered: (() => void) | undefined;
  #chunks: Buffer[] = [];
  #bytes = 0;

  constructor(input: Readable, output: Writable, maxBytes: number) {
    this.#input = input;
    this.#output = output;
    this.#maxBytes = maxBytes;
    this.ended = new Promise((resolve) => {
      input.on("end", () => resolve(this.#endLine())).on("error", () => resolve());
      output.on("error", () => resolve());
    });
  }

  async start(): Promise<void> {
    this.#input.on("data", (chunk: Buffer) => {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        this.#gather(chunk.subarray(start, end));
        this.#endLine();
        start = end + 1;
      }
      this.#gather(chunk.subarray(start));
    });
  }

  async send(message: object): Promise<void> {
    await new Promise((resolve) => this.#output.write(`${JSON.stringify(message)}\n`, resolve));
    if ("id" in message && !("method" in message)) this.#settle(message.id as RequestId);
  }

  /** Settles once every request so far has been answered or cancelled. */
  allAnswered(): Promise<void> {
    return new Promise((resolve) => {
      this.#onAllAnswered = resolve;
      if (this.#unanswered.size === 0) resolve();
    });
  }

  async close(): Promise<void> {
    this.#input.destroy();
    this.onclose?.();
  }

  #settle(id: RequestId): void {
    this.#unanswered.delete(id);
    if (this.#unanswered.size === 0) this.#onAllAnswered?.();
  }

  #gather(part: Buffer): void {
    this.#chunks.push(part);
    this.#bytes += part.length;
    if (this.#bytes <= this.#maxBytes) return;
    const kept = Buffer.concat(this.#chunks);
    this.#chunks = [Buffer.concat([kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)])];
  }

  #endLine(): void {
    const line = Buffer.concat(this.#chunks);
    const bytes = this.#bytes;
    this.#chunks = [];
    this.#bytes = 0;
    if (bytes > this.#maxBytes) {
      const message = `The request is ${bytes} bytes, and at most ${this.#maxBytes} are read. Send less at a time.`;
      this.#refuse(requestIdNearEdges(line.toString()), INVALID_REQUEST, message);
    } else {
      this.#deliver(line);
    }
  }

  #deliver(line: Buffer): void {
    let message: { method?: unknown; params?: { requestId: RequestId } } | null;
    try {
      // A lenient decoder would save replacement characters into a note.
      const text = new TextDecoder("utf-8", { fatal: true }).decode(line);
      if (text.trim() === "") return;
      message = JSON.parse(text);
    } catch {
      this.#refuse(requestIdNearEdges(line.toString()), PARSE_ERROR, "Send one message a line, as JSON in UTF-8.");
      return;
    }
    const id = requestIdIn(message);
    if (id !== null && message?.method) this.#unanswered.add(id);
    if (message?.method === "notifications/cancelled" && message.params) this.#settle(message.params.requestId);
    this.onmessage?.(message);
  }

  #refuse(id: RequestId | null, code: number, message: string): void {
    void this.send({ jsonrpc: "2.0", id, error: { code, message } });
  }
}

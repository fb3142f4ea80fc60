import { brotliDecompressSync, inflateSync } from "node:zlib";
import { errnoOf } from "../fs/system-errors.ts";

/** Up to this size, a stream is unpacked in small pieces. */
const SMALL_BYTES = 4 * 2 ** 20;

/**
 * A stand-in for `DecompressionStream` that calls `onExcess`, and fails, if its data unpacks to more than `mostBytes`.
 * It unpacks a large stream into one buffer, which the system takes back. The built-in one makes thousands of small
 * ones, whose memory the allocator keeps even after their thread has ended.
 */
export function boundedDecompression(mostBytes: number, onExcess: () => void) {
  function unpack(format: string, packed: Uint8Array): Uint8Array {
    const run = format === "brotli" ? brotliDecompressSync : inflateSync;
    for (const options of [
      { maxOutputLength: SMALL_BYTES },
      { maxOutputLength: mostBytes, chunkSize: mostBytes + 1 },
    ]) {
      try {
        return run(packed, options);
      } catch (error) {
        if (errnoOf(error) !== "ERR_BUFFER_TOO_LARGE") throw error;
      }
    }
    onExcess();
    throw new RangeError("The stream unpacks to too much.");
  }

  return class extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "deflate" | "brotli") {
      const parts: Uint8Array[] = [];
      super({
        transform: (part) => void parts.push(part),
        flush: (output) => output.enqueue(unpack(format, Buffer.concat(parts))),
      });
    }
  };
}

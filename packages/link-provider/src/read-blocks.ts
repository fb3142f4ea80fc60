import { createHash, type Hash } from "node:crypto";
import type { OpenAttachment } from "@vault/core";

const BLOCK_BYTES = 64 * 1024;
/** A versioned file is checked in spans of this size, each held back until it has passed. */
const SPAN_BYTES = 4 * BLOCK_BYTES;

/** From `start` up to, and without, `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

export type Blocks = AsyncGenerator<Uint8Array, void>;

const fileChanged = () => new Error("The file changed while it was being sent.");

export async function* readBlocks(file: OpenAttachment, { start, end }: ByteRange): Blocks {
  for (let position = start; position < end; ) {
    const block = await file.read(position, Math.min(BLOCK_BYTES, end - position));
    if (block.length === 0) throw fileChanged();
    position += block.length;
    yield block;
  }
}

/**
 * Hashes the whole file, and gives undefined if it is not that version. The file can still be written in place after
 * that, so the hash is noted after each span of the range, and a span is sent only if it leads to the same hash again.
 */
export async function readVersionedBlocks(
  file: OpenAttachment,
  range: ByteRange,
  version: string,
  signal: AbortSignal,
): Promise<Blocks | undefined> {
  const hash = createHash("sha256");
  const hashUpTo = async (start: number, end: number) => {
    for await (const block of readBlocks(file, { start, end })) {
      signal.throwIfAborted();
      hash.update(block);
    }
  };
  await hashUpTo(0, range.start);
  const hashBeforeRange = hash.copy();
  const checkpoints: string[] = [];
  for (const { start, end } of spansOf(range)) {
    await hashUpTo(start, end);
    checkpoints.push(checkpointOf(hash));
  }
  await hashUpTo(range.end, file.sizeBytes);
  if (`sha256:${hash.digest("hex")}` !== version) return undefined;
  return readCheckedSpans(file, range, hashBeforeRange, checkpoints);
}

async function* readCheckedSpans(file: OpenAttachment, range: ByteRange, hash: Hash, checkpoints: string[]): Blocks {
  let index = 0;
  for (const span of spansOf(range)) {
    const held: Uint8Array[] = [];
    for await (const block of readBlocks(file, span)) {
      hash.update(block);
      held.push(block);
    }
    if (checkpointOf(hash) !== checkpoints[index++]) throw fileChanged();
    yield* held;
  }
}

function* spansOf({ start, end }: ByteRange): Generator<ByteRange> {
  for (let at = start; at < end; at += SPAN_BYTES) yield { start: at, end: Math.min(at + SPAN_BYTES, end) };
}

const checkpointOf = (hash: Hash): string => hash.copy().digest("base64");

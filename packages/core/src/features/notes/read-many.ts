import { type Call, throwIfCancelled } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { type ErrorCode, expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { ReadRequest, ReadResult } from "./read-note.ts";

export interface FailedRead {
  readonly path: string;
  readonly error: { readonly code: ErrorCode; readonly message: string; readonly details: object };
}

export interface ReadManyRequest {
  readonly reads: readonly ReadRequest[];
}

export interface ReadManyResult {
  readonly results: (ReadResult | FailedRead)[];
}

export async function readMany<Read extends ReadRequest, Result>(
  reads: readonly Read[],
  readOne: (read: Read, call: Call) => Promise<Result>,
  call: Call,
): Promise<{ results: (Result | FailedRead)[] }> {
  if (reads.length > LIMITS.batchReads.value) {
    const message = `reads has ${reads.length} entries, over the limit of ${LIMITS.batchReads.value}. Split the call.`;
    throw new VaultError("input.invalid", message);
  }
  const results: (Result | FailedRead)[] = [];
  let length = 0;
  for (const read of reads) {
    throwIfCancelled(call);
    const result = await readOne(read, call).catch((failure: unknown) => {
      const { code, message, details } = expectVaultError(failure);
      return { path: read.path, error: { code, message, details } };
    });
    results.push(result);
    length += JSON.stringify(result).length;
    if (length > LIMITS.raisedTextBytes.value) {
      throw new VaultError("call.result_too_large", "Together these reads are too large. Ask for fewer, or for parts.");
    }
  }
  return { results };
}

import { VaultError } from "./vault-error.ts";

/** How a caller follows and stops long work. */
export interface Call {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

export function throwIfCancelled(call: Call): void {
  if (call.signal?.aborted) throw new VaultError("call.cancelled", "The call was cancelled.");
}

const SLICE_MS = 40;

/** For work that no caller waits for, so that a call which arrives meanwhile is hardly held up. */
export const BACKGROUND_SLICE_MS = 4;

/** Splits long synchronous work into slices, so that other calls and a cancellation get their turn. */
export class Pacer {
  readonly #call: Call;
  readonly #sliceMs: number;
  #sliceEnd: number;

  constructor(call: Call, sliceMs = SLICE_MS) {
    throwIfCancelled(call);
    this.#call = call;
    this.#sliceMs = sliceMs;
    this.#sliceEnd = performance.now() + sliceMs;
  }

  get due(): boolean {
    return performance.now() >= this.#sliceEnd;
  }

  async pause(done?: number, total?: number): Promise<void> {
    if (done !== undefined && total !== undefined) this.#call.onProgress?.(done, total);
    await new Promise((resolve) => setTimeout(resolve));
    throwIfCancelled(this.#call);
    this.#sliceEnd = performance.now() + this.#sliceMs;
  }
}

/** Waits for shared work, which goes on for the others if this call is cancelled. */
export async function untilCancelled<Result>(
  work: Promise<Result> | undefined,
  call: Call,
): Promise<Result | undefined> {
  const { signal } = call;
  if (!work || !signal) return work;
  let stop = () => {};
  const cancelled = new Promise<undefined>((resolve) => {
    stop = () => resolve(undefined);
  });
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  const result = await Promise.race([cancelled, work]).finally(() => signal.removeEventListener("abort", stop));
  throwIfCancelled(call);
  return result;
}

import { type Call, untilCancelled } from "../../base/call.ts";

/** What some work gives, or undefined if it takes longer. The work goes on, also when the call is cancelled. */
export function within<Result>(work: Promise<Result>, milliseconds: number, call: Call): Promise<Result | undefined> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.max(0, milliseconds));
  });
  return untilCancelled(Promise.race([work, late]), call).finally(() => clearTimeout(timer));
}

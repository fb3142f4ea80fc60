import { constants } from "node:os";

/** SIGHUP comes when a terminal closes, and SIGBREAK is Windows' Ctrl+Break. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/**
 * From now on no request to stop ends the process by itself, however often it comes, since that could leave half of a
 * change. The first aborts the returned signal, with the shell's exit code for it as the reason.
 */
export function catchStopSignals(): AbortSignal {
  const stop = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(128 + constants.signals[name]));
  return stop.signal;
}

/** For a command that may write. A stop signal cancels its work, which rolls back a change that is not yet committed. */
export async function untilStopped(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const signal = catchStopSignals();
  await work(signal);
  if (signal.aborted) process.exitCode = signal.reason;
}

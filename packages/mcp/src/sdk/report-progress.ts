import type { ProgressNotification, ProgressToken } from "@modelcontextprotocol/sdk/types.js";
import type { Call } from "@vault/core";

const INTERVAL_MS = 100;

/** Sends progress to a client that asked for it. MCP wants it to rise, so each phase of a call counts on from the last. */
export function reportProgress(
  progressToken: ProgressToken | undefined,
  send: (notification: ProgressNotification) => Promise<void>,
): Call["onProgress"] {
  if (progressToken === undefined) return undefined;
  let earlierPhases = 0;
  let lastDone = 0;
  let sent = { progress: -1, time: Number.NEGATIVE_INFINITY };
  return (done, total) => {
    if (done < lastDone) earlierPhases += lastDone;
    lastDone = done;
    const progress = earlierPhases + done;
    const time = performance.now();
    if (progress <= sent.progress || time - sent.time < INTERVAL_MS) return;
    sent = { progress, time };
    const params = { progressToken, progress, total: earlierPhases + total };
    // A client that has gone is no reason to fail the work.
    send({ method: "notifications/progress", params }).catch(() => {});
  };
}

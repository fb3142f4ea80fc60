import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { catchStopSignals, type Flags, readSettings, whyNoVault } from "@vault/command";
import { LIMITS } from "@vault/core";
import { LineTransport } from "../line-transport.ts";
import { openServer } from "../open-server.ts";

/** How long a read may go on after stdin has closed, for a client that still listens. Writes always finish. */
const READ_GRACE_MS = 3_000;

const START_UP_MS = 1_500;

/**
 * V8 would let garbage grow to several times the live heap; this lowers the peak by a quarter. It waits for start-up to
 * end, because a changed flag voids the compiled code of Node's own modules.
 */
async function limitGarbage(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=40");
}

export async function serve(flags: Flags): Promise<void> {
  setTimeout(limitGarbage, START_UP_MS).unref();
  const signalled = once(catchStopSignals(), "abort");
  const settings = readSettings(flags);
  const { server, log, close } = await openServer(settings);
  const transport = new LineTransport(process.stdin, process.stdout, LIMITS.requestBytes.value);
  await server.connect(transport);

  const names = settings.vaults.map((vault) => vault.name).join(", ");
  if (names) log.write("info", `Serving ${names} in ${settings.mode} mode.`);
  else log.write("error", `No tool is offered. ${whyNoVault(settings)}`);
  if (process.stdin.isTTY) log.write("info", "Waiting for an MCP client on stdin. For other commands, see --help.");

  await Promise.race([
    signalled,
    transport.ended.then(() => Promise.race([transport.allAnswered(), delay(READ_GRACE_MS)])),
  ]);
  await close();
}

import { setTimeout as delay } from "node:timers/promises";
import { LIMITS } from "@vault/core";
import { LineTransport } from "../line-transport.ts";
import { openServer } from "../open-server.ts";
import type { Flags } from "../settings/flags.ts";
import { NO_VAULT, readSettings } from "../settings/settings.ts";

/** How long a read may go on after stdin has closed, for a client that still listens. Writes always finish. */
const READ_GRACE_MS = 3_000;

export async function serve(flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  const { server, log, close } = await openServer(settings);
  const transport = new LineTransport(process.stdin, process.stdout, LIMITS.requestBytes.value);
  const signalled = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  await server.connect(transport);

  const names = settings.vaults.map((vault) => vault.name).join(", ");
  if (names) log.write("info", `Serving ${names} in ${settings.mode} mode.`);
  else
    log.write(
      "error",
      `No tool is offered. ${flags.discover ? `No vault was found below ${flags.discover}.` : NO_VAULT}`,
    );
  if (process.stdin.isTTY) log.write("info", "Waiting for an MCP client on stdin. For other commands, see --help.");

  await Promise.race([
    signalled,
    transport.ended.then(() => Promise.race([transport.allAnswered(), delay(READ_GRACE_MS)])),
  ]);
  await close();
}

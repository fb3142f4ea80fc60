import { once } from "node:events";
import { catchStopSignals, openLog, readSettings, requireVault, usageError, warnOfSettings } from "@vault/command";
import type { Vault } from "@vault/core";
import { readFixedToken } from "./access/fixed-token.ts";
import type { HttpFlags } from "./flags.ts";
import { listen } from "./listen.ts";
import { openMcpRoutes } from "./mcp-routes.ts";
import { openServedVaults } from "./served-vaults.ts";
import { createRoutes } from "./site.ts";

/** Serves until a signal asks it to stop. */
export async function serve(flags: HttpFlags): Promise<void> {
  const signalled = once(catchStopSignals(), "abort");
  if (flags.port === undefined) throw usageError("Give the port to listen on, as in --port 8080.");
  const settings = readSettings(flags);
  requireVault(settings);
  const fixedToken = readFixedToken();
  const log = await openLog(settings.logLevel, settings.logDirectory);
  const listener = await listen(flags, settings, log);
  const { site } = listener;

  const verifiers = [fixedToken].filter((verifier) => verifier !== undefined);
  if (verifiers.length === 0) throw usageError("Nothing is served without credentials. Set VAULT_MCP_TOKEN.");

  const served = await openServedVaults(settings);
  const mcp = openMcpRoutes(site, served, settings, { verifiers, issuer: undefined });
  const routes = createRoutes().route("/", mcp.routes);
  listener.serve(routes);
  warnOfSettings(settings, log);
  log.write("info", `Serving ${Object.keys(served.vaults).join(", ")} in ${site.mode} mode at ${site.mcpUrl}`);

  await signalled;
  await listener.close();
  await mcp.close();
  await Promise.all(Object.values<Vault>(served.vaults).map((vault) => vault.close()));
  await log.close();
}

import { once } from "node:events";
import { catchStopSignals, openLog, readSettings, requireVault, usageError, warnOfSettings } from "@vault/command";
import type { Vault } from "@vault/core";
import { openEndpoint } from "./endpoint/open-endpoint.ts";
import type { HttpFlags } from "./flags.ts";
import { listen } from "./listen.ts";
import { readSecrets } from "./secrets.ts";
import { openServedVaults } from "./served-vaults.ts";
import { createRoutes } from "./site.ts";

const NO_CREDENTIALS = "Nothing is served without credentials. Set VAULT_MCP_TOKEN, or give --issuer.";

function checkFlags({ port, issuer, audience, allowSubject }: HttpFlags): void {
  if (port === undefined) throw usageError("Give the port to listen on, as in --port 8080.");
  if (!issuer && (audience || allowSubject)) throw usageError("--audience and --allow-subject need --issuer.");
}

/** Serves until a signal asks it to stop. */
export async function serve(flags: HttpFlags): Promise<void> {
  const signalled = once(catchStopSignals(), "abort");
  checkFlags(flags);
  const settings = readSettings(flags);
  const { name: defaultVault } = requireVault(settings);
  const secrets = readSecrets();
  if (!secrets.token && !flags.issuer) throw usageError(NO_CREDENTIALS);

  const log = await openLog(settings.logLevel, settings.logDirectory);
  const listener = await listen(flags, settings, log);
  const { site } = listener;
  const served = await openServedVaults(settings);
  const endpoint = await openEndpoint({
    ...served,
    ...secrets,
    defaultVault,
    tools: settings.tools,
    output: settings.output ?? "auto",
    maxChars: settings.maxChars,
    url: site.mcpUrl,
    issuer: flags.issuer,
    audience: flags.audience,
    allowedSubjects: flags.allowSubject,
    allowedOrigins: site.allowedOrigins,
    rateLimit: flags.rateLimit,
    onCall: log.onCall,
    onWarning: (message) => log.write("warn", message),
  });
  const routes = createRoutes().use(
    async (c, next) => endpoint.handle(c.req.raw, c.req.path, ({ client }) => c.set("client", client)) ?? next(),
  );
  listener.serve(routes);
  warnOfSettings(settings, log);
  if (flags.issuer && !flags.allowSubject) {
    log.write("warn", "Every user to whom the issuer gives a vault: scope gets in. Name yours with --allow-subject.");
  }
  log.write("info", `Serving ${Object.keys(served.vaults).join(", ")} in ${site.mode} mode at ${site.mcpUrl}`);

  await signalled;
  await listener.close(async () => {
    await endpoint.close();
    await Promise.all(Object.values<Vault>(served.vaults).map((vault) => vault.close()));
  });
  await log.close();
}

import { once } from "node:events";
import { catchStopSignals, openLog, readSettings, requireVault, usageError, warnOfSettings } from "@vault/command";
import type { Vault } from "@vault/core";
import { openEndpoint } from "./endpoint/open-endpoint.ts";
import type { HttpFlags } from "./flags.ts";
import { listen } from "./listen.ts";
import { openOAuth } from "./oauth/index.ts";
import { createPassphraseOwner, hasPassphrase } from "./owner/index.ts";
import { reviewRoutes, reviewVaults } from "./review/index.ts";
import { readSecrets } from "./secrets.ts";
import { openServedVaults } from "./served-vaults.ts";
import { createRoutes, siteDirectory } from "./site.ts";

const NO_CREDENTIALS =
  "Nothing is served without credentials. Run vault-mcp-http passphrase, set VAULT_MCP_TOKEN, or give --issuer.";

function checkFlags({ port, issuer, audience, allowSubject }: HttpFlags): void {
  if (port === undefined) throw usageError("Give the port to listen on, as in --port 8080.");
  if (!issuer && (audience || allowSubject)) throw usageError("--audience and --allow-subject need --issuer.");
}

/**
 * Serves until a signal asks it to stop. A request passes the guards of `listen`, and then goes to the endpoint, which
 * checks its token and hands it to the MCP server of its scope, or else to the owner's pages or the issuer.
 */
export async function serve(flags: HttpFlags): Promise<void> {
  const signalled = once(catchStopSignals(), "abort");
  checkFlags(flags);
  const settings = readSettings(flags);
  const { name: defaultVault } = requireVault(settings);
  const secrets = readSecrets();
  // Beside a token, a passphrase may be meant for the review page alone, so it does not open registration unasked.
  const usesOAuth = flags.oauth || (!secrets.token && !flags.issuer);
  if (usesOAuth && !hasPassphrase(siteDirectory(flags, settings.vaults))) {
    throw usageError(flags.oauth ? "--oauth needs a passphrase. Run vault-mcp-http passphrase." : NO_CREDENTIALS);
  }

  const log = await openLog(settings.logLevel, settings.logDirectory);
  const listener = await listen(flags, settings, log);
  const { site } = listener;
  const owner = createPassphraseOwner(site);
  const oauth = usesOAuth ? await openOAuth(site, owner) : undefined;
  const served = await openServedVaults(settings);
  const endpoint = await openEndpoint({
    ...served,
    ...secrets,
    defaultVault,
    tools: settings.tools,
    output: settings.output ?? "auto",
    maxChars: settings.maxChars,
    url: site.mcpUrl,
    issuer: oauth ? site.url.origin : flags.issuer,
    verifyToken: oauth?.verify,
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
  const reviewed = reviewVaults(settings, served);
  routes.route("/", owner.routes).route("/", reviewRoutes(site, owner, reviewed));
  if (oauth) routes.route("/", oauth.routes);
  listener.serve(routes);
  warnOfSettings(settings, log);
  if (flags.issuer && !flags.allowSubject) {
    log.write("warn", "Every user to whom the issuer gives a vault: scope gets in. Name yours with --allow-subject.");
  }
  log.write("info", `Serving ${Object.keys(served.vaults).join(", ")} in ${site.mode} mode at ${site.mcpUrl}`);

  await signalled;
  await listener.close(async () => {
    await endpoint.close();
    await oauth?.close();
    await reviewed.close();
    await Promise.all(Object.values<Vault>(served.vaults).map((vault) => vault.close()));
  });
  await log.close();
}

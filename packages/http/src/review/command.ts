import { once } from "node:events";
import {
  catchStopSignals,
  openLog,
  print,
  readSettings,
  requireVault,
  usageError,
  warnOfSettings,
} from "@vault/command";
import type { HttpFlags } from "../flags.ts";
import { listen } from "../listen.ts";
import { createLinkOwner } from "../owner/index.ts";
import { createRoutes } from "../site.ts";
import { reviewVaults } from "./reviewed-vaults.ts";
import { reviewRoutes } from "./routes.ts";

/** Serves the review page alone, to whoever opens the printed link first, until a signal asks it to stop. */
export async function serveReview(flags: HttpFlags): Promise<void> {
  const signalled = once(catchStopSignals(), "abort");
  const { host, publicUrl, allowOrigin, trustProxy, issuer, oauth } = flags;
  if (host || publicUrl || allowOrigin || trustProxy || issuer || oauth) {
    throw usageError(
      "review serves only this machine. Leave out the options for networks and clients, other than --port. To review from elsewhere, set a passphrase and open /review on the full server.",
    );
  }
  const settings = readSettings(flags);
  requireVault(settings);
  const log = await openLog(settings.logLevel, settings.logDirectory);
  const listener = await listen(flags, settings, log);
  const vaults = reviewVaults(settings);
  const names = (await vaults.all()).map(({ name }) => name).join(", ");
  const owner = createLinkOwner(listener.site);
  listener.serve(
    createRoutes()
      .route("/", owner.routes)
      .route("/", reviewRoutes(listener.site, owner, vaults)),
  );
  warnOfSettings(settings, log);
  // The link is a secret, so it is printed and never logged.
  print(`To review ${names}, open this link. It works once. Stop with Ctrl+C.`);
  print(owner.link);

  await signalled;
  await listener.close(vaults.close);
  await log.close();
}

import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { CommandError, type Flags, type Log, messageOf, type Settings, usageError } from "@vault/command";
import { LIMITS } from "@vault/core";
import { isLoopback, type ListenFlags } from "./flags.ts";
import { checkAddressing, checkLength, identifyClient, limitRate } from "./guards.ts";
import { createRoutes, type Routes, type Site, siteDirectory } from "./site.ts";

export interface Listener {
  readonly site: Site;
  /** Starts to answer with these routes, behind the checks of rate, Host, Origin and length. */
  serve(routes: Routes): void;
  /** Takes no more requests, and gives those under way a while to end. */
  close(): Promise<void>;
}

/** Opens the port. This comes before the routes, since they need the address, and port 0 is only known now. */
export async function listen(flags: Flags & ListenFlags, settings: Settings, log: Log): Promise<Listener> {
  const { host = "127.0.0.1", publicUrl, trustProxy = [], rateLimit = LIMITS.httpRequests.value } = flags;
  const hostname = isIPv6(host) ? `[${host}]` : host;
  if (!publicUrl && !isLoopback(hostname)) {
    throw usageError(`To listen on ${host}, also give --public-url: the https:// address of your proxy or tunnel.`);
  }
  const directory = siteDirectory(flags, settings.vaults);
  const server = createServer().listen(flags.port ?? 0, host);
  await once(server, "listening").catch((error) => {
    throw new CommandError(`Cannot listen: ${messageOf(error)}. Choose another --port or --host.`);
  });
  const { port } = server.address() as AddressInfo;
  const url = publicUrl ?? new URL(`http://${hostname}:${port}`);
  const allowedOrigins = flags.allowOrigin ?? [];
  const site = { url, mcpUrl: new URL("/mcp", url), mode: settings.mode, allowedOrigins, directory, log };
  const localHosts = ["127.0.0.1", "localhost", "[::1]"].map((name) => `${name}:${port}`);
  return {
    site,
    serve(routes) {
      const app = createRoutes().use(identifyClient(site, trustProxy));
      if (rateLimit > 0) app.use(limitRate(rateLimit));
      app.use(checkAddressing(site, localHosts), checkLength).route("/", routes);
      server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
      log.write("info", `Listening on ${hostname}:${port}`);
    },
    async close() {
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

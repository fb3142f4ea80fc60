import { once } from "node:events";
import { access } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { CommandError, type Flags, type Log, messageOf, type Settings, usageError } from "@vault/command";
import { LIMITS } from "@vault/core";
import { isLoopback } from "./addressing.ts";
import type { ListenFlags } from "./flags.ts";
import { checkAddressing, checkLength, identifyClient, limitStrangers, redirectToOwnName } from "./guards.ts";
import { refusal } from "./refusal.ts";
import { logRequests, reportErrors } from "./request-log.ts";
import { createRoutes, type Routes, type Site, siteDirectory } from "./site.ts";

/** Longer than common proxies keep an idle connection, so that none sends a request into one that is just closing. */
const KEEP_ALIVE_MS = 130_000;

/** How long a read or a download may go on after the request to stop. */
const READ_GRACE_MS = 5_000;

/** How long the answer to the last write has to reach its client. */
const SEND_GRACE_MS = 1_000;

export interface Listener {
  readonly site: Site;
  /** Starts to answer with these routes, behind the checks of rate, Host, Origin and length. */
  serve(routes: Routes): void;
  /** Takes no more requests, and gives those under way a while. No connection is cut before `finishWrites` has ended. */
  close(finishWrites?: () => Promise<void>): Promise<void>;
}

/** Opens the port. This comes before the routes, since they need the address, and port 0 is only known now. */
export async function listen(flags: Flags & ListenFlags, settings: Settings, log: Log): Promise<Listener> {
  const { host = "127.0.0.1", publicUrl } = flags;
  const hostname = isIPv6(host) ? `[${host}]` : host;
  if (!publicUrl && !isLoopback(hostname)) {
    throw usageError(`To listen on ${host}, also give --public-url: the https:// address of your proxy or tunnel.`);
  }
  const directory = siteDirectory(flags, settings.vaults);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(flags.port ?? 0, host);
  await once(server, "listening").catch((error) => {
    throw new CommandError(`Cannot listen: ${messageOf(error)}. Choose another --port or --host.`);
  });
  const { port } = server.address() as AddressInfo;
  const url = publicUrl ?? new URL(`http://${hostname}:${port}`);
  const allowedOrigins = flags.allowOrigin ?? [];
  const site = { url, mcpUrl: new URL("/mcp", url), mode: settings.mode, allowedOrigins, directory, log };

  let answer: (request: Request, env: object) => Response | Promise<Response> = () =>
    refusal(503, "The server is starting.", { "Retry-After": "1" });
  server.on(
    "request",
    getRequestListener((request, env) => answer(request, env), { overrideGlobalObjects: false }),
  );
  const allAnswered = trackResponses(server);
  return {
    site,
    serve(routes) {
      answer = guarded(site, flags, settings, port).route("/", routes).fetch;
      log.write("info", `Listening on ${hostname}:${port}`);
    },
    async close(finishWrites) {
      answer = () => refusal(503, "The server is stopping.", { "Retry-After": "5", Connection: "close" });
      server.close();
      await allAnswered(READ_GRACE_MS);
      await finishWrites?.();
      await allAnswered(SEND_GRACE_MS);
      server.closeAllConnections();
    },
  };
}

function guarded(
  site: Site,
  { publicUrl, trustProxy = [], rateLimit }: ListenFlags,
  settings: Settings,
  port: number,
): Routes {
  const localHosts = ["127.0.0.1", "localhost", "[::1]"].map((name) => `${name}:${port}`);
  const perAddress = Math.min(rateLimit ?? Number.POSITIVE_INFINITY, LIMITS.httpAddressRequests.value);
  const app = createRoutes()
    // It comes before the checks, because a probe names the machine by whatever address it has.
    .get("/health", () => health(settings))
    .use(logRequests(site.log), identifyClient(site, trustProxy), limitStrangers(site, perAddress))
    .use(checkAddressing(site, localHosts), checkLength(site));
  if (!publicUrl) app.use(redirectToOwnName(site));
  return app.onError(reportErrors(site.log)).notFound(() => refusal(404, "There is nothing at this address."));
}

/** It names no vault, since anyone may ask. */
async function health({ vaults }: Settings): Promise<Response> {
  const checks = await Promise.allSettled(vaults.map(({ directory }) => access(directory)));
  const isWell = checks.every(({ status }) => status === "fulfilled");
  const init = { status: isWell ? 200 : 503, headers: { "Cache-Control": "no-store" } };
  return Response.json({ status: isWell ? "ok" : "vault unavailable" }, init);
}

/** Gives a function that waits until the responses under way have been sent, or a time has passed. */
function trackResponses(server: Server): (milliseconds: number) => Promise<unknown> {
  const open = new Set<ServerResponse>();
  server.prependListener("request", (_, response) => {
    open.add(response.once("close", () => open.delete(response)));
  });
  return (milliseconds) =>
    Promise.race([Promise.allSettled([...open].map((response) => once(response, "close"))), delay(milliseconds)]);
}

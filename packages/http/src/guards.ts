import { LIMITS } from "@vault/core";
import type { MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { createAddressingCheck, pathsOfEndpoint } from "./addressing.ts";
import { createRateLimit } from "./rate-limit.ts";
import { refusal } from "./refusal.ts";
import type { Site, SiteEnv } from "./site.ts";

type Guard = MiddlewareHandler<SiteEnv>;

/** Some proxies add the client's port, which would make each connection a client of its own. */
const withoutPort = (address: string): string => address.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, "$1$2");

/** One subscriber has a whole /64 network of IPv6 addresses, so they count as one. */
function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return String(parsed);
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Finds the client's address. It also replaces the proxy headers, so that no library believes a client's own. */
export function identifyClient({ url, log }: Site, trustedProxies: readonly string[]): Guard {
  const trust = proxyAddr.compile([...trustedProxies]);
  let needsAdvice = trustedProxies.length === 0;
  return (c, next) => {
    const { incoming } = c.env;
    const address = withoutPort(proxyAddr(incoming, trust) ?? "");
    if (needsAdvice && "x-forwarded-for" in incoming.headers) {
      needsAdvice = false;
      log.write("warn", `All visitors count as ${address}. If that is your proxy, give --trust-proxy ${address}.`);
    }
    c.set("address", networkOf(address));
    incoming.headers["x-forwarded-for"] = address;
    incoming.headers["x-forwarded-host"] = url.host;
    incoming.headers["x-forwarded-proto"] = url.protocol.slice(0, -1);
    return next();
  };
}

/**
 * Limits the requests that have no valid token. Those with one are counted by client, so that a stranger at the same
 * address, or behind the same proxy, cannot shut a client out.
 */
export function limitStrangers({ mcpUrl }: Site, perMinute: number): Guard {
  const limitRate = createRateLimit(perMinute);
  const mcpPaths = pathsOfEndpoint(mcpUrl);
  return async (c, next) => {
    if (!mcpPaths.includes(c.req.path)) return (await limitRate(c.get("address"))) ?? next();
    await next();
    const tooMany = c.get("client") === undefined && (await limitRate(c.get("address")));
    if (tooMany) c.res = tooMany;
  };
}

const LOGGED_HEADER_CHARS = 100;

const ADVICE = {
  Host: "This server does not answer to that host name. Its owner can set it with --public-url.",
  Origin: "Pages of that origin may not use this server. Its owner can add it with --allow-origin.",
};

export function checkAddressing({ url, allowedOrigins }: Site, localHosts: readonly string[]): Guard {
  const check = createAddressingCheck(url, allowedOrigins, localHosts);
  return async (c, next) => {
    const { host = "", origin } = c.env.incoming.headers;
    const foreign = check(host, origin);
    if (!foreign) return next();
    const value = (foreign === "Host" ? host : String(origin)).slice(0, LOGGED_HEADER_CHARS);
    c.set("fault", `foreign ${foreign} "${value}"`);
    return refusal(403, ADVICE[foreign]);
  };
}

/** Sends a browser that came by another name, such as `localhost`, to the one for which its cookies and forms hold. */
export function redirectToOwnName({ url }: Site): Guard {
  return async (c, next) => {
    const { host, accept } = c.env.incoming.headers;
    if (host === url.host || c.req.method !== "GET" || !accept?.includes("text/html")) return next();
    const { pathname, search } = new URL(c.req.url);
    return c.redirect(url.origin + pathname + search, 307);
  };
}

/** Refuses by the declared length, before a byte is read. Each route also bounds what it reads, as the endpoint does. */
export function checkLength({ mcpUrl }: Site): Guard {
  const most = LIMITS.httpFormBytes.value;
  const mcpPaths = pathsOfEndpoint(mcpUrl);
  return async (c, next) => {
    const fits = mcpPaths.includes(c.req.path) || Number(c.env.incoming.headers["content-length"] ?? 0) <= most;
    return fits ? next() : refusal(413, `A request may have at most ${most} bytes.`);
  };
}

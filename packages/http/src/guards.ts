import type { IncomingMessage } from "node:http";
import { LIMITS } from "@vault/core";
import type { MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Site, SiteEnv } from "./site.ts";

type Guard = MiddlewareHandler<SiteEnv>;

/** One subscriber has a whole /64 network of IPv6 addresses, so they count as one. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6
    ? `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`
    : `${parsed}`;
}

/** Finds the client's address. It also replaces the proxy headers, so that no library believes a client's own. */
export function identifyClient({ url }: Site, trustedProxies: readonly string[]): Guard {
  const trust = proxyAddr.compile([...trustedProxies]);
  // Some proxies add the client's port, which would make each connection a client of its own.
  const addressOf = (incoming: IncomingMessage) =>
    (proxyAddr(incoming, trust) ?? "").replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, "$1$2");
  return (c, next) => {
    const { incoming } = c.env;
    const address = addressOf(incoming);
    c.set("address", networkOf(address));
    incoming.headers["x-forwarded-for"] = address;
    incoming.headers["x-forwarded-host"] = url.host;
    incoming.headers["x-forwarded-proto"] = url.protocol.slice(0, -1);
    return next();
  };
}

export function limitRate(perMinute: number): Guard {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (c, next) => {
    const seconds = await limiter.consume(c.get("address")).then(
      () => 0,
      ({ msBeforeNext }: RateLimiterRes) => Math.max(1, Math.ceil(msBeforeNext / 1000)),
    );
    if (seconds === 0) return next();
    return c.text(`Too many requests. Try again in ${seconds} s.\n`, 429, { "Retry-After": String(seconds) });
  };
}

/** Checks Host, against DNS rebinding, and Origin, against the pages of other sites. */
export function checkAddressing({ url, allowedOrigins }: Site, localHosts: readonly string[]): Guard {
  const hosts = new Set([
    url.host,
    `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`,
    ...localHosts,
  ]);
  const origins = new Set([url.origin, ...allowedOrigins]);
  return async (c, next) => {
    const { host = "", origin } = c.env.incoming.headers;
    if (!hosts.has(host.toLowerCase())) {
      return c.text("This server does not answer to that host name. Its owner can set it with --public-url.\n", 403);
    }
    if (origin !== undefined && !origins.has(origin)) {
      return c.text("Pages of that origin may not use this server. Its owner can add it with --allow-origin.\n", 403);
    }
    return next();
  };
}

/** Refuses by the declared length, before a byte is read. Each route also bounds what it reads. */
export const checkLength: Guard = async (c, next) => {
  const most = (c.req.path === "/mcp" ? LIMITS.requestBytes : LIMITS.httpFormBytes).value;
  if (Number(c.env.incoming.headers["content-length"] ?? 0) <= most) return next();
  return c.text(`A request may have at most ${most} bytes.\n`, 413);
};

import { type Flags, nonEmpty, wholeNumber } from "@vault/command";
import { InvalidArgumentError, Option } from "commander";
import proxyAddr from "proxy-addr";

/** Where the server listens, and whom it answers. */
export interface ListenFlags {
  readonly port?: number;
  readonly host?: string;
  readonly publicUrl?: URL;
  readonly allowOrigin?: readonly string[];
  readonly trustProxy?: readonly string[];
  readonly rateLimit?: number;
}

export interface HttpFlags extends Flags, ListenFlags {
  readonly issuer?: string;
}

export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

function port(text: string): number {
  if (wholeNumber(text) > 65_535) throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

function webAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname && !url.host.includes("*")) {
    return url;
  }
  throw new InvalidArgumentError("Give one address such as https://notes.example, with no query or password.");
}

/** Tokens travel to and from such an address, so outside this machine it needs TLS. */
function secureAddress(text: string): URL {
  const url = webAddress(text);
  if (url.protocol === "https:" || isLoopback(url.hostname)) return url;
  throw new InvalidArgumentError("It must begin with https://, unless it is on this machine.");
}

/** The endpoint's own address is taken too, since that is what people have at hand. */
function publicUrl(text: string): URL {
  const url = secureAddress(text);
  if (/^\/(mcp\/?)?$/.test(url.pathname)) return new URL(url.origin);
  throw new InvalidArgumentError("The server needs a host name of its own. Leave out the path.");
}

function origins(text: string, earlier: string[] = []): string[] {
  const url = webAddress(text);
  if (url.pathname !== "/") throw new InvalidArgumentError("An origin has no path.");
  return [...earlier, url.origin];
}

function proxies(text: string, earlier: string[] = []): string[] {
  try {
    proxyAddr.compile(text);
  } catch {
    throw new InvalidArgumentError("Give an IP address, a range such as 10.0.0.0/8, or loopback.");
  }
  return [...earlier, text];
}

/** The options that {@link HttpFlags} adds to those of `vault-mcp`. */
export const HTTP_OPTIONS: readonly Option[] = [
  new Option("--port <n>", "the port to listen on; 0 takes a free one").argParser(port),
  new Option("--host <address>", "the address to listen on; 127.0.0.1 by default").argParser(nonEmpty),
  new Option("--public-url <url>", "the address of the proxy or tunnel that clients use").argParser(publicUrl),
  new Option("--allow-origin <origin>", "a site whose pages may be MCP clients (repeats)").argParser(origins),
  new Option("--trust-proxy <address>", "a proxy whose X-Forwarded-For is believed (repeats)").argParser(proxies),
  new Option("--rate-limit <n>", "requests a minute from one address; 600 by default, 0 for no limit").argParser(
    wholeNumber,
  ),
];

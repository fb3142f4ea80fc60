import { type Flags, nonEmpty, wholeNumber } from "@vault/command";
import { type Command, InvalidArgumentError, Option } from "commander";
import proxyAddr from "proxy-addr";
import { isSecure, parseAddress } from "./addressing.ts";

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
  readonly oauth?: boolean;
  readonly issuer?: string;
  readonly audience?: string;
  readonly allowSubject?: readonly string[];
}

function port(text: string): number {
  if (wholeNumber(text) > 65_535) throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

function webAddress(text: string): URL {
  const url = parseAddress(text);
  if (url) return url;
  throw new InvalidArgumentError("Give one address such as https://notes.example, with no query or password.");
}

function secureAddress(text: string): URL {
  const url = webAddress(text);
  if (isSecure(url)) return url;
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

const NETWORK_OPTIONS = [
  new Option("--port <n>", "the port to listen on; 0 takes a free one").argParser(port),
  new Option("--host <address>", "the address to listen on; 127.0.0.1 by default").argParser(nonEmpty),
  new Option("--public-url <url>", "the address of the proxy or tunnel that clients use").argParser(publicUrl),
  new Option("--allow-origin <origin>", "a site whose pages may be MCP clients (repeats)").argParser(origins),
  new Option("--trust-proxy <address>", "a proxy whose X-Forwarded-For is believed (repeats)").argParser(proxies),
  new Option("--rate-limit <n>", "requests a minute from one client; 6000 by default, 0 for no limits").argParser(
    wholeNumber,
  ),
];

const OAUTH_OPTION = new Option(
  "--oauth",
  "use it beside VAULT_MCP_TOKEN; with no token, a passphrase turns it on",
).conflicts("issuer");

const ISSUER_OPTIONS = [
  new Option("--issuer <url>", "accept the access tokens of this OAuth issuer").argParser(
    (text) => secureAddress(text).href,
  ),
  new Option("--audience <aud>", "the audience that they must name; the address of /mcp by default").argParser(
    nonEmpty,
  ),
  new Option("--allow-subject <sub>", "a user of the issuer to let in; all by default (repeats)").argParser(
    (text, earlier: string[] = []) => [...earlier, nonEmpty(text)],
  ),
];

/** Adds the options that {@link HttpFlags} has beside those of `vault-mcp`. */
export function addHttpFlags(program: Command): void {
  for (const option of NETWORK_OPTIONS) program.addOption(option.helpGroup("Network:"));
  program.addOption(OAUTH_OPTION.helpGroup("Built-in OAuth:"));
  for (const option of ISSUER_OPTIONS) program.addOption(option.helpGroup("An outside OAuth issuer:"));
}

export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Whether a token may travel to or from this address. */
export const isSecure = (url: URL): boolean => url.protocol === "https:" || isLoopback(url.hostname);

/** The paths at which an endpoint answers. People often type an address with a last slash. */
export function pathsOfEndpoint({ pathname }: URL): string[] {
  const bare = pathname.replace(/\/$/, "");
  return [bare, `${bare}/`];
}

/** Undefined unless it is an HTTP or HTTPS address with no password, query, fragment or wildcard. */
export function parseAddress(given: string | URL): URL | undefined {
  const url = URL.canParse(String(given)) ? new URL(given) : undefined;
  const isPlain = url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;
  return isPlain && !url.host.includes("*") ? url : undefined;
}

/** The name of a header that does not fit the server's address, or undefined when both do. */
export type AddressingCheck = (host: string, origin: string | undefined) => "Host" | "Origin" | undefined;

/** Checks Host, against DNS rebinding, and Origin, against the pages of other sites. */
export function createAddressingCheck(
  url: URL,
  otherOrigins: readonly string[],
  otherHosts: readonly string[] = [],
): AddressingCheck {
  const port = url.port || (url.protocol === "https:" ? 443 : 80);
  const hosts = new Set([url.host, `${url.hostname}:${port}`, ...otherHosts]);
  const origins = new Set([url.origin, ...otherOrigins]);
  return (host, origin) => {
    if (!hosts.has(host.toLowerCase())) return "Host";
    return origin === undefined || origins.has(origin) ? undefined : "Origin";
  };
}

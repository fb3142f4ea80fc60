import { randomBytes } from "node:crypto";
import { LIMITS } from "@vault/core";
import { createDownloadLinks, type DownloadLinks } from "@vault/link-provider";
import type { Access } from "../access/token-verifier.ts";
import { pathsOfEndpoint } from "../addressing.ts";
import { createRateLimit } from "../rate-limit.ts";
import { refusal } from "../refusal.ts";
import { withCors } from "./cors.ts";
import { openCredentials } from "./credentials.ts";
import { type HttpHandlerOptions, invalidOption, originOf, secureAddress } from "./options.ts";
import { ProtectedResource } from "./protected-resource.ts";
import { readMessage, toolsCalledBy } from "./read-message.ts";
import { ScopedServers } from "./scoped-servers.ts";

/** MCP behind a check of tokens, with its metadata and downloads. Host and Origin must have been checked. */
export interface Endpoint {
  readonly url: URL;
  readonly allowedOrigins: readonly string[];
  /** Undefined for a path that is not the endpoint's. `onAccess` is told when a token has been accepted. */
  handle(request: Request, path: string, onAccess?: (access: Access) => void): Promise<Response> | undefined;
  /** Takes no more calls, and waits for the writes in flight. */
  close(): Promise<void>;
}

type Route = (request: Request, onAccess?: (access: Access) => void) => Promise<Response>;

const unavailable = (message: string) => refusal(503, message, { "Retry-After": "5" });

/** A link must be an HTTPS address, so there are none without one. */
function createLinks(
  { vault, vaults, linkProvider, linkKeys }: HttpHandlerOptions,
  baseUrl: URL,
): DownloadLinks | undefined {
  if (linkProvider || baseUrl.protocol !== "https:") return undefined;
  return createDownloadLinks({
    vaults: vault ? { default: vault } : vaults,
    baseUrl,
    keys: linkKeys ?? [randomBytes(32)],
  });
}

export async function openEndpoint(options: HttpHandlerOptions): Promise<Endpoint> {
  const { rateLimit = LIMITS.httpClientRequests.value } = options;
  if (!Number.isSafeInteger(rateLimit) || rateLimit < 0) throw invalidOption("rateLimit", "must be a whole number.");
  const url = secureAddress("url", options.url);
  const allowedOrigins = (options.allowedOrigins ?? []).map(originOf);
  const downloadUrl = new URL("download", url);
  const links = createLinks(options, downloadUrl);
  const servers = new ScopedServers({ ...options, linkProvider: options.linkProvider ?? links?.provider });
  const { issuer, verify } = await openCredentials(options, url);
  const resource = new ProtectedResource(url, issuer, servers.modes);
  const limitRate = createRateLimit(rateLimit);
  let isClosed = false;

  async function authenticate(request: Request): Promise<Access | Response> {
    const token = request.headers.get("Authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
    if (token === undefined) return resource.missingToken();
    try {
      return (await verify(token)) ?? resource.invalidToken();
    } catch {
      // A 401 would make the client throw away a token that may be good.
      return unavailable("The token cannot be checked now. Try again later.");
    }
  }

  const serveMcp: Route = async (request, onAccess) => {
    const access = await authenticate(request);
    if (access instanceof Response) return access;
    onAccess?.(access);
    const tooMany = await limitRate(access.client);
    if (tooMany) return tooMany;
    const mode = servers.modeFor(access.scopes);
    if (!mode) return resource.insufficientScope("read-only");
    if (request.method !== "POST") return refusal(405, "Use POST. There are no sessions.", { Allow: "POST" });
    const message = await readMessage(request);
    if (message instanceof Response) return message;
    const needed = toolsCalledBy(message.parsedBody).map((tool) => servers.modeNeededFor(tool, mode));
    const widest = servers.modes.findLast((candidate) => needed.includes(candidate));
    if (widest) return resource.insufficientScope(widest);
    if (isClosed) return unavailable("The server is stopping. Nothing was changed.");
    return servers.of(mode).handleRequest(request, message);
  };

  const routes = new Map<string, Route>();
  for (const path of resource.metadataPaths) routes.set(path, async (request) => resource.metadata(request));
  if (links) routes.set(downloadUrl.pathname, links.handler);
  for (const path of pathsOfEndpoint(url)) routes.set(path, serveMcp);

  return {
    url,
    allowedOrigins,
    handle(request, path, onAccess) {
      const route = routes.get(path);
      if (!route) return undefined;
      const origin = request.headers.get("Origin");
      const answer = () => route(request, onAccess);
      return origin !== null && allowedOrigins.includes(origin) ? withCors(request, origin, answer) : answer();
    },
    close() {
      isClosed = true;
      return servers.close();
    },
  };
}

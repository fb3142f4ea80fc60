import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { openVault } from "@vault/core/node";
import { createDownloadLinks, toNodeListener } from "@vault/link-provider";
import { createVaultServer } from "@vault/mcp";
import { hasToken, isAddressedTo, secondsToWait } from "./guards.ts";
import { settings } from "./settings.ts";

const MAX_BODY_BYTES = 1024 * 1024;

// One vault, and so one catalog, serves every request.
const vault = await openVault(settings.directory);
const https = createServer(settings.tls).listen(settings.port, settings.bindAddress);
await once(https, "listening");
const site = new URL(settings.publicUrl || `https://127.0.0.1:${(https.address() as AddressInfo).port}`);

const links = createDownloadLinks({
  vaults: { [settings.vaultName]: vault },
  baseUrl: new URL("/download", site),
  keys: settings.linkKeys,
});
const server = createVaultServer({ vault, mode: "read-only", linkProvider: links.provider });

/** There are no sessions: each request has a transport of its own, so that any replica can answer it. */
async function serveMcp(request: Request): Promise<Response> {
  if (!hasToken(request)) return new Response(null, { status: 401, headers: { "WWW-Authenticate": "Bearer" } });
  if (request.method !== "POST") return new Response(null, { status: 405, headers: { Allow: "POST" } });
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: true,
    maxRequestBodySize: MAX_BODY_BYTES,
  });
  await server.connect(transport);
  request.signal.addEventListener("abort", () => transport.close());
  return transport.handleRequest(request).finally(() => transport.close());
}

const route = toNodeListener((request) => {
  const { pathname } = new URL(request.url);
  if (pathname === "/mcp") return serveMcp(request);
  return pathname === "/download" ? links.handler(request) : new Response(null, { status: 404 });
});

https.on("request", async (request, response) => {
  const wait = await secondsToWait(request);
  if (wait > 0) response.writeHead(429, { "Retry-After": wait }).end();
  else if (!isAddressedTo(site, request)) response.writeHead(403).end();
  else await route(request, response);
});

process.once("SIGTERM", () => https.close(() => vault.close()));
const { address, port } = https.address() as AddressInfo;
console.log(`Serving ${new URL("/mcp", site)} on ${address}, port ${port}`);

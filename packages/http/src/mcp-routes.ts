import type { Settings } from "@vault/command";
import { createVaultServer } from "@vault/mcp";
import { modeOf, scopesUpTo } from "./access/scopes.ts";
import type { TokenVerifier } from "./access/token-verifier.ts";
import type { ServedVaults } from "./served-vaults.ts";
import { createRoutes, type Routes, type Site } from "./site.ts";

export interface Credentials {
  /** Tried in order. */
  readonly verifiers: readonly TokenVerifier[];
  /** The OAuth issuer that clients are sent to, if there is one. */
  readonly issuer: string | undefined;
}

/** The MCP endpoint and its resource metadata. `close` waits for the writes in flight. */
export function openMcpRoutes(
  site: Site,
  served: ServedVaults,
  settings: Settings,
  { verifiers, issuer }: Credentials,
): { routes: Routes; close(): Promise<void> } {
  const server = createVaultServer({ ...served, tools: settings.tools, onCall: site.log.onCall });
  const metadataPath = "/.well-known/oauth-protected-resource/mcp";
  const challenge = `Bearer resource_metadata="${new URL(metadataPath, site.url)}"`;
  const routes = createRoutes()
    .get(metadataPath, (c) =>
      c.json({
        resource: site.mcpUrl.href,
        authorization_servers: issuer ? [issuer] : undefined,
        scopes_supported: scopesUpTo(site.mode),
      }),
    )
    .all("/mcp", async (c) => {
      const token = c.req.header("Authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
      for (const verify of verifiers) {
        const access = token && (await verify(token));
        if (access && modeOf(access.scopes, site.mode) === site.mode) return server.handleRequest(c.req.raw);
      }
      return c.body(null, 401, { "WWW-Authenticate": challenge });
    });
  return { routes, close: server.close };
}

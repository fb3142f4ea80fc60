import type { Mode } from "@vault/mcp";
import { SCOPE_OF } from "../access/scopes.ts";
import { refusal } from "../refusal.ts";

const WELL_KNOWN = "/.well-known/oauth-protected-resource";

/** What the endpoint tells a client about getting a token: its metadata (RFC 9728) and its challenges (RFC 6750). */
export class ProtectedResource {
  /** Clients ask at either. */
  readonly metadataPaths: readonly string[];
  readonly #metadata: object;
  readonly #metadataUrl: URL;
  readonly #modes: readonly Mode[];

  constructor(url: URL, issuer: string | undefined, modes: readonly Mode[]) {
    this.#metadataUrl = new URL(WELL_KNOWN + url.pathname.replace(/\/$/, ""), url);
    this.metadataPaths = [this.#metadataUrl.pathname, WELL_KNOWN];
    this.#modes = modes;
    this.#metadata = {
      resource: url.href,
      resource_name: "Vault MCP",
      ...(issuer && { authorization_servers: [issuer] }),
      scopes_supported: modes.map((mode) => SCOPE_OF[mode]),
      bearer_methods_supported: ["header"],
    };
  }

  metadata({ method }: Request): Response {
    if (method === "GET" || method === "HEAD") return Response.json(this.#metadata);
    return refusal(405, "Use GET.", { Allow: "GET, HEAD" });
  }

  /** It names every scope, because a client sees only the tools of its scope, and so would never ask for more. */
  missingToken(): Response {
    return refusal(401, "Send a token, as Authorization: Bearer TOKEN.", this.#challenge(this.#modes));
  }

  invalidToken(): Response {
    return this.#error(
      401,
      "invalid_token",
      "The token is unknown, expired, revoked or for another server.",
      this.#modes,
    );
  }

  insufficientScope(needed: Mode): Response {
    return this.#error(403, "insufficient_scope", `This needs the scope ${SCOPE_OF[needed]}.`, [needed]);
  }

  #error(status: number, error: string, description: string, modes: readonly Mode[]): Response {
    const headers = this.#challenge(modes, `error="${error}", error_description="${description}", `);
    return Response.json({ error, error_description: description }, { status, headers });
  }

  #challenge(modes: readonly Mode[], error = ""): Record<string, string> {
    const scope = modes.map((mode) => SCOPE_OF[mode]).join(" ");
    return { "WWW-Authenticate": `Bearer ${error}resource_metadata="${this.#metadataUrl}", scope="${scope}"` };
  }
}

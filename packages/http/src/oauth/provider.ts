import { generateKeyPairSync, randomBytes } from "node:crypto";
import { LIMITS } from "@vault/core";
import type { Configuration, KoaContextWithOIDC, Provider as OidcProvider } from "oidc-provider";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { scopesUpTo } from "../access/scopes.ts";
import type { Site } from "../site.ts";
import type { Adapters } from "./adapters.ts";
import { narrowMetadata } from "./client-metadata.ts";
import { problemPage } from "./consent-page.ts";
import { errors, interactionPolicy, Provider } from "./library.ts";
import { PATHS } from "./paths.ts";
import type { Records } from "./records.ts";

const seconds = ({ value }: { value: number }): number => value / 1000;

/** A grant ends when it is revoked or has no token left, but oidc-provider wants a lifetime. */
const CENTURY_SECONDS = 100 * 365 * 86_400;

/** oidc-provider, set up for one owner, one resource, and clients that register themselves. */
export function createProvider(site: Site, records: Records, adapters: Adapters): OidcProvider {
  const { consent, ...routes } = PATHS;
  const keys = records.keys.read("keys") ?? createKeys(records);
  const provider = new Provider(site.url.origin, {
    adapter: adapters.create,
    routes,
    jwks: { keys: keys.signing },
    cookies: { keys: keys.cookies },
    features: {
      devInteractions: { enabled: false },
      dPoP: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      userinfo: { enabled: false },
      registration: { enabled: true, issueRegistrationAccessToken: false },
      revocation: { enabled: true, allowedPolicy: (_ctx, client, token) => token.clientId === client.clientId },
      resourceIndicators: resourceIndicators(site),
    },
    fetch: () => Promise.reject(new Error("The issuer fetches nothing.")),
    extraClientMetadata: {
      properties: ["redirect_uris"],
      validator: (_ctx, _key, _value, metadata) => narrowMetadata(metadata),
    },
    clientAuthMethods: ["none", "client_secret_post", "client_secret_basic"],
    clientBasedCORS: (_ctx, origin) => site.allowedOrigins.includes(origin),
    responseTypes: ["code"],
    pkce: { required: () => true },
    scopes: ["openid", "offline_access", ...scopesUpTo("full")],
    findAccount: (_ctx, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    interactions: { policy: [askEveryTime()], url: (_ctx, { uid }) => `${consent}/${uid}` },
    expiresWithSession: () => false,
    issueRefreshToken: () => true,
    rotateRefreshToken: rotateWithinLimit(),
    revokeGrantPolicy: () => true,
    clockTolerance: 0,
    ttl: {
      AccessToken: seconds(LIMITS.accessTokenAge),
      IdToken: seconds(LIMITS.accessTokenAge),
      RefreshToken: seconds(LIMITS.refreshTokenAge),
      Interaction: seconds(LIMITS.consentTime),
      Session: seconds(LIMITS.consentTime),
      Grant: CENTURY_SECONDS,
    },
    renderError: (ctx, { error, error_description }) => showProblem(ctx, error, error_description),
  });
  // The server's guards have replaced the X-Forwarded headers with the public address.
  provider.proxy = true;
  provider.use(async (ctx, next) => {
    await next();
    // oidc-provider sends CORS headers at every endpoint that a page needs but this one.
    if (ctx.path === PATHS.registration && site.allowedOrigins.includes(ctx.get("Origin"))) {
      ctx.set("Access-Control-Allow-Origin", ctx.get("Origin"));
    }
    if (ctx.oidc?.route === "discovery" && ctx.status === 200) {
      Object.assign(ctx.body as object, { scopes_supported: [...scopesUpTo(site.mode), "offline_access", "openid"] });
    }
  });
  return provider;
}

/** Access tokens are random values. The signing key is only for the ID token of a client that asks for `openid`. */
function createKeys(records: Records) {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const keys = {
    cookies: [randomBytes(32).toString("base64url")],
    signing: [{ ...privateKey.export({ format: "jwk" }), kty: "RSA" }],
  };
  records.keys.write("keys", keys);
  return keys;
}

/** Clients name the endpoint as their user typed it: with a last slash or a query, or by its origin alone. */
function resourceIndicators({ mcpUrl, mode }: Site): NonNullable<Configuration["features"]>["resourceIndicators"] {
  return {
    enabled: true,
    defaultResource: (_ctx, _client, oneOf) => oneOf?.[0] ?? mcpUrl.href,
    useGrantedResource: () => true,
    getResourceServerInfo(_ctx, indicator) {
      const { origin, pathname } = new URL(indicator);
      if (origin !== mcpUrl.origin || !["", mcpUrl.pathname].includes(pathname.replace(/\/$/, ""))) {
        throw new errors.InvalidTarget(`this issuer serves only ${mcpUrl}`);
      }
      return { audience: mcpUrl.href, scope: scopesUpTo(mode).join(" "), accessTokenFormat: "opaque" };
    },
  };
}

function askEveryTime() {
  const { Prompt, Check } = interactionPolicy;
  const check = new Check("owner_not_asked", "the owner must consent", ({ oidc }) => !oidc.result?.consent);
  return new Prompt({ name: "consent", requestable: true }, check);
}

/** Each refresh stores two tokens, so a client that refreshes in a loop is slowed. Its token stays good. */
function rotateWithinLimit(): (ctx: KoaContextWithOIDC) => Promise<boolean> {
  const limiter = new RateLimiterMemory({ points: LIMITS.refreshes.value, duration: 3600 });
  return async (ctx) => {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(ctx.oidc.entities.Grant?.jti ?? "");
    if (consumedPoints <= LIMITS.refreshes.value) return true;
    ctx.set("Retry-After", String(Math.ceil(msBeforeNext / 1000)));
    const error = new errors.TemporarilyUnavailable("too many refreshes; use each access token until it expires");
    throw Object.assign(error, { status: 429, statusCode: 429 });
  };
}

export async function showProblem(ctx: KoaContextWithOIDC, code: string, description?: string): Promise<void> {
  const page = problemPage(code, description);
  ctx.body = await page.text();
  ctx.set(Object.fromEntries(page.headers));
}

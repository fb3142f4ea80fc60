import type { EventEmitter } from "node:events";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { CommandError } from "@vault/command";
import { LIMITS } from "@vault/core";
import type { Handler, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { Provider } from "oidc-provider";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { TokenVerifier } from "../access/token-verifier.ts";
import type { Owner } from "../owner/index.ts";
import { recordName } from "../record-folder.ts";
import { createRoutes, type Routes, type Site, type SiteEnv } from "../site.ts";
import { Adapters } from "./adapters.ts";
import { completeRequests, showErrorsOfStrangers } from "./authorization-request.ts";
import { consentRoutes } from "./consent.ts";
import { grantIdOf } from "./grants.ts";
import { DISCOVERY_PATHS, PATHS } from "./paths.ts";
import { createProvider } from "./provider.ts";
import { openRecords, type Records } from "./records.ts";
import { removeExpired } from "./remove-expired.ts";

const TIDY_EVERY_MS = 3_600_000;
const TOUCH_EVERY_MS = 60_000;

/** The built-in OAuth issuer. Its identifier is the site's origin. */
export interface Issuer {
  readonly routes: Routes;
  /** Reads the token and its grant from disk each time, so a revocation by another process holds at once. */
  readonly verify: TokenVerifier;
  close(): Promise<void>;
}

export function createIssuer(site: Site, owner: Owner): Issuer {
  const records = openRecords(site.directory);
  const adapters = new Adapters(records, site.mcpUrl.href);
  const provider = createProvider(site, records, adapters);
  completeRequests(provider);
  showErrorsOfStrangers(provider, records);
  logEvents(provider, site);

  const callback = provider.callback();
  const handOver: Handler<SiteEnv> = async ({ env }) => {
    await callback(env.incoming, env.outgoing);
    return RESPONSE_ALREADY_SENT;
  };
  const routes = createRoutes()
    .route("/", consentRoutes(site, owner, provider, adapters))
    .options(PATHS.registration, cors({ origin: [...site.allowedOrigins], allowMethods: ["POST"] }))
    .post(PATHS.registration, limitRegistrations(), handOver)
    .on("GET", [PATHS.authorization, `${PATHS.authorization}/:uid`], handOver)
    .on(["GET", "OPTIONS"], [...DISCOVERY_PATHS, PATHS.jwks], handOver)
    .on(["POST", "OPTIONS"], [PATHS.token, PATHS.revocation], handOver);

  const tidy = () =>
    removeExpired(records).catch((error) => site.log.write("warn", `Old tokens were not removed: ${describe(error)}`));
  let tidying = tidy();
  const timer = setInterval(() => {
    tidying = tidying.then(tidy);
  }, TIDY_EVERY_MS).unref();
  return {
    routes,
    verify: createVerifier(provider, records, site),
    close() {
      clearInterval(timer);
      return tidying;
    },
  };
}

function createVerifier(provider: Provider, { grants }: Records, { mcpUrl }: Site): TokenVerifier {
  return async (value) => {
    const token = await provider.AccessToken.find(value);
    if (!token || token.isExpired || token.aud !== mcpUrl.href) return undefined;
    const grant = recordName(token.grantId);
    const lastUsed = grants.touchedAt(grant);
    if (!lastUsed) return undefined;
    if (Date.now() - lastUsed.getTime() > TOUCH_EVERY_MS) grants.touch(grant);
    return { client: `grant ${grantIdOf(grant)}`, scopes: [...token.scopes] };
  };
}

function limitRegistrations(): MiddlewareHandler<SiteEnv> {
  const limiter = new RateLimiterMemory({ points: LIMITS.registrationRate.value, duration: 60 });
  return async (c, next) => {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(c.get("address"));
    if (consumedPoints <= LIMITS.registrationRate.value) return next();
    const body = {
      error: "temporarily_unavailable",
      error_description: "too many registrations; try again in a minute",
    };
    return c.json(body, 429, { "Retry-After": String(Math.max(1, Math.ceil(msBeforeNext / 1000))) });
  };
}

/** Another library's message may quote a request, and so a secret. */
const describe = (error: NodeJS.ErrnoException): string =>
  error instanceof CommandError ? error.message : (error.code ?? error.name);

/** Clients seldom show why they were refused, so the log does. An error's code is never a client's own text. */
function logEvents(provider: Provider, { log }: Site): void {
  const refused =
    (what: string) =>
    (_ctx: unknown, { error }: { error: string }) =>
      log.write("info", `Refused ${what}: ${error}`);
  provider.on("registration_create.error", refused("a registration"));
  provider.on("authorization.error", refused("an authorization"));
  provider.on("grant.error", refused("a request for a token"));
  provider.on("grant.revoked", ({ oidc }, id) => {
    const why = oidc.route === "revocation" ? "its client revoked it" : "a code or refresh token was used twice";
    log.write("warn", `Grant ${grantIdOf(recordName(id))} has ended: ${why}`);
  });
  provider.on("server_error", (_ctx, error) => log.write("error", `OAuth failed: ${describe(error)}`));
  // In place of Koa's own listener, which prints the whole error.
  (provider as EventEmitter).on("error", (error) =>
    log.write("debug", `An OAuth request broke off: ${describe(error)}`),
  );
}

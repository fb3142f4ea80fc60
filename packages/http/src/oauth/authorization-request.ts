import type { KoaContextWithOIDC, Provider } from "oidc-provider";
import { modeOf, scopesUpTo } from "../access/scopes.ts";
import { recordName } from "../record-folder.ts";
import { PATHS } from "./paths.ts";
import { showProblem } from "./provider.ts";
import type { Records } from "./records.ts";

/**
 * oidc-provider grants only scopes that a request names. So this names the lower scopes too, which the owner may give
 * instead, and all of ours for a client that asks for none. Every client gets a refresh token, and may say so when it
 * uses one; oidc-provider keeps `offline_access` only beside `prompt=consent`.
 */
export function completeRequests(provider: Provider): void {
  provider.use((ctx, next) => {
    const { scope = "", prompt } = ctx.query;
    if (ctx.path === PATHS.authorization && typeof scope === "string") {
      const asked = scope.split(" ");
      const scopes = [...scopesUpTo(modeOf(asked, "full") ?? "full"), "offline_access"];
      if (asked.includes("openid")) scopes.push("openid");
      ctx.query = { ...ctx.query, scope: scopes.join(" "), prompt: prompt === "none" ? prompt : "consent" };
    }
    return next();
  });
}

/**
 * OAuth reports a bad request by a redirect to the client. Anyone can register any address, so a link to this server
 * could then lead anywhere. Until the owner has allowed a client, its errors are shown here instead.
 */
export function showErrorsOfStrangers(provider: Provider, { clients }: Records): void {
  const failures = new WeakMap<object, { error: string; error_description?: string }>();
  provider.on("authorization.error", (ctx, error) => failures.set(ctx, error));
  provider.on("server_error", (ctx) => failures.set(ctx, { error: "server_error" }));
  provider.use(async (ctx: KoaContextWithOIDC, next) => {
    await next();
    const failure = failures.get(ctx);
    if (!failure || ctx.path !== PATHS.authorization || clients.touchedAt(recordName(ctx.oidc.client?.clientId ?? "")))
      return;
    ctx.remove("Location");
    ctx.status = 400;
    await showProblem(ctx, failure.error, failure.error_description);
  });
}

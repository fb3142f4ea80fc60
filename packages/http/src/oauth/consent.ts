import type { Context } from "hono";
import type { Interaction, Provider } from "oidc-provider";
import { modeOf, modesUpTo, scopesUpTo } from "../access/scopes.ts";
import type { Owner } from "../owner/index.ts";
import { seeOther } from "../pages/index.ts";
import { recordName } from "../record-folder.ts";
import { createRoutes, limitForm, type Routes, type Site, type SiteEnv } from "../site.ts";
import type { Adapters } from "./adapters.ts";
import { consentPage, destinationOf, problemPage } from "./consent-page.ts";
import { grantIdOf } from "./grants.ts";
import { errors } from "./library.ts";
import { PATHS } from "./paths.ts";

const ACCOUNT = "owner";

/** Asks the owner about a client's request, and hands the answer to oidc-provider. */
export function consentRoutes(site: Site, owner: Owner, provider: Provider, adapters: Adapters): Routes {
  /** The request that this browser began and that the address names, unless it is over. */
  async function findWaiting({ env, req }: Context<SiteEnv>): Promise<Interaction | undefined> {
    try {
      const interaction = await provider.interactionDetails(env.incoming, env.outgoing);
      return interaction.uid === req.param("uid") ? interaction : undefined;
    } catch (error) {
      if (error instanceof errors.SessionNotFound) return undefined;
      throw error;
    }
  }

  return createRoutes().on(["GET", "POST"], `${PATHS.consent}/:uid`, limitForm, async (c) => {
    const visit = await owner.admit(c.req.raw);
    if (visit instanceof Response) return visit;
    const interaction = await findWaiting(c);
    const client = interaction && (await provider.Client.find(String(interaction.params.client_id)));
    if (!interaction || !client) {
      return problemPage("expired", "The request is too old, was answered already, or began in another browser.");
    }
    const { clientId, clientName = "Unnamed client" } = client;
    const redirect = new URL(String(interaction.params.redirect_uri));
    const asked = String(interaction.params.scope).split(" ");
    const modes = modesUpTo(modeOf(asked, site.mode) ?? "read-only");
    if (c.req.method !== "POST") {
      return consentPage({ action: c.req.path, formToken: visit.session.formToken, clientName, redirect, modes });
    }

    const finish = async (result: Parameters<Provider["interactionResult"]>[2]) =>
      seeOther(await provider.interactionResult(c.env.incoming, c.env.outgoing, result));
    if (visit.form.get("answer") !== "allow") {
      return finish({ error: "access_denied", error_description: "the owner did not allow it" });
    }
    const mode = modes.find((offered) => offered === visit.form.get("mode"));
    if (!mode) return problemPage("invalid_scope", "That is not one of the choices.");

    const grant = new provider.Grant({ accountId: ACCOUNT, clientId });
    // Only the scopes for the resource reach an access token. The rest let a client repeat its request when it refreshes.
    grant.addOIDCScope(asked.join(" "));
    for (const resource of [interaction.params.resource].flat()) {
      grant.addResourceScope(String(resource), scopesUpTo(mode).join(" "));
    }
    const grantId = await grant.save();
    adapters.keepGrant(grantId, { clientId, clientName, redirectsTo: destinationOf(redirect), mode });
    site.log.write("info", `The owner gave grant ${grantIdOf(recordName(grantId))} in ${mode} mode`);
    return finish({ login: { accountId: ACCOUNT, remember: false }, consent: { grantId } });
  });
}

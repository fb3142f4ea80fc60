import type { Owner } from "../owner/index.ts";
import type { Site } from "../site.ts";
import type { Issuer } from "./issuer.ts";

export { listGrants, remindOfGrants, revokeGrants } from "./grant-commands.ts";
export { type GrantSummary, type Grants, openGrants } from "./grants.ts";

/** Starts the built-in issuer. Nothing else here loads oidc-provider. */
export const openOAuth = async (site: Site, owner: Owner): Promise<Issuer> =>
  (await import("./issuer.ts")).createIssuer(site, owner);

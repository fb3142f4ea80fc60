import { isFitToken, TOKEN_RULE, verifyFixedToken } from "../access/fixed-token.ts";
import type { TokenVerifier } from "../access/token-verifier.ts";
import { type HttpHandlerOptions, invalidOption, secureAddress } from "./options.ts";

export interface Credentials {
  /** Where clients get a token, if there is such a place. */
  readonly issuer: string | undefined;
  readonly verify: TokenVerifier;
}

/** Joins the ways to check a token that the options give. There must be one. */
export async function openCredentials(options: HttpHandlerOptions, url: URL): Promise<Credentials> {
  const { token, audience, allowedSubjects: subjects, onWarning = () => {} } = options;
  let { issuer, verifyToken } = options;
  if (token !== undefined && !isFitToken(token)) throw invalidOption("token", TOKEN_RULE);
  const issuerUrl = issuer === undefined ? undefined : secureAddress("issuer", issuer);
  if (issuerUrl && !verifyToken) {
    const { openOutsideIssuer } = await import("../access/outside-issuer.ts");
    const rules = { audience: audience ?? url.href, subjects, onWarning };
    ({ issuer, verify: verifyToken } = await openOutsideIssuer(issuerUrl, rules));
  } else if (audience !== undefined || subjects) {
    throw invalidOption(subjects ? "allowedSubjects" : "audience", "needs issuer, without verifyToken.");
  }
  const verifyFixed = token === undefined ? undefined : verifyFixedToken(token);
  if (!verifyFixed && !verifyToken) {
    throw invalidOption("token", "or issuer or verifyToken must be given. Nothing is served without credentials.");
  }
  return { issuer, verify: async (given) => (await verifyFixed?.(given)) ?? verifyToken?.(given) };
}

import { VaultError } from "@vault/core";
import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import { allowInsecureRequests, discoveryRequest, processDiscoveryResponse } from "oauth4webapi";
import { isSecure } from "../addressing.ts";
import type { Access, TokenVerifier } from "./token-verifier.ts";

const DISCOVERY_TIMEOUT_MS = 10_000;
const CLOCK_TOLERANCE_SECONDS = 5;

export interface IssuerRules {
  readonly audience: string;
  /** Undefined lets every user of the issuer in. */
  readonly subjects: readonly string[] | undefined;
  readonly onWarning: (message: string) => void;
}

const unusable = (url: URL, why: string) =>
  new VaultError("vault_open.invalid_option", `The issuer ${url} cannot be used: ${why}`, { option: "issuer" });

/** A failed fetch has its reason in its cause. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message} (${error.cause.message})` : error.message;
}

/** Reads the issuer's metadata from OAuth's address for it, or else from OpenID Connect's. */
async function discover(url: URL): Promise<{ issuer: string; keysUrl: URL }> {
  const reasons = new Set<string>();
  for (const algorithm of ["oauth2", "oidc"] as const) {
    try {
      const signal = AbortSignal.timeout(DISCOVERY_TIMEOUT_MS);
      const options = { algorithm, signal, [allowInsecureRequests]: url.protocol === "http:" };
      const { issuer, jwks_uri } = await processDiscoveryResponse(url, await discoveryRequest(url, options));
      if (jwks_uri && isSecure(new URL(jwks_uri))) return { issuer, keysUrl: new URL(jwks_uri) };
      reasons.add("it names no jwks_uri with https://");
    } catch (error) {
      reasons.add(reasonOf(error));
    }
  }
  throw unusable(url, `${[...reasons].join("; ")}. Give the address exactly as in the "iss" claim of its tokens.`);
}

/** Thrown when the fault is the issuer's, and not the token's. */
class KeysUnavailable extends Error {}

const isTokenFault = (error: unknown): boolean =>
  error instanceof errors.JWKSNoMatchingKey ||
  error instanceof errors.JWKSMultipleMatchingKeys ||
  error instanceof errors.JOSENotSupported;

/** Issuers differ in what they call these claims. */
function accessOf({ sub, client_id, azp, scope, scp }: JWTPayload): Access {
  const client = [sub, client_id ?? azp].filter((name) => typeof name === "string").join(" with ");
  const scopes = [scope, scp].flat().flatMap((names) => (typeof names === "string" ? names.split(" ") : []));
  return { client: client || "(unnamed)", scopes };
}

/** Finds an issuer's keys, and accepts the JWTs that they sign. `issuer` is its name as it spells it. */
export async function openOutsideIssuer(
  url: URL,
  { audience, subjects, onWarning }: IssuerRules,
): Promise<{ issuer: string; verify: TokenVerifier }> {
  const { issuer, keysUrl } = await discover(url);
  const keys = createRemoteJWKSet(keysUrl);
  await keys.reload().catch((error) => {
    throw unusable(url, `its keys cannot be read: ${reasonOf(error)}.`);
  });
  const findKey: JWTVerifyGetKey = (header, token) =>
    keys(header, token).catch((error) => {
      if (isTokenFault(error)) throw error;
      onWarning(`The issuer's keys cannot be read: ${reasonOf(error)}.`);
      throw new KeysUnavailable();
    });
  const checks = { issuer, audience, requiredClaims: ["exp"], clockTolerance: CLOCK_TOLERANCE_SECONDS };

  async function verify(token: string): Promise<Access | undefined> {
    try {
      const { payload } = await jwtVerify(token, findKey, checks);
      if (!subjects || subjects.some((subject) => subject === payload.sub)) return accessOf(payload);
      onWarning(`Refused a token of the subject "${payload.sub}", who is not among those allowed.`);
    } catch (error) {
      if (error instanceof KeysUnavailable) throw error;
      // Claims are checked after the signature, so a stranger cannot fill the log with these.
      if (error instanceof errors.JWTClaimValidationFailed) {
        const hint = error.claim === "aud" ? ` It must name ${audience}.` : "";
        onWarning(`Refused a token of the issuer for its "${error.claim}" claim.${hint}`);
      }
    }
    return undefined;
  }
  return { issuer, verify };
}

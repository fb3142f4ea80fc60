import { hash, timingSafeEqual } from "node:crypto";
import { SCOPE_OF } from "./scopes.ts";
import type { TokenVerifier } from "./token-verifier.ts";

export const TOKEN_RULE = "needs 32 or more letters, digits or -._~+/=. Make one with: openssl rand -hex 32";

export const isFitToken = (token: string): boolean => /^[\w.~+/=-]{32,}$/.test(token);

const digest = (text: string) => hash("sha256", text, "buffer");

/** Accepts one token, which allows all that the server's mode does. */
export function verifyFixedToken(expected: string): TokenVerifier {
  const wanted = digest(expected);
  const access = { client: "(fixed token)", scopes: [SCOPE_OF.full] };
  return async (token) => (timingSafeEqual(digest(token), wanted) ? access : undefined);
}

import { usageError, variable } from "@vault/command";
import { timingSafeEqual } from "hono/utils/buffer";
import { SCOPE_OF } from "./scopes.ts";
import type { TokenVerifier } from "./token-verifier.ts";

const VALID_TOKEN = /^[\w.~+/=-]{32,}$/;

/** Accepts the token in `VAULT_MCP_TOKEN`, which allows all that the server's mode does. Undefined if it is not set. */
export function readFixedToken(): TokenVerifier | undefined {
  const expected = variable("VAULT_MCP_TOKEN");
  if (expected === undefined) return undefined;
  if (!VALID_TOKEN.test(expected)) {
    throw usageError(
      "VAULT_MCP_TOKEN needs 32 or more letters, digits or -._~+/=. Make one with: openssl rand -hex 32",
    );
  }
  const access = { client: "VAULT_MCP_TOKEN", scopes: [SCOPE_OF.full] };
  return async (token) => ((await timingSafeEqual(expected, token)) ? access : undefined);
}

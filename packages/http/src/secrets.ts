import { usageError, variable } from "@vault/command";
import { isFitToken, TOKEN_RULE } from "./access/fixed-token.ts";

const LEAST_KEY_LENGTH = 32;

/** The secrets of the environment. No flag gives one, since other users can see a command line. */
export function readSecrets(): { token: string | undefined; linkKeys: string[] | undefined } {
  const token = variable("VAULT_MCP_TOKEN");
  if (token !== undefined && !isFitToken(token)) throw usageError(`VAULT_MCP_TOKEN ${TOKEN_RULE}`);
  const linkKeys = variable("VAULT_MCP_LINK_KEYS")?.match(/[^\s,]+/g) ?? undefined;
  if (linkKeys?.some((key) => key.length < LEAST_KEY_LENGTH || key === token)) {
    throw usageError(
      `Each key in VAULT_MCP_LINK_KEYS needs ${LEAST_KEY_LENGTH} characters or more, and must differ from the token. Make one with: openssl rand -hex 32`,
    );
  }
  return { token, linkKeys };
}

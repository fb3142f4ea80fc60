import { type Proposals, VaultError } from "@vault/core";
import type { VaultServerOptions } from "@vault/mcp";
import type { TokenVerifier } from "../access/token-verifier.ts";
import { isSecure, parseAddress } from "../addressing.ts";

/** The options of a server, whose `mode` is the most that any token allows. Give `token`, `issuer` or `verifyToken`. */
export type HttpHandlerOptions = VaultServerOptions & {
  /** The address at which clients reach the endpoint, such as `https://notes.example/mcp`. */
  readonly url: string | URL;
  /** A bearer token of 32 characters or more, which allows all that `mode` does. */
  readonly token?: string;
  /** The OAuth issuer that clients are sent to. Its JWTs are accepted, unless `verifyToken` is given. */
  readonly issuer?: string;
  /** The audience that the issuer's JWTs must name: `url` by default. */
  readonly audience?: string;
  /** The users of the issuer whose JWTs are accepted: all by default. */
  readonly allowedSubjects?: readonly string[];
  readonly verifyToken?: TokenVerifier;
  /** In `full` mode, this lets a token have the scope `vault:propose`. */
  readonly proposals?: Proposals;
  /** The origins of other sites whose pages may be clients. */
  readonly allowedOrigins?: readonly string[];
  /** The keys for download links, of which the first signs. By default, one that lasts as long as the handler. */
  readonly linkKeys?: readonly (string | Uint8Array)[];
  /** Requests a minute from one client: 6,000 by default, and 0 for no limit. */
  readonly rateLimit?: number;
  /** Told of a fault that the operator can mend, such as a wrong audience. The message never holds a token. */
  readonly onWarning?: (message: string) => void;
};

export const invalidOption = (option: keyof HttpHandlerOptions, rule: string): VaultError =>
  new VaultError("vault_open.invalid_option", `${option} ${rule}`, { option });

export function secureAddress(option: "url" | "issuer", given: string | URL): URL {
  const url = parseAddress(given);
  if (url && isSecure(url)) return url;
  throw invalidOption(option, "must begin with https://, unless it is on this machine, and have no query or password.");
}

export function originOf(given: string): string {
  const url = parseAddress(given);
  if (url?.pathname === "/") return url.origin;
  throw invalidOption("allowedOrigins", "takes origins such as https://chat.example, with no path or wildcard.");
}

import { createHmac, createSecretKey, type KeyObject, timingSafeEqual } from "node:crypto";
import { VaultError } from "@vault/core";

const MIN_KEY_BYTES = 32;

/** All that a link says, and all that its signature covers. */
export interface Claims {
  readonly vault: string;
  readonly path: string;
  /** Seconds since the epoch, in decimal. */
  readonly expires: string;
  readonly version: string | null;
}

/** Writes claims as a signed query string, and reads them back. */
export class LinkSigner {
  readonly #keys: readonly [KeyObject, ...KeyObject[]];

  constructor(secrets: readonly (string | Uint8Array)[]) {
    const [first, ...rest] = secrets.map((secret) => Buffer.from(secret));
    if (!first || [first, ...rest].some((secret) => secret.length < MIN_KEY_BYTES)) {
      const message = `Give one key or more, each of at least ${MIN_KEY_BYTES} random bytes.`;
      throw new VaultError("vault_open.invalid_option", message, { option: "keys" });
    }
    this.#keys = [createSecretKey(first), ...rest.map((secret) => createSecretKey(secret))];
  }

  sign(claims: Claims): URLSearchParams {
    const { version, ...always } = claims;
    const signature = signatureOf(claims, this.#keys[0]);
    return new URLSearchParams({ ...always, ...(version !== null && { version }), signature });
  }

  /** Undefined unless one of the keys signed exactly these claims. Expiry is the caller's to check. */
  verify(query: URLSearchParams): Claims | undefined {
    const field = (name: string) => query.get(name) ?? "";
    const claims = {
      vault: field("vault"),
      path: field("path"),
      expires: field("expires"),
      version: query.get("version"),
    };
    // Compared as text, since several base64 spellings decode to the same bytes.
    const given = Buffer.from(field("signature"));
    const isSigned = this.#keys.some((key) => {
      const expected = Buffer.from(signatureOf(claims, key));
      return given.length === expected.length && timingSafeEqual(given, expected);
    });
    return isSigned ? claims : undefined;
  }
}

/**
 * Signs the fields as JSON, so that no text can shift from one field to the next. The fixed label stops a signature
 * that the same key made for another purpose from passing as a link's.
 */
function signatureOf({ vault, path, expires, version }: Claims, key: KeyObject): string {
  const message = JSON.stringify(["vault-download-1", vault, path, expires, version]);
  return createHmac("sha256", key).update(message).digest("base64url");
}

import { LIMITS } from "@vault/core";
import { errors } from "./library.ts";

const NAME_LENGTH = 100;

const KEPT = new Set([
  "client_id",
  "client_id_issued_at",
  "client_name",
  "client_secret",
  "client_secret_expires_at",
  "redirect_uris",
  "token_endpoint_auth_method",
]);

/**
 * Cuts a registration down to what this issuer uses, as RFC 7591 allows, before oidc-provider checks it. So no address
 * that could be fetched is kept, and a client that also asks for a scope or grant type that we lack is not turned away.
 */
export function narrowMetadata(metadata: Record<string, unknown>): void {
  for (const key of Object.keys(metadata)) if (!KEPT.has(key)) delete metadata[key];
  const { client_name: name, redirect_uris: addresses } = metadata;
  const shownName = typeof name === "string" ? name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim() : "";
  const isWeb =
    Array.isArray(addresses) && addresses.every((address) => typeof address === "string" && /^https:/i.test(address));
  Object.assign(metadata, {
    client_name: [...shownName].slice(0, NAME_LENGTH).join("") || undefined,
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    // A native client may use plain HTTP only on loopback, there with any port, and may use a scheme of its own.
    application_type: isWeb ? "web" : "native",
  });
  const most = LIMITS.registrationBytes.value;
  if (Buffer.byteLength(JSON.stringify(metadata)) > most) {
    throw new errors.InvalidClientMetadata(`a registration may have ${most} bytes; give fewer or shorter addresses`);
  }
}

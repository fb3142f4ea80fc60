import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { AttachmentInfo } from "./find-attachment.ts";

export interface LinkRequest extends AttachmentInfo {
  /** Present when the file has been read. The link must then serve those bytes or none. */
  readonly version?: string;
  /** The vault's name, on a server with several. */
  readonly vault?: string;
}

export interface DownloadLink {
  /** HTTPS, without credentials or a fragment. */
  readonly uri: string;
  /** An ISO 8601 time within the next 15 minutes. */
  readonly expiresAt: string;
}

/** Supplied by a host that can serve downloads. What it throws is kept from the caller's message. */
export type LinkProvider = (request: LinkRequest) => DownloadLink | Promise<DownloadLink>;

export interface LinkDelivery extends AttachmentInfo, DownloadLink {
  readonly delivery: "link";
  readonly reason: "download" | "requested" | "too_large" | "image_preview_unavailable";
  readonly version?: string;
}

export type WantedLink = Omit<LinkDelivery, "delivery" | keyof DownloadLink>;

const WHY_A_LINK: Record<WantedLink["reason"], string> = {
  download: "is not a PNG, JPEG, GIF or WebP image, so it needs",
  requested: "was asked for as",
  too_large: "is too large for a preview, so it needs",
  image_preview_unavailable:
    "could not be previewed (it may be damaged, or this build may lack the sharp package), so it needs",
};

/** Asks the host for a link and checks it. No error holds anything that the provider said. */
export async function requestLink(provider: LinkProvider | undefined, wanted: WantedLink): Promise<LinkDelivery> {
  const { reason, ...request } = wanted;
  if (!provider) throw linkUnavailable(wanted);
  let link: DownloadLink;
  try {
    link = await provider(request);
  } catch (cause) {
    const message = `The host could not make a download link for "${wanted.path}". Try again later.`;
    throw new VaultError("vault_read_binary.link_failed", message, { path: wanted.path }, { cause });
  }
  return { ...wanted, delivery: "link", uri: checkUri(link?.uri), expiresAt: checkExpiry(link?.expiresAt) };
}

function linkUnavailable({ path, mimeType, sizeBytes, reason }: WantedLink): VaultError {
  const advice =
    sizeBytes <= LIMITS.attachmentBytes.value
      ? 'Use as: "bytes" to get its exact bytes.'
      : "Ask the user to attach it in the client.";
  const message = `"${path}" ${WHY_A_LINK[reason]} a download link, and this host provides none. ${advice}`;
  return new VaultError("vault_read_binary.link_unavailable", message, { path, mimeType, sizeBytes, reason });
}

function checkUri(uri: string): string {
  const url = URL.canParse(uri) ? new URL(uri) : undefined;
  if (url?.protocol !== "https:") throw invalidLink("is not an HTTPS URL");
  // `href` is searched because `hash` is empty for a URL that ends in a bare `#`.
  if (url.username || url.password || url.href.includes("#")) throw invalidLink("holds credentials or a fragment");
  return url.href;
}

function checkExpiry(expiresAt: string): string {
  const expiry = new Date(expiresAt);
  const lifetime = expiry.getTime() - Date.now();
  if (lifetime > 0 && lifetime <= LIMITS.linkLifetime.value) return expiry.toISOString();
  throw invalidLink(`does not expire within the next ${LIMITS.linkLifetime.value / 60_000} minutes`);
}

function invalidLink(fault: string): VaultError {
  const message = `The host's download link ${fault}, so it was withheld. Its link provider needs mending.`;
  return new VaultError("vault_read_binary.invalid_link", message);
}

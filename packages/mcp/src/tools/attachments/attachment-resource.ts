import { type BytesDelivery, type Vault, VaultError } from "@vault/core";
import type { ResourceContents } from "../../protocol.ts";

const URI_START = "obsidian-vault://attachment/";

export const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

/** The file as a resource whose URI holds its version, and the vault's name where there are several. */
export function toResource({ path, version, mimeType, bytes }: BytesDelivery, vault?: string): ResourceContents {
  const query = new URLSearchParams({ version, ...(vault !== undefined && { vault }) });
  return { uri: `${URI_START}${encodeURIComponent(path)}?${query}`, mimeType, blob: toBase64(bytes) };
}

/** Serves such a URI under the tool's own rules, for as long as the file is that version. */
export async function readAttachmentResource(
  uri: string,
  vaultNamed: (name: string | undefined) => Vault,
): Promise<ResourceContents> {
  const { path, version, vault } = parseUri(uri);
  const file = await vaultNamed(vault).readBinary({ path, as: "bytes" });
  if (file.version === version) return { ...toResource(file), uri };
  const message = `"${file.path}" has changed since this URI was made. Read it again for a new one.`;
  throw new VaultError("vault_mutation.version_conflict", message, { path: file.path });
}

/** Not through `URL`, which would resolve `..` segments before the path policy could refuse them. */
function parseUri(uri: string): { path: string; version: string; vault: string | undefined } {
  const queryStart = uri.indexOf("?");
  const query = new URLSearchParams(uri.slice(queryStart));
  const version = query.get("version");
  if (!uri.startsWith(URI_START) || queryStart < 0 || !version) throw invalidUri();
  try {
    const path = decodeURIComponent(uri.slice(URI_START.length, queryStart));
    return { path, version, vault: query.get("vault") ?? undefined };
  } catch {
    throw invalidUri();
  }
}

const invalidUri = () =>
  new VaultError("input.invalid", `Give a URI as it was returned: ${URI_START}<encoded path>?version=<version>.`);

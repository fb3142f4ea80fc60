import { LIMITS, type LinkProvider, type Vault, VaultError } from "@vault/core";
import { LinkSigner } from "./link-signer.ts";
import { refusal } from "./responses.ts";
import { serveFile } from "./serve-file.ts";

const DEFAULT_LIFETIME_SECONDS = 300;

export interface DownloadLinkOptions {
  /**
   * One vault or more, by name. The name is signed, so give a vault the same one on every replica, and different ones
   * to vaults that share a key. With several, use the names that the MCP server has for them.
   */
  readonly vaults: Readonly<Record<string, Pick<Vault, "openAttachment">>>;
  /** The HTTPS address at which clients reach the handler. */
  readonly baseUrl: string | URL;
  /** Secrets of 32 bytes or more. The first signs and all verify. */
  readonly keys: readonly (string | Uint8Array)[];
  /** 300 by default, and at most 900. */
  readonly lifetimeSeconds?: number;
}

export interface DownloadLinks {
  /** Makes links. It is the `linkProvider` of a server, or of `readBinary`. */
  readonly provider: LinkProvider;
  /** Serves links, whatever path it is mounted on. */
  readonly handler: (request: Request) => Promise<Response>;
}

/** Makes a link provider and its download handler. They keep no state and open no port. */
export function createDownloadLinks(options: DownloadLinkOptions): DownloadLinks {
  const vaults = new Map(Object.entries(options.vaults));
  if (vaults.size === 0) throw invalidOption("vaults", "must name at least one vault");
  const onlyName = vaults.size === 1 ? [...vaults.keys()][0] : undefined;
  const baseUrl = parseBaseUrl(options.baseUrl);
  const lifetime = checkLifetime(options.lifetimeSeconds ?? DEFAULT_LIFETIME_SECONDS);
  const signer = new LinkSigner(options.keys);

  return {
    provider({ vault = onlyName, path, version = null }) {
      if (vault === undefined || !vaults.has(vault)) {
        throw new VaultError("input.invalid", `Name one of these vaults: ${[...vaults.keys()].join(", ")}.`);
      }
      const expires = Math.floor(Date.now() / 1000) + lifetime;
      const query = signer.sign({ vault, path, expires: String(expires), version });
      return { uri: `${baseUrl}?${query}`, expiresAt: new Date(expires * 1000).toISOString() };
    },

    async handler(request) {
      if (request.method !== "GET" && request.method !== "HEAD") {
        return refusal(request, 405, "Use GET or HEAD.", { Allow: "GET, HEAD" });
      }
      const claims = signer.verify(new URL(request.url).searchParams);
      const vault = claims && vaults.get(claims.vault);
      if (!vault) return refusal(request, 403, "This link is not valid. Ask for a new one.");
      if (Date.now() >= Number(claims.expires) * 1000) {
        return refusal(request, 410, "This link has expired. Ask for a new one.");
      }
      return serveFile(request, vault, claims);
    },
  };
}

function parseBaseUrl(input: string | URL): string {
  const url = URL.canParse(String(input)) ? new URL(input) : undefined;
  if (url?.protocol === "https:" && url.href === url.origin + url.pathname) return url.href;
  throw invalidOption("baseUrl", "must be an HTTPS URL without credentials, a query or a fragment");
}

function checkLifetime(seconds: number): number {
  const most = LIMITS.linkLifetime.value / 1000;
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= most) return seconds;
  throw invalidOption("lifetimeSeconds", `must be a whole number from 1 to ${most}`);
}

const invalidOption = (option: keyof DownloadLinkOptions, rule: string) =>
  new VaultError("vault_open.invalid_option", `${option} ${rule}.`, { option });

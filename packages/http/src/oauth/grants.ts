import type { Mode } from "@vault/mcp";
import { openRecords } from "./records.ts";

export interface GrantSummary {
  readonly id: string;
  /** The client chose it, so it proves nothing. */
  readonly clientName: string;
  /** The host, or an app's scheme, to which the owner was sent back. */
  readonly redirectsTo: string;
  readonly mode: Mode;
  /** The MCP endpoint that it is for. */
  readonly resource: string;
  readonly grantedAt: Date;
  readonly lastUsedAt: Date;
}

export interface Grants {
  /** The newest first. */
  list(): GrantSummary[];
  /** Ends a grant and its tokens at once, in a running server too. False if there is none with this id. */
  revoke(id: string): boolean;
}

/** The id by which people and logs know the grant with this record name. */
export const grantIdOf = (name: string): string => name.slice(0, 12);

/** The grants in a site's folder. This needs no running issuer. */
export function openGrants(directory: string): Grants {
  const { grants } = openRecords(directory);
  const summarize = (name: string): GrantSummary[] => {
    const [grant, lastUsedAt] = [grants.read(name), grants.touchedAt(name)];
    if (!grant || !lastUsedAt) return [];
    const { clientName, redirectsTo, mode, resource } = grant;
    const grantedAt = new Date(grant.grantedAt);
    return [{ id: grantIdOf(name), clientName, redirectsTo, mode, resource, grantedAt, lastUsedAt }];
  };
  return {
    list: () =>
      grants
        .names()
        .flatMap(summarize)
        .sort((a, b) => b.grantedAt.getTime() - a.grantedAt.getTime()),
    revoke(id) {
      const name = grants.names().find((name) => grantIdOf(name) === id);
      if (name) grants.remove(name);
      return name !== undefined;
    },
  };
}

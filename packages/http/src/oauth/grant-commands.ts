import { CommandError, print, table, usageError } from "@vault/command";
import { grantIdOf, openGrants } from "./grants.ts";
import { openRecords } from "./records.ts";

const toMinute = (date: Date): string => `${date.toISOString().slice(0, 16)}Z`;

export function listGrants(directory: string, { json }: { json?: boolean }): void {
  const grants = openGrants(directory).list();
  const rows = grants.map(({ id, mode, redirectsTo, lastUsedAt, resource, clientName }) => [
    id,
    mode,
    redirectsTo,
    toMinute(lastUsedAt),
    resource,
    clientName,
  ]);
  if (json) print(JSON.stringify({ grants }, null, 2));
  else if (rows.length === 0) print(`There are no grants in ${directory}.`);
  else print(table([["ID", "MODE", "REDIRECTS TO", "LAST USED", "SERVER", "CLIENT"], ...rows]));
}

export function revokeGrants(directory: string, id: string | undefined, { all = false }: { all?: boolean }): void {
  if (all === (id !== undefined)) throw usageError("Give either an id from vault-mcp-http grants list, or --all.");
  // By name alone, so that a damaged record cannot stand in the way.
  const ids = id === undefined ? openRecords(directory).grants.names().map(grantIdOf) : [id];
  const revoked = ids.filter(openGrants(directory).revoke);
  if (revoked.length > 0) print(`Revoked ${revoked.join(", ")}.`);
  else if (all) print(`There are no grants in ${directory}.`);
  else throw new CommandError(`There is no grant ${id} in ${directory}. See vault-mcp-http grants list.`);
}

/** For after a new passphrase, which people may take to shut out clients too. */
export function remindOfGrants(directory: string): void {
  if (openRecords(directory).grants.names().length === 0) return;
  print("Connected clients keep their access. To end it, run: vault-mcp-http grants revoke --all");
}

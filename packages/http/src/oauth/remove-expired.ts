import { setImmediate } from "node:timers/promises";
import { LIMITS } from "@vault/core";
import { recordName } from "../record-folder.ts";
import type { Records } from "./records.ts";

/**
 * Removes unused registrations, tokens that have expired or lost their grant, and grants that have no token left. It
 * stops at a record that it cannot read, since that may be what keeps a grant alive.
 */
export async function removeExpired(records: Records): Promise<void> {
  const { registrations, grants, codes, accessTokens, refreshTokens } = records;
  const start = Date.now();
  const isOlder = (date: Date | undefined, age: number) => date !== undefined && date.getTime() + age <= start;
  for (const name of registrations.names()) {
    if (isOlder(registrations.touchedAt(name), LIMITS.registrationAge.value)) registrations.remove(name);
  }
  const grantsInUse = new Set<string>();
  for (const folder of [codes, accessTokens, refreshTokens]) {
    for (const name of folder.names()) {
      const token = folder.read(name);
      if (!token) continue;
      const grant = recordName(token.grantId);
      if (token.exp * 1000 > start && grants.touchedAt(grant)) grantsInUse.add(grant);
      else folder.remove(name);
      await setImmediate();
    }
  }
  // A new grant has no token until the browser is back at the issuer.
  for (const name of grants.names()) {
    if (!grantsInUse.has(name) && isOlder(grants.touchedAt(name), LIMITS.consentTime.value)) grants.remove(name);
  }
}

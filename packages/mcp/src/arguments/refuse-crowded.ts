import { LIMITS, VaultError } from "@vault/core";

/** Counting members is much quicker than checking each against a schema, so it comes first. */
export function refuseCrowded(given: unknown): void {
  const most = LIMITS.argumentMembers.value;
  const values = [given];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const members = Array.isArray(value) ? value : Object.values(value);
    if (values.length - 1 + members.length > most) {
      const message = `The lists and objects in the arguments have more than ${most} members. Split the call.`;
      throw new VaultError("input.too_large", message);
    }
    for (const member of members) values.push(member);
  }
}

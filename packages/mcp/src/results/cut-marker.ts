import { VaultError } from "@vault/core";

export const cutMarker = (dropped: number, unit: "characters" | "items" | "keys"): string =>
  `…[truncated by vault-mcp: ${dropped} more ${unit}]`;

const CUT_MARKER = /\[truncated by vault-mcp: \d+ more (?:characters|items|keys)\]/;

/** Refuses to write text that came from a shortened answer. `find` may hold the marker, to repair a note that has it. */
export function refuseCutText(args: Record<string, unknown>): void {
  const pending: unknown[] = [args];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === "string" && CUT_MARKER.test(value)) {
      const message =
        "This text holds the marker of a shortened answer, so saving it would lose the rest. Read the note in parts, or edit only the part that changes.";
      throw new VaultError("input.invalid", message, { reason: "truncation_marker" });
    }
    if (typeof value !== "object" || value === null) continue;
    const isReplacement = "find" in value && "replace" in value;
    for (const [key, member] of Object.entries(value)) {
      if (!(isReplacement && key === "find")) pending.push(member);
    }
  }
}

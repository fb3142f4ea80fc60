// What every query language says of a query past its limits. The caller puts a subject in front, and knows the place.
import { LIMITS } from "./limits.ts";

/** Undefined within the limit. */
export function lengthFault(length: number, { value, unit } = LIMITS.queryLength): string | undefined {
  if (length <= value) return undefined;
  return `is longer than ${value} ${unit === "bytes" ? unit : "characters"}. Shorten it.`;
}

/** Undefined within the limit. */
export function depthFault(depth: number, { value } = LIMITS.queryDepth): string | undefined {
  return depth <= value ? undefined : `is nested more than ${value} levels deep. Flatten it.`;
}

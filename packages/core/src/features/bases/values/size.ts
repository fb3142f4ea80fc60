import { LIMITS } from "../../../limits.ts";
import { Failure } from "./failure.ts";
import type { Value } from "./value.ts";

/** The characters and members of a value, at every level. A member that occurs twice counts twice, as when printed. */
export function sizeOf(value: Value | Failure): number {
  if (typeof value === "string") return value.length;
  return typeof value === "object" && value !== null && "size" in value ? value.size : 1;
}

/** Call it before building a value whose size is known, and afterwards otherwise. */
export function checkSize(size: number): void {
  if (size <= LIMITS.builtLength.value) return;
  throw new Failure(`The value is too large: the limit is ${LIMITS.builtLength.value} characters or members.`);
}

/** The engine's search takes linear time for patterns up to this length. */
const SHORT_PATTERN = 250;
const MOST_COMPARISONS = 1e9;

/** A search for a longer pattern can be quadratic, and the time limit cannot interrupt it. */
export function checkSearch(text: string, pattern: string): void {
  if (pattern.length <= SHORT_PATTERN || pattern.length * (text.length - pattern.length) <= MOST_COMPARISONS) return;
  throw new Failure("The pattern is too long to search for in so long a text.");
}

import { checkRange } from "./check-request.ts";
import type { Span } from "./span.ts";

export interface PageRequest {
  readonly limit?: number;
  readonly offset?: number;
}

export interface PageInfo {
  readonly total: number;
  /** Present when there is more. */
  readonly nextOffset?: number;
}

export const asksForPage = ({ limit, offset }: PageRequest): boolean => limit !== undefined || offset !== undefined;

export function takePage<Item>(
  items: readonly Item[],
  request: PageRequest,
  defaultLimit: number,
): PageInfo & { readonly page: Item[] } {
  const { start, end, ...info } = pageBounds(items.length, request, defaultLimit);
  return { page: items.slice(start, end), ...info };
}

/** Which of `total` items are asked for. */
export function pageBounds(total: number, { limit, offset = 0 }: PageRequest, defaultLimit: number): PageInfo & Span {
  // Infinity passes, as a limit that asks for everything.
  checkRange("limit", Math.min(limit ?? 1, Number.MAX_SAFE_INTEGER), 1);
  checkRange("offset", Math.min(offset, Number.MAX_SAFE_INTEGER), 0);
  const end = Math.min(offset + (limit ?? defaultLimit), total);
  return { start: Math.min(offset, end), end, total, ...(end < total && { nextOffset: end }) };
}

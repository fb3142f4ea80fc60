export interface PageRequest {
  readonly limit?: number;
  readonly offset?: number;
}

export interface PageInfo {
  readonly total: number;
  /** Present when there is more. */
  readonly nextOffset?: number;
}

export function takePage<Item>(
  items: readonly Item[],
  { limit, offset = 0 }: PageRequest,
  defaultLimit: number,
): PageInfo & { readonly page: Item[] } {
  const end = offset + (limit ?? defaultLimit);
  return { page: items.slice(offset, end), total: items.length, ...(end < items.length && { nextOffset: end }) };
}

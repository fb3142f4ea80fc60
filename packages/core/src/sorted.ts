/** Binary search: the first index at which a test that never turns false again holds, or the length. */
export function firstIndexWhere<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The item at a path in a path-sorted list. */
export function itemAt<Item extends { readonly path: string }>(items: readonly Item[], path: string): Item | undefined {
  const item = items[firstIndexWhere(items, (candidate) => candidate.path >= path)];
  return item?.path === path ? item : undefined;
}

/** Walks two path-sorted lists of immutable items, and reports those that only one of them holds. */
export function diffByPath<Item extends { readonly path: string }>(
  before: readonly Item[],
  after: readonly Item[],
): { removed: Item[]; added: Item[] } {
  const removed: Item[] = [];
  const added: Item[] = [];
  for (let i = 0, j = 0; before !== after && (i < before.length || j < after.length); ) {
    const old = before[i];
    const now = after[j];
    if (old === now) {
      i++;
      j++;
    } else if (old && (!now || old.path <= now.path)) {
      removed.push(old);
      i++;
    } else if (now) {
      added.push(now);
      j++;
    }
  }
  return { removed, added };
}

/** A path-sorted list in which each of these paths holds the given item, or none. Without a change, the same list. */
export function withChanges<Item extends { readonly path: string }>(
  items: readonly Item[],
  changes: ReadonlyMap<string, Item | undefined>,
): readonly Item[] {
  if (changes.size === 0) return items;
  const changed: Item[] = [];
  let next = 0;
  const keepUntil = (end: number) => {
    for (; next < end; next++) changed.push(items[next] as Item);
  };
  for (const path of [...changes.keys()].sort()) {
    keepUntil(firstIndexWhere(items, (item) => item.path >= path));
    if (items[next]?.path === path) next++;
    const item = changes.get(path);
    if (item) changed.push(item);
  }
  keepUntil(items.length);
  return changed;
}

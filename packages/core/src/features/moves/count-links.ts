const NAMED_SOURCES = 3;

/** Such as `3 links, in "A.md", "B.md"`, from the number of links in each source. */
export function countLinks(bySource: ReadonlyMap<string, number>): string {
  const total = [...bySource.values()].reduce((sum, count) => sum + count, 0);
  const named = [...bySource.keys()].slice(0, NAMED_SOURCES).map((path) => `"${path}"`);
  const more = bySource.size > named.length ? ` and ${bySource.size - named.length} more` : "";
  return `${total} ${total === 1 ? "link" : "links"}, in ${named.join(", ")}${more}`;
}

import { type Edge, LIMITS, type Vault } from "@vault/core";

/** Every link of a vault, by the file that holds it, in source order. */
export async function readAllEdges(vault: Vault): Promise<Map<string, Edge[]>> {
  const bySource = new Map<string, Edge[]>();
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page = await vault.listLinks({ offset, limit: LIMITS.linkPage.value });
    for (const edge of page.edges) bySource.get(edge.from)?.push(edge) ?? bySource.set(edge.from, [edge]);
    offset = page.nextOffset;
  }
  return bySource;
}

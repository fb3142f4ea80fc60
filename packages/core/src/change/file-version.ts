import { versionOf } from "../path/text-policy.ts";
import type { FileStat, StoreReader } from "../store/store-reader.ts";

const STAT_PREFIX = "stat:";

/** Stands in for the version of a file that is too large to read, evicted or unreadable. A move keeps it. */
export const statVersion = ({ size, modified }: FileStat): string =>
  `${STAT_PREFIX}${size}:${Math.floor(modified / 1000)}`;

/** Whether the store holds a file of this version, of either kind, at this path. */
export async function hasVersion(store: StoreReader, path: string, version: string | undefined): Promise<boolean> {
  const stat = await store.stat(path);
  if (!stat || stat.isFolder) return false;
  if (version?.startsWith(STAT_PREFIX)) return version === statVersion(stat);
  return !stat.evicted && version === (await versionOf(await store.read(path, stat)));
}

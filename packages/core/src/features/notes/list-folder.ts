import { type Call, throwIfCancelled } from "../../base/call.ts";
import { asksForPage, type PageInfo, type PageRequest, takePage } from "../../base/paging.ts";
import { byCodeUnit, byPath } from "../../base/sorted.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import { type Omission, unlisted, unscanned } from "../../catalog/omission.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type ScanReport, ScanTally } from "../../facts/scan-report.ts";
import { mimeTypeOf } from "../../path/mime-type.ts";
import { type FileKind, isWithin, joinPath, kindOf } from "../../path/names.ts";
import type { FileStat } from "../../store/store-reader.ts";
import { type NoteStat, noteStatOf } from "./read-note.ts";

export interface ListRequest extends PageRequest {
  /** A folder; the root by default. */
  readonly path?: string;
  readonly recursive?: boolean;
  readonly kind?: FileKind | "folder";
  /** `modified` puts the newest first, and `size` the largest. */
  readonly sort?: "name" | "modified" | "size" | "folders-first";
  readonly detail?: boolean;
  /** A listing with more entries than this is refused. */
  readonly maxEntries?: number;
}

export interface ListEntry extends NoteStat {
  readonly name: string;
  /** Absent for a folder. */
  readonly mimeType?: string;
}

export interface ListResult extends Partial<PageInfo> {
  /** Relative to the listed folder. Folders end in `/`. */
  readonly files: string[];
  readonly entries?: ListEntry[];
  readonly scan?: ScanReport;
}

const PAGE_SIZE = 500;

interface Found {
  readonly path: string;
  readonly stat: FileStat;
}

interface Listing {
  readonly found: readonly Found[];
  readonly scan: ScanReport | undefined;
}

/** Ties keep the order of the names. */
const ORDERS: Record<NonNullable<ListRequest["sort"]>, (a: Found, b: Found) => number> = {
  name: () => 0,
  modified: (a, b) => b.stat.modified - a.stat.modified,
  size: (a, b) => sizeOf(b.stat) - sizeOf(a.stat),
  "folders-first": (a, b) => Number(b.stat.isFolder) - Number(a.stat.isFolder),
};

const sizeOf = ({ isFolder, size }: FileStat): number => (isFolder ? 0 : size);

export async function listFolder(view: VaultView, request: ListRequest, call: Call): Promise<ListResult> {
  const { kind, sort = "name", maxEntries = Number.POSITIVE_INFINITY } = request;
  const folder = await view.files.findFolder(request.path ?? "");
  const { found, scan } = await findEntries(view, folder, request.recursive === true, call);
  const nameOf = ({ path, stat }: Found) =>
    path.slice(folder === "" ? 0 : folder.length + 1) + (stat.isFolder ? "/" : "");
  const listed = found
    .filter(({ path, stat }) => !kind || kind === (stat.isFolder ? "folder" : kindOf(path)))
    .map((entry) => ({ path: entry.path, stat: entry.stat, name: nameOf(entry) }))
    .sort((a, b) => ORDERS[sort](a, b) || byCodeUnit(a.name, b.name));
  if (listed.length > maxEntries) {
    const message = `The listing has ${listed.length} entries, over maxEntries (${maxEntries}). Raise it, or list a smaller folder.`;
    throw new VaultError("vault_read.too_many_files", message, { budget: "maxEntries", limit: maxEntries });
  }
  const { page, ...paging } = takePage(listed, request, PAGE_SIZE);
  return {
    files: page.map(({ name }) => name),
    ...(request.detail && { entries: page.map(({ name, stat }) => entryOf(name, stat)) }),
    ...((page.length < listed.length || asksForPage(request)) && paging),
    ...(scan && { scan }),
  };
}

const entryOf = (name: string, stat: FileStat): ListEntry => ({
  name,
  ...noteStatOf(stat),
  ...(stat.isFolder ? { size: 0 } : { mimeType: mimeTypeOf(name) }),
});

async function findEntries(view: VaultView, folder: string, recursive: boolean, call: Call): Promise<Listing> {
  if (!recursive || !view.policy.isReached(folder)) return walk(view, folder, recursive, call);
  const snapshot = await view.snapshot(call, folder);
  const found: Found[] = [...snapshot.select({ directory: folder, recursive })];
  const folders = snapshot.folders.filter((path) => path !== folder && isWithin(path, folder));
  const tally = new ScanTally(found.length + folders.length, snapshot.omissionsIn({ directory: folder, recursive }));
  for (const path of folders) {
    const located = await view.files.locate(path).catch(expectVaultError);
    if (located instanceof VaultError) tally.skip({ path, reason: located.message });
    else if (located.stat) found.push({ path, stat: located.stat });
  }
  for (const problem of snapshot.unreadableFolders) if (isWithin(problem.path, folder)) tally.skip(problem);
  return listing(view, found, tally);
}

async function walk(view: VaultView, top: string, recursive: boolean, call: Call): Promise<Listing> {
  const found: Found[] = [];
  const omissions: Omission[] = [];
  const folders = [top];
  for (const folder of folders) {
    throwIfCancelled(call);
    for (const { name, stat } of await view.files.list(folder, (path, cause) =>
      omissions.push(unlisted(path, cause)),
    )) {
      const path = joinPath(folder, name);
      found.push({ path, stat });
      if (!recursive || !stat.isFolder) continue;
      if (view.policy.isScanned(path)) folders.push(path);
      else omissions.push(unscanned(path));
    }
  }
  return listing(view, found, new ScanTally(found.length, omissions.sort(byPath)));
}

async function listing(view: VaultView, found: readonly Found[], tally: ScanTally): Promise<Listing> {
  tally.isHalfChanged = (await view.isHalfChanged?.()) ?? false;
  return { found, scan: tally.report(found.length) };
}

import { type Call, Pacer } from "../../base/call.ts";
import { type PageInfo, type PageRequest, takePage } from "../../base/paging.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { CatalogFile } from "../../catalog/catalog-file.ts";
import { WHOLE_VAULT } from "../../catalog/snapshot.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { parseBase } from "./parse-base.ts";

export interface ListedBase {
  readonly path: string;
  readonly views: string[];
  /** Why the base could not be read. */
  readonly error?: string;
}

export interface BaseListing extends PageInfo {
  readonly bases: ListedBase[];
}

const PAGE_SIZE = 100;

export async function listBases(vault: VaultView, request: PageRequest, call: Call): Promise<BaseListing> {
  const snapshot = await vault.snapshot(call);
  const { page, ...paging } = takePage(snapshot.select(WHOLE_VAULT, ["base"]), request, PAGE_SIZE);
  const pacer = new Pacer(call);
  const bases: ListedBase[] = [];
  for (const file of page) {
    if (pacer.due) await pacer.pause(bases.length, page.length);
    bases.push(await describe(file));
  }
  return { bases, ...paging };
}

async function describe(file: CatalogFile): Promise<ListedBase> {
  const { path } = file;
  const loaded = await file.readText();
  if (loaded instanceof VaultError) return { path, views: [], error: loaded.message };
  try {
    return { path, views: parseBase(loaded.text).views.map(({ name }) => name) };
  } catch (error) {
    return { path, views: [], error: expectVaultError(error).message };
  }
}

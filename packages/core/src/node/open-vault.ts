import { type Context, createContext, Script } from "node:vm";
import { expectVaultError } from "../base/vault-error.ts";
import { SweepSharer } from "../catalog/sweep-sharer.ts";
import type { WriteRules } from "../change/write-rules.ts";
import type { TimeGuard } from "../engine/vault-view.ts";
import { foldPath, joinPath } from "../path/names.ts";
import { parsePath } from "../path/parse-path.ts";
import type { PathRules } from "../path/path-policy.ts";
import { createVault, type Vault, type VaultOptions } from "../vault/vault.ts";
import { internalsOf } from "../vault/vault-internals.ts";
import { openCache } from "./cache/vault-cache.ts";
import { type FilesystemOptions, FilesystemReader } from "./fs/filesystem-reader.ts";
import { existingRoot, STATE_OPTIONS, stateFolderOf } from "./fs/state-folder.ts";
import { errnoOf } from "./fs/system-errors.ts";
import { VaultRoot } from "./fs/vault-root.ts";
import { gitPort } from "./git/git-port.ts";
import { loadPreviewer } from "./media/preview-port.ts";
import { loadNativeTreeBuilder } from "./native-tree-builder.ts";
import { WorkerThreads } from "./workers/worker-threads.ts";

export interface OpenVaultOptions
  extends PathRules,
    FilesystemOptions,
    Partial<WriteRules>,
    Pick<VaultOptions, "now" | "embedder" | "locale" | "scripts"> {
  /** The folder for history and the journal, outside every vault. Without it there is no undo and no crash recovery. */
  readonly stateDirectory?: string;
  /** A folder outside every vault, in which what is derived from the notes is kept for the next start. None by default. */
  readonly cacheDirectory?: string;
  /**
   * For a host that bundles this library: the module that a worker thread runs, which must import `@vault/core/worker`.
   * With `false`, all work stays on the calling thread.
   */
  readonly workerFile?: URL | false;
}

export const nodePorts = (root: VaultRoot): VaultOptions => ({
  guard: createTimeGuard(),
  loadTreeBuilder: loadNativeTreeBuilder,
  loadPreviewer,
  ...gitPort(root),
});

/** Opens a folder for reading. Nothing in it is read until it is asked for. */
export async function openVault(directory: string, options: OpenVaultOptions = {}): Promise<Vault> {
  const root = new VaultRoot(directory);
  const state = options.stateDirectory === undefined ? undefined : readableState(root, options.stateDirectory);
  const store = new FilesystemReader(root, options);
  const vault = createVault(store, { ...nodePorts(root), ...options, ...(await spellRules(store, options)), state });
  return withCacheAndThreads(vault, root, options);
}

/** Gives a vault its cache and its threads. */
export function withCacheAndThreads<Opened extends Vault>(
  vault: Opened,
  root: VaultRoot,
  options: OpenVaultOptions,
): Opened {
  const { facts, catalog, policy } = internalsOf(vault).view;
  const { cacheDirectory, workerFile, skipEvicted } = options;
  if (cacheDirectory !== undefined) facts.ports.cache = openCache(root, cacheDirectory, policy);
  if (workerFile !== false) {
    const threads = new WorkerThreads({ directory: root.directory, skipEvicted }, workerFile);
    facts.ports.threads = threads;
    catalog.sharer = new SweepSharer(threads);
  }
  return vault;
}

/** Adds the disk's spelling of each path in the rules, for a rule that was given by a short name, say. */
export async function spellRules(
  store: FilesystemReader,
  { hide = [], lock = [], show, writable, skipBundles = store.skipEvicted }: PathRules,
): Promise<PathRules> {
  const locate = store.openLocator();
  const parse = (rule: string) => parsePath(store.root.platform === "win32" ? rule.replaceAll("\\", "/") : rule);
  const spell = async (rule: string): Promise<string[]> => {
    const given = parse(rule);
    // What cannot be looked at now, such as a symlink, is still covered as it was given.
    const located = await locate(given).catch((error) => void expectVaultError(error));
    return [...new Set([given, located?.path ?? given])];
  };
  const spellAllowed = (rules: readonly string[]) =>
    Promise.all(rules.map(async (rule) => nearestSpelling(store, (await spell(rule)).at(-1) as string)));
  return {
    hide: (await Promise.all(hide.map(spell))).flat(),
    lock: (await Promise.all(lock.map(spell))).flat(),
    ...(show && { show: await spellAllowed(show) }),
    ...(writable && { writable: await spellAllowed(writable) }),
    skipBundles,
  };
}

/** Case counts in an allowed path. So a name that is not there becomes the only one that differs from it just in case. */
async function nearestSpelling(store: FilesystemReader, given: string): Promise<string> {
  let path = "";
  for (const name of given.split("/")) {
    const isThere = await store.stat(joinPath(path, name)).catch(expectVaultError);
    const entries = isThere ? [] : await store.list(path).catch((error) => void expectVaultError(error));
    const [twin, other] = entries?.filter((entry) => foldPath(entry.name) === foldPath(name)) ?? [];
    path = joinPath(path, twin && !other ? twin.name : name);
  }
  return path;
}

function readableState(vault: VaultRoot, stateDirectory: string): VaultOptions["state"] {
  const folder = stateFolderOf(vault, stateDirectory);
  return {
    open() {
      const root = existingRoot(folder);
      return root && new FilesystemReader(root, STATE_OPTIONS);
    },
  };
}

/** Uses `node:vm` for its timeout alone, which is the only way to stop a running regex on this thread. */
export function createTimeGuard(): TimeGuard {
  let runner: { readonly script: Script; readonly context: Context } | undefined;
  return (work, milliseconds) => {
    runner ??= { script: new Script("work()"), context: createContext() };
    const { script, context } = runner;
    context.work = work;
    try {
      script.runInContext(context, { timeout: milliseconds, displayErrors: false });
      return true;
    } catch (error) {
      if (errnoOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
      throw error;
    } finally {
      context.work = undefined;
    }
  };
}

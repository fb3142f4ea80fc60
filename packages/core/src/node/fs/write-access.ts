/* Foresees what the system would refuse. Each check throws what the real call would: an error with its errno. */
import fs from "node:fs";
import { dirname } from "node:path";
import type { WriteChecks } from "../../store/store-reader.ts";
import { errnoOf, writeFailure } from "./system-errors.ts";
import type { VaultRoot } from "./vault-root.ts";

const STICKY = 0o1000;

const systemError = (code: string): Error => Object.assign(new Error(code), { code });

/** The checks for a vault's paths, which fail with the errors of its store. */
export function writeChecksOf(root: VaultRoot): Required<WriteChecks> {
  async function at(path: string, check: (file: string, folder: string) => void): Promise<void> {
    try {
      const folder = nearestFolder(root, path);
      check(root.absolute(path), folder);
    } catch (error) {
      throw writeFailure(path, error, root.platform);
    }
  }
  return {
    checkReplaceable: (path) =>
      at(path, (file, folder) => {
        fs.accessSync(file, fs.constants.W_OK);
        checkEntry(file, folder);
      }),
    checkNameChange: (path, from) =>
      at(path, (file, folder) => {
        checkEntry(file, folder);
        if (from !== undefined) checkSameMount(dirname(root.absolute(from)), folder);
      }),
    checkSpace: (path, bytes) => at(path, (_, folder) => checkFreeSpace(folder, bytes)),
  };
}

/** What is there, if anything. A file may stand where a change will make one of the path's folders. */
function lstatIfThere(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (errnoOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/**
 * The folder that gets a new entry when this path is made, with any missing parents. Only folders that exist cost a call.
 * Refuses a swapped root, and a symlink on the way.
 */
function nearestFolder(root: VaultRoot, path: string): string {
  root.lstat("");
  let nearest = "";
  for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
    const folder = path.slice(0, end);
    if (!root.lstatEntry(folder)?.isDirectory()) break;
    nearest = folder;
  }
  return root.absolute(nearest);
}

/** Whether this name may be added to its nearest folder, or taken from it. */
function checkEntry(path: string, folder: string): void {
  fs.accessSync(folder, fs.constants.W_OK | fs.constants.X_OK);
  const user = process.geteuid?.();
  const entry = lstatIfThere(path);
  // No listing shows a pipe or a socket, so a plan takes its name to be free.
  if (entry?.isFIFO() || entry?.isSocket()) throw systemError("EEXIST");
  // Windows has no user ids, and neither of the rules below.
  if (!entry || user === undefined) return;
  const { mode, uid } = fs.statSync(folder);
  if (mode & STICKY && ![0, uid, entry.uid].includes(user)) throw systemError("EPERM");
  try {
    fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    // A file that is only read-only answers EACCES, and can be renamed. An immutable one cannot.
    if (errnoOf(error) === "EPERM") throw error;
  }
}

export function checkFolderCreatable(folder: string): void {
  if (!fs.existsSync(folder) && folder !== dirname(folder)) checkFolderCreatable(dirname(folder));
  else if (!fs.statSync(folder).isDirectory()) throw systemError("ENOTDIR");
  else fs.accessSync(folder, fs.constants.W_OK | fs.constants.X_OK);
}

function checkSameMount(source: string, target: string): void {
  if (source !== target && mountOf(source) !== mountOf(target)) throw systemError("EXDEV");
}

/** Linux also refuses a move between two mounts of one device, such as two volumes of a container. */
function mountOf(folder: string): string {
  const { dev } = fs.statSync(folder);
  if (!fs.existsSync("/proc/self/fdinfo")) return `${dev}`;
  const descriptor = fs.openSync(folder, "r");
  try {
    return `${dev} ${/^mnt_id:.*/m.exec(fs.readFileSync(`/proc/self/fdinfo/${descriptor}`, "utf8"))}`;
  } finally {
    fs.closeSync(descriptor);
  }
}

function checkFreeSpace(folder: string, bytes: number): void {
  const { blocks, bfree, bavail, bsize } = fs.statfsSync(folder);
  // Root may use the reserved blocks. A filesystem that does not count its blocks reports none.
  if (blocks > 0 && (process.geteuid?.() === 0 ? bfree : bavail) * bsize < bytes) throw systemError("ENOSPC");
}

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { VaultError } from "../../base/vault-error.ts";
import type { ApplyPlace, StagingArea } from "../../features/proposals/staging-area.ts";
import { overlaps, resolveLinks } from "./real-paths.ts";
import { errnoOf } from "./system-errors.ts";

export function checkOutsideVaults(path: string, vaults: readonly string[]): void {
  if (!vaults.some((vault) => overlaps(resolveLinks(path), resolveLinks(vault)))) return;
  const message = "The proposals folder is, holds or lies in a vault. Choose a folder apart from every vault.";
  throw new VaultError("proposal.unavailable", message);
}

/** Proposals as folders on disk, for the vault in `vaultDirectory`. */
export class StagingFolder implements StagingArea {
  readonly #directory: string;
  readonly #vaultDirectory: string;
  readonly #allVaults: readonly string[];

  constructor(directory: string, vaultDirectory: string, allVaults: readonly string[]) {
    this.#directory = directory;
    this.#vaultDirectory = vaultDirectory;
    this.#allVaults = allVaults;
  }

  async list(): Promise<string[]> {
    return attempt("read", () => (existsSync(this.#directory) ? readdirSync(this.#directory) : []));
  }

  /** Only a regular file is read, since a pipe or a device might never end. */
  async read(id: string, name: string): Promise<Uint8Array | undefined> {
    const file = join(this.#directory, id, name);
    return attempt("read", () => (existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined));
  }

  /** Checks each file's place again, because a symlink made since opening could lead it into a vault. */
  async add(id: string, files: ReadonlyMap<string, Uint8Array>): Promise<void> {
    attempt("written", () => {
      checkOutsideVaults(this.#directory, this.#allVaults);
      for (const [name, bytes] of files) {
        const file = join(this.#directory, id, name);
        checkOutsideVaults(file, this.#allVaults);
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        writeFileSync(file, bytes, { flag: "wx" });
      }
    });
  }

  placeOf(id: string): ApplyPlace {
    return {
      shell: process.platform === "win32" ? "powershell" : "sh",
      vaultFolder: this.#vaultDirectory,
      stagingFolder: this.#directory,
      proposalFolder: join(this.#directory, id),
    };
  }
}

function attempt<Result>(verb: "read" | "written", work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof VaultError) throw error;
    const message = `The proposals folder could not be ${verb} (${errnoOf(error)}). Check its permissions and free space.`;
    throw new VaultError("proposal.unavailable", message, {}, { cause: error });
  }
}

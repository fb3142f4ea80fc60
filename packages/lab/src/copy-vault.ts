import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const scratchRoot = mkdtempSync(join(tmpdir(), "vault-lab-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** An empty folder that is removed when the process ends. */
export const scratchFolder = (): string => mkdtempSync(join(scratchRoot, "d"));

/** Harnesses work on copies, so that the folder they are given never changes. */
export function copyVault(folder: string): string {
  const copy = join(scratchFolder(), "vault");
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

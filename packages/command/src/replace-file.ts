import { chmodSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { realPath } from "./settings/locations.ts";

/** Writes a settings file so that no reader sees half of it. A symlink to it, and its mode, are kept. */
export function replaceFile(given: string, text: string): void {
  const file = realPath(given);
  const temporary = `${file}.${process.pid}.tmp`;
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(temporary, text, { mode, flush: true });
    // The umask may have taken bits from the mode.
    if (mode !== undefined && statSync(temporary).mode !== mode) chmodSync(temporary, mode);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

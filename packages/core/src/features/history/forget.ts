import { isInTrash } from "../../change/plan.ts";
import { toNfc } from "../../path/names.ts";
import type { Store } from "../../store/store-writer.ts";
import { listRecords, readManifest } from "./history-reader.ts";
import { encodeRecord, parseRecord } from "./record.ts";
import type { Paths } from "./select-files.ts";

/** Drops every version of a file from history, also those from before it was moved to this path. */
export async function forget(state: Store, path: string, scratchPath: string): Promise<void> {
  const lineage = new Lineage(path);
  for (const record of await listRecords(state)) {
    const manifest = await readManifest(state, record);
    const isVersion = lineage.stepBack(manifest?.files ?? []);
    if (!isVersion.includes(true)) continue;
    if (!isVersion.includes(false)) {
      await state.remove(record.path);
      continue;
    }
    const whole = parseRecord(await state.read(record.path, record.stat));
    const files = whole.files.filter((_, index) => !isVersion[index]);
    await state.create(scratchPath, encodeRecord({ ...whole, files, journal: undefined }), { mode: record.stat.mode });
    await state.rename(scratchPath, record.path);
  }
}

/**
 * Follows a file back through history. Whatever was deleted from its last path counts as its own, since an undo may
 * have brought that back; but a file that once moved away from there lives on, and keeps its past.
 */
class Lineage {
  readonly #lastPath: string;
  readonly #paths: Set<string>;

  constructor(path: string) {
    this.#lastPath = toNfc(path);
    this.#paths = new Set([this.#lastPath]);
  }

  /** Takes the files of the next older change, and tells for each whether it is this one. */
  stepBack(recorded: readonly Paths[]): boolean[] {
    const files = recorded.map(({ from, to }) => ({ from: from && toNfc(from), to: to && toNfc(to) }));
    const isVersion = files.map((file) => this.#holds(file));
    for (const [index, { from, to }] of files.entries()) {
      if (to && to !== this.#lastPath) this.#paths.delete(to);
      if (from && !isVersion[index]) this.#paths.delete(from);
    }
    for (const [index, { from }] of files.entries()) if (from && isVersion[index]) this.#paths.add(from);
    return isVersion;
  }

  #holds({ from, to }: Paths): boolean {
    if (to !== undefined && this.#paths.has(to)) return true;
    return (to === undefined || isInTrash(to)) && from === this.#lastPath && this.#paths.has(from);
  }
}

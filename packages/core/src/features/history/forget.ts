import type { Store } from "../../store/store-writer.ts";
import { listRecords, readManifest } from "./history-reader.ts";
import { encodeRecord, parseRecord } from "./record.ts";
import type { Paths } from "./select-files.ts";

/** Drops every version of a file from history, also those from before it was moved to this path. */
export async function forget(state: Store, path: string, scratchPath: string): Promise<void> {
  let formerPath: string | undefined = path;
  for (const record of await listRecords(state)) {
    const manifest = await readManifest(state, record);
    const names: (string | undefined)[] = [path, formerPath ?? path];
    const isVersion = ({ from, to }: Paths) => names.includes(to ?? from);
    if (!manifest?.files.some(isVersion)) continue;
    const arrival: Paths | undefined = manifest.files.find(({ to }) => to !== undefined && to === formerPath);
    if (arrival) formerPath = arrival.from;
    if (manifest.files.every(isVersion)) {
      await state.remove(record.path);
      continue;
    }
    const whole = parseRecord(await state.read(record.path, record.stat));
    const files = whole.files.filter((file) => !isVersion(file));
    await state.create(scratchPath, encodeRecord({ ...whole, files, journal: undefined }), { mode: record.stat.mode });
    await state.rename(scratchPath, record.path);
  }
}

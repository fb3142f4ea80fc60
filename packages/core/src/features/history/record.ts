import { VaultError } from "../../base/vault-error.ts";
import type { JournalEntry } from "../../change/journal.ts";
import type { Plan, PlannedFile, PlannedFolder } from "../../change/plan.ts";
import { decodeText, encodeText } from "../../path/text-policy.ts";
import { join, makeDelta } from "./delta.ts";

/** Format 1 is format 2 without deltas, so one parser reads both. */
const FORMATS = [1, 2] as const;
const FORMAT = 2;

/** How a record holds one version of a file. With neither field, it holds it whole. */
interface Packing {
  /** For a delta, the size of the version that it makes. New bytes are a delta on the same file's old bytes. */
  readonly size?: number;
  /** For old bytes that are a delta: the id of the change whose result at the same path they build on. */
  readonly source?: string;
}

/** The place is counted from the end of the record's first line. */
type Extent = Packing & { readonly offset: number; readonly length: number };
type Packed = Packing & { readonly bytes: Uint8Array };

type FileWith<Version> = Omit<PlannedFile, "before" | "bytes"> & {
  readonly before?: Version;
  readonly after?: Version;
};
export type RecordedFile = FileWith<Extent>;
export type PackedFile = FileWith<Packed>;

/** One change or snapshot in history. */
export interface ChangeRecord<File = PlannedFile> {
  /** That of a record which was read. It is kept when the record is written again, so that its writer can still read it. */
  readonly format?: (typeof FORMATS)[number];
  readonly id: string;
  readonly tool: string;
  readonly snapshot?: { readonly label?: string };
  readonly files: readonly File[];
  readonly madeFolders: readonly PlannedFolder[];
  readonly removedFolders: readonly PlannedFolder[];
  readonly forgottenVersions?: Plan["forgottenVersions"];
  readonly restores?: Plan["restores"];
  readonly journal?: JournalEntry;
}

/** A record's first line, in JSON. The files' bytes follow that line. */
export type Manifest = ChangeRecord<RecordedFile>;

/** The bytes that an earlier change left at a path. */
export interface Source {
  readonly id: string;
  readonly bytes: Uint8Array;
}

export const NEWLINE = 0x0a;

/** Turns a file's old and new bytes into deltas, where that at least halves them. */
export function packFile({ before, bytes, ...file }: PlannedFile, source?: Source): PackedFile {
  const pack = (whole: Uint8Array, base: Uint8Array | undefined, id?: string): Packed => {
    const delta = base && makeDelta(base, whole);
    return delta && delta.length < whole.length / 2
      ? { bytes: delta, size: whole.length, source: id }
      : { bytes: whole };
  };
  return { ...file, before: before && pack(before, source?.bytes, source?.id), after: bytes && pack(bytes, before) };
}

export function encodeRecord({ format = FORMAT, ...record }: ChangeRecord<PackedFile>): Uint8Array {
  const body: Uint8Array[] = [];
  let bodyLength = 0;
  const append = (packed: Packed | undefined): Extent | undefined => {
    if (!packed) return undefined;
    const { bytes, size, source } = packed;
    body.push(bytes);
    bodyLength += bytes.length;
    return { offset: bodyLength - bytes.length, length: bytes.length, size, source };
  };
  const files = record.files.map((file) => ({ ...file, before: append(file.before), after: append(file.after) }));
  return join([encodeText(`${JSON.stringify({ format, ...record, files })}\n`), ...body]);
}

/** Takes the start of a record, up to its first newline at least. */
export function parseManifest(start: Uint8Array): Manifest {
  let manifest: Manifest | undefined;
  try {
    manifest = JSON.parse(decodeText("", start.subarray(0, start.indexOf(NEWLINE))));
  } catch {
    throw damaged();
  }
  if (manifest?.format && FORMATS.includes(manifest.format)) return manifest;
  throw new VaultError(
    "history.unavailable",
    "This record of history has another format. Use the version that wrote it.",
  );
}

export function parseRecord(encoded: Uint8Array): ChangeRecord<PackedFile> {
  const manifest = parseManifest(encoded);
  const body = encoded.subarray(encoded.indexOf(NEWLINE) + 1);
  const slice = (extent: Extent | undefined): Packed | undefined => {
    if (!extent) return undefined;
    const { offset, length, size, source } = extent;
    if (offset + length > body.length) throw damaged();
    return { bytes: body.subarray(offset, offset + length), size, source };
  };
  const files = manifest.files.map((file) => ({ ...file, before: slice(file.before), after: slice(file.after) }));
  return { ...manifest, files };
}

export const damaged = (): VaultError =>
  new VaultError("history.unavailable", "This record of history is damaged. Use another change, or a backup.");

import { isJsonObject, type JsonValue } from "../../base/json.ts";

export const FORMAT_VERSION = 1;

export const PROPOSAL_ID = /^\d{8}-\d{6}-[0-9a-f]{6}$/;

export const PROPOSAL_FILES = {
  manifest: "manifest.json",
  patch: "change.patch",
  summary: "proposal.md",
  /** Only where the patch is too long to review. */
  shortDiff: "review.diff",
  discarded: ".discarded",
  preview: "preview",
} as const;

/** The file that records a person's decision on one of the manifest's `files`. */
export const markOf = (index: number, decision: "applied" | "discarded"): string => `.decisions/${index}.${decision}`;

export type ProposalStatus = "proposed" | "discarded" | "applied" | "stale";

/** A file that the proposal creates (only `to`), deletes (only `from`), edits or moves, with its old and new version. */
export interface ProposedFile {
  readonly from?: string;
  readonly to?: string;
  readonly base?: string;
  readonly version?: string;
}

export const pathsOf = ({ from, to }: ProposedFile): string[] => [from, to].filter((path) => path !== undefined);

export interface Manifest {
  readonly formatVersion: number;
  readonly id: string;
  readonly kind: string;
  /** Present when the server has several. */
  readonly vault?: string;
  /** A hash of the vault's real path. Servers of different vaults can share a folder, and each lists only its own. */
  readonly vaultKey?: string;
  /** The file that changes; of several, the first. */
  readonly target: string;
  readonly source: string;
  readonly rationale: string | null;
  /** The hash of the target's old bytes; null for a new file. */
  readonly baseSha256: string | null;
  readonly time: string;
  readonly status: "proposed";
  /** Absent when another program staged the proposal. */
  readonly files?: readonly ProposedFile[];
  /** Lists of files, by path, that a person can only take or leave together. Older proposals lack it. */
  readonly together?: readonly (readonly string[])[];
  /** The folders that go once their files have left. Older proposals lack it. */
  readonly removedFolders?: readonly string[];
}

/** In local time, because the id is the folder name that the reviewer sees. */
export function newProposalId(now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const [date, time] = local.toISOString().slice(0, 19).replace(/[-:]/g, "").split("T");
  return `${date}-${time}-${crypto.randomUUID().slice(0, 6)}`;
}

const isTextList = (list: JsonValue): boolean => Array.isArray(list) && list.every((item) => typeof item === "string");

const isProposedFile = (file: JsonValue): boolean =>
  isJsonObject(file) && isTextList(Object.values(file)) && ("from" in file || "to" in file);

/** Whether no two files start at one path, or end at one. */
const isMapping = (files: readonly ProposedFile[]): boolean =>
  [files.flatMap(({ from }) => from ?? []), files.flatMap(({ to }) => to ?? [])].every(
    (paths) => new Set(paths).size === paths.length,
  );

/** Undefined for anything that is not a manifest in a format that this release knows. */
export function parseManifest(text: string): Manifest | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  if (!isJsonObject(value) || Number(value.formatVersion ?? FORMAT_VERSION) > FORMAT_VERSION) return undefined;
  const { kind, target, source, files = [], together = [], removedFolders = [] } = value;
  const isWhole =
    [kind, target, source].every((field) => typeof field === "string") &&
    Array.isArray(files) &&
    files.every(isProposedFile) &&
    isMapping(files as ProposedFile[]) &&
    Array.isArray(together) &&
    [...together, removedFolders].every(isTextList);
  return isWhole ? (value as unknown as Manifest) : undefined;
}

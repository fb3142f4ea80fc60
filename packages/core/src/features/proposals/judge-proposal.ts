import { type Call, Pacer } from "../../base/call.ts";
import { groupBy } from "../../base/group-by.ts";
import { expectVaultError } from "../../base/vault-error.ts";
import { Overlay } from "../../change/overlay.ts";
import { encodeText, versionOf } from "../../path/text-policy.ts";
import { groupFiles, tiesOf } from "./file-groups.ts";
import { type Manifest, markOf, PROPOSAL_FILES, type ProposalStatus, type ProposedFile } from "./manifest.ts";
import type { Staging } from "./stage-proposal.ts";

export type FileState = "pending" | "applied" | "discarded" | "drifted";

/** How many of a proposal's files are in each state. */
export type FileCounts = Readonly<Record<FileState, number>>;

export interface JudgedFile extends ProposedFile {
  /** Its place in the manifest. */
  readonly index: number;
  /** Its new path or, if it is deleted, its old one. */
  readonly path: string;
  readonly group: number;
  readonly state: FileState;
  /** How the vault fits neither the old state nor the new. An applied file has this if it was changed afterwards. */
  readonly drift?: Drift;
}

export interface Drift {
  readonly path: string;
  /** Follows the path in a sentence. */
  readonly fault: string;
}

export interface Judgement {
  readonly status: ProposalStatus;
  readonly counts: FileCounts;
  readonly files: readonly JudgedFile[];
}

type NumberedFile = Pick<JudgedFile, keyof ProposedFile | "index" | "path" | "group">;

/** Compares a proposal with the vault. A change passes its own overlay, so that it rests on the files that were judged. */
export async function judgeProposal(
  staging: Staging,
  manifest: Manifest,
  call: Call = {},
  overlay = new Overlay(staging.view.store, () => {}),
): Promise<Judgement> {
  // Throws if the vault's folder was replaced. Below, every error counts as drift.
  await staging.view.store.stat("");
  const proposed = manifest.files ?? [await soleFileOf(staging, manifest)];
  const groups = groupFiles(proposed, tiesOf(manifest, proposed));
  const numbered = proposed.map(({ from, to, base, version }, index) => {
    return { from, to, base, version, index, path: to ?? from ?? "", group: groups[index] as number };
  });
  const has = async (name: string) => (await staging.area.read(manifest.id, name)) !== undefined;
  const isDiscarded = await has(PROPOSAL_FILES.discarded);
  const tangles = groupFiles(proposed);
  const pacer = new Pacer(call);
  const byBytes: JudgedFile[] = [];
  for (const tangle of groupBy(numbered, ({ index }) => tangles[index]).values()) {
    if (pacer.due) await pacer.pause(byBytes.length, proposed.length);
    for (const file of await judgeTangle(overlay, tangle)) byBytes.push(file);
  }
  // A group is applied as one. So if one of its files is pending, it was undone, and its marks no longer count.
  const pendingGroups = new Set(byBytes.filter(({ state }) => state === "pending").map(({ group }) => group));
  const files: JudgedFile[] = [];
  for (const file of byBytes) {
    if (pacer.due) await pacer.pause();
    const { state, index, group } = file;
    if (state === "applied" || (!pendingGroups.has(group) && (await has(markOf(index, "applied"))))) {
      files.push({ ...file, state: "applied" });
    } else if (isDiscarded || (await has(markOf(index, "discarded")))) {
      files.push({ ...file, state: "discarded", drift: undefined });
    } else files.push(file);
  }
  files.sort((a, b) => a.index - b.index);
  const counts = { pending: 0, applied: 0, discarded: 0, drifted: 0 };
  for (const { state } of files) counts[state]++;
  return { status: isDiscarded ? "discarded" : statusOf(counts), counts, files };
}

/** A hash of what the proposal would do, whatever has been decided. */
export function versionOfProposal({ files }: Judgement): Promise<string> {
  const effects = files.map(({ from, to, base, version, group }) => [from, to, base, version, group]);
  return versionOf(encodeText(JSON.stringify(effects)));
}

function statusOf({ pending, discarded, drifted }: FileCounts): ProposalStatus {
  if (drifted > 0) return "stale";
  if (pending > 0) return "proposed";
  return discarded > 0 ? "discarded" : "applied";
}

/** For a manifest without `files`, which describes one file by its target and its preview. */
async function soleFileOf({ area }: Staging, { id, target, baseSha256 }: Manifest): Promise<ProposedFile> {
  const preview = await area.read(id, `${PROPOSAL_FILES.preview}/${target}`);
  const version = preview && (await versionOf(preview));
  return { ...(baseSha256 && { from: target, base: `sha256:${baseSha256}` }), to: target, version };
}

/** Files that take each other's paths are all pending, all applied or all drifted. Most files are alone in this. */
async function judgeTangle(overlay: Overlay, files: readonly NumberedFile[]): Promise<JudgedFile[]> {
  const before = new Map(files.map(({ from, base }) => [from, base]));
  const after = new Map(files.map(({ to, version }) => [to, version]));
  const drifts = await findDrifts(overlay, before, after);
  const [first] = drifts.values();
  if (!first) return files.map((file) => ({ ...file, state: "pending" }));
  if ((await findDrifts(overlay, after, before)).size === 0)
    return files.map((file) => ({ ...file, state: "applied" }));
  return files.map((file) => ({
    ...file,
    state: "drifted",
    drift: drifts.get(file.from) ?? drifts.get(file.to) ?? first,
  }));
}

/** Versions by path. */
type State = ReadonlyMap<string | undefined, string | undefined>;

/** Where the vault lacks a file of this state, or holds one that only the other state has. */
async function findDrifts(overlay: Overlay, state: State, other: State): Promise<Map<string | undefined, Drift>> {
  const drifts = new Map<string | undefined, Drift>();
  for (const path of new Set([...state.keys(), ...other.keys()])) {
    if (path === undefined) continue;
    const fault = await faultAt(overlay, path, state).catch(
      (error) => `cannot be checked (${expectVaultError(error).code})`,
    );
    if (fault) drifts.set(path, { path, fault });
  }
  return drifts;
}

async function faultAt(overlay: Overlay, path: string, state: State): Promise<string | undefined> {
  const found = await overlay.original(path);
  const file = found?.stat.isFolder ? undefined : found;
  if (!state.has(path)) return file && "has been created since the proposal was made";
  if (!file) return "has been moved or deleted since the proposal was made";
  if (await file.hasVersion(state.get(path))) return undefined;
  return file.stat.evicted ? "is not downloaded to this device" : "has changed since the proposal was made";
}

import { Pacer } from "../../base/call.ts";
import { byCodeUnit } from "../../base/sorted.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { Entry } from "../../change/overlay.ts";
import type { VaultDraft } from "../../engine/draft.ts";
import { type LinkGraph, openLinkGraph } from "../../graph/link-graph.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import { resolverOf } from "../../graph/resolver.ts";
import { foldersAbove } from "../../path/names.ts";
import { countLinks } from "../moves/index.ts";
import { type FileSelection, isUndecided, quotePaths, selectFiles } from "./decide-proposal.ts";
import { type JudgedFile, judgeProposal, versionOfProposal } from "./judge-proposal.ts";
import { type Manifest, pathsOf } from "./manifest.ts";
import { getsNewBytes, readProposedBytes } from "./proposed-bytes.ts";
import { findManifest } from "./read-proposals.ts";
import type { Staging } from "./stage-proposal.ts";

export interface ApplyRequest extends FileSelection {
  /** The `version` with which the proposal was shown. */
  readonly ifMatch?: string;
}

/** Carries out the chosen files of a proposal in a draft, and returns those that were pending. */
export async function draftProposal(
  draft: VaultDraft,
  staging: Staging,
  id: string,
  request: ApplyRequest,
): Promise<JudgedFile[]> {
  const { call, tree, policy } = draft;
  const manifest = await findManifest(staging, id);
  const judgement = await judgeProposal(staging, manifest, call, tree.overlay);
  if (request.ifMatch !== undefined && request.ifMatch !== (await versionOfProposal(judgement))) {
    const message = "The proposal has been altered since it was shown. Nothing was applied. Look at it again.";
    throw new VaultError("vault_mutation.version_conflict", message);
  }
  const files = pendingAmong(selectFiles(judgement.files, request), request);
  for (const path of files.flatMap(pathsOf))
    policy.checkChange((await draft.files.locate(policy.checkChange(path, "stored"))).path, "stored");
  const leaving = files.filter(({ from, to }) => from !== undefined && from !== to);
  const graph = leaving.length > 0 && (await openLinkGraph(draft, await draft.snapshot(call), call));

  // All files leave their old paths before any takes its new one, because two may swap names.
  const pacer = new Pacer(call);
  const entries: [JudgedFile, Entry][] = [];
  for (const file of files) {
    if (pacer.due) await pacer.pause();
    entries.push([file, await entryOf(draft, staging, id, file)]);
  }
  for (const { from = "" } of leaving) tree.overlay.set(from, undefined);
  await removeEmptiedFolders(draft, manifest, files);
  for (const [{ from, to, path }, entry] of entries) {
    if (pacer.due) await pacer.pause();
    if (to === undefined) await tree.placeInTrash(path, entry);
    else if (to === from) tree.overlay.set(to, entry);
    else await tree.place(to, entry);
  }
  if (graph) await warnOfStrayLinks(draft, graph, files);
  return files;
}

/** Refuses a choice that could not be carried out in full. */
function pendingAmong(chosen: readonly JudgedFile[], { paths }: FileSelection): JudgedFile[] {
  const isSettled = !chosen.some(isUndecided);
  const discarded = chosen.filter(({ state }) => state === "discarded");
  if (discarded.length > 0 && (isSettled || paths)) {
    const message = `That was discarded, so it cannot be applied: ${quotePaths(discarded)}. Ask for a new proposal.`;
    throw new VaultError("input.invalid", message);
  }
  // A file that has changed since it was applied does not hold up the rest, but is not reported as being in place.
  const drifts = chosen.flatMap(({ state, drift }) => (drift && (isSettled || state === "drifted") ? drift : []));
  if (drifts.length === 0) return chosen.filter(isUndecided);
  const faults = new Map(drifts.map(({ path, fault }) => [path, `"${path}" ${fault}.`]));
  const message = `${[...faults.values()].join(" ")} Nothing was applied. Apply only other files, or ask for a new proposal.`;
  throw new VaultError("vault_mutation.version_conflict", message, {
    path: drifts[0]?.path,
    paths: [...faults.keys()],
  });
}

/** The file as it will be, wherever it goes. */
async function entryOf({ tree, rules }: VaultDraft, staging: Staging, id: string, file: JudgedFile): Promise<Entry> {
  const { from, path } = file;
  const old = from === undefined ? undefined : await tree.overlay.get(from);
  if (old && !getsNewBytes(file)) return old;
  const bytes = await readProposedBytes(staging, id, file);
  const [sizeBytes, maxBytes] = [bytes.length, rules.maxWriteBytes];
  if (sizeBytes <= maxBytes) return old ? tree.rewritten(old, bytes) : tree.newFile(bytes);
  const message = `"${path}" would have ${sizeBytes} bytes, over the limit of ${maxBytes}. Raise the limit for writes.`;
  throw new VaultError("vault_mutation.too_large", message, { path, sizeBytes, maxBytes });
}

/** A manifest without `removedFolders` loses every folder that it empties, as it does under git. */
async function removeEmptiedFolders(
  draft: VaultDraft,
  manifest: Manifest,
  files: readonly JudgedFile[],
): Promise<void> {
  const listed = manifest.removedFolders && new Set(manifest.removedFolders);
  const needed = new Set(files.flatMap(({ to = "" }) => foldersAbove(to)));
  const left = new Set(files.flatMap(({ from = "" }) => foldersAbove(from)));
  for (const folder of [...left].sort(byCodeUnit).reverse()) {
    // A folder that still holds something, or is locked, is refused and stays.
    if (!needed.has(folder) && listed?.has(folder) !== false) await draft.removeFolder(folder).catch(expectVaultError);
  }
}

/** Of links that the proposal does not repair, such as ones written since. The graph is from before the change. */
async function warnOfStrayLinks(draft: VaultDraft, graph: LinkGraph, files: readonly JudgedFile[]): Promise<void> {
  const resolver = await resolverOf(draft, await draft.snapshot(draft.call), draft.call);
  const changed = new Set(files.map(({ from }) => from));
  for (const { from, to } of files) {
    if (from === undefined || from === to) continue;
    const stray = new Map<string, number>();
    for (const written of graph.targetsLeadingTo(from)) {
      if (changed.has(written.path) || written.syntax === "reference") continue;
      if (to !== undefined && resolveLink(written, written.path, resolver) === to) continue;
      stray.set(written.path, (stray.get(written.path) ?? 0) + written.count);
    }
    if (stray.size === 0) continue;
    const message = `${to === undefined ? "Deleting" : "Moving"} "${from}" breaks ${countLinks(stray)}, which the proposal does not repair.`;
    draft.warn({ code: "dangling_links", message });
  }
}

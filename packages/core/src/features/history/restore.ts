import { Pacer } from "../../base/call.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { ChangeDraft } from "../../change/change-draft.ts";
import type { Entry, Overlay } from "../../change/overlay.ts";
import { isInTrash, type PlannedFile } from "../../change/plan.ts";
import { joinPath } from "../../path/names.ts";
import { versionOf } from "../../path/text-policy.ts";
import { changeNotFound, type OpenState, readRecord } from "./history-reader.ts";
import { type ChangeRecord, damaged } from "./record.ts";
import { pathsOf, ruledPart, selectFrom, shownPaths, spellAsked } from "./select-files.ts";
import { Unpacker } from "./unpacker.ts";

export interface RestoreRequest {
  readonly id: string;
  /** Only this file or folder, by its path before or after the change. */
  readonly path?: string;
  /** Also restores files that were edited since. */
  readonly overwrite?: boolean;
}

export async function restore(
  draft: ChangeDraft,
  openState: OpenState | undefined,
  request: RestoreRequest,
): Promise<object> {
  const record = await readSelection(draft, openState, request);
  await runBackwards(draft, record, Boolean(request.overwrite || record.snapshot));
  return { restored: record.id };
}

/**
 * Runs a recorded change backwards, on the files as the draft has them. All files leave their new paths before any takes
 * its old one, because two files may have swapped names.
 */
export async function runBackwards(draft: ChangeDraft, record: ChangeRecord, overwrite: boolean): Promise<void> {
  const { remaining, restoredPaths } = await findRemaining(draft, record);
  if (remaining.length === 0 && restoredPaths.size > 0 && !overwrite) {
    throw new VaultError(
      "vault_mutation.version_conflict",
      "That change has been undone already. Nothing is left to restore.",
    );
  }
  const undo = new Undo(draft, overwrite, restoredPaths);
  const pacer = new Pacer(draft.call);
  const lifted: [PlannedFile, Entry | undefined][] = [];
  for (const file of remaining) {
    if (pacer.due) await pacer.pause();
    lifted.push([file, await undo.lift(file)]);
  }
  await undo.restoreFolders(record);
  for (const [file, entry] of lifted) {
    if (pacer.due) await pacer.pause();
    await undo.putBack(file, entry);
  }
}

export async function readSelection(
  { policy, files }: ChangeDraft,
  openState: OpenState | undefined,
  { id, path = "" }: RestoreRequest,
): Promise<ChangeRecord> {
  const { state, record } = await readRecord(openState, id);
  if (!shownPaths(record, policy)) throw changeNotFound();
  const top = await spellAsked({ policy, files }, path);
  if (shownPaths(record, policy, top)) return new Unpacker(state).unpackRecord(selectFrom(record, policy, top));
  throw new VaultError("history.not_found", `That change did not touch "${path}". List it to see its paths.`, { path });
}

/** Sorts a record's files into those that a restore must put back, and the paths of those that are back already. */
async function findRemaining({ tree: { overlay }, call }: ChangeDraft, { files, snapshot }: ChangeRecord) {
  const leftAt = new Map(snapshot ? [] : files.map(({ to, version }) => [to, version]));
  const remaining: PlannedFile[] = [];
  const restoredPaths = new Set<string>();
  const pacer = new Pacer(call);
  for (const recorded of files) {
    if (pacer.due) await pacer.pause();
    const file = snapshot && !recorded.hasTwin ? await respelled(overlay, recorded) : recorded;
    const { from, to, base, version } = file;
    if (from === undefined) {
      if (!isInTrash(to)) remaining.push(file);
      continue;
    }
    // If the change put another file with the same bytes at this path, finding those bytes does not show an undo.
    const isBack = leftAt.get(from) !== base && (await holds(overlay, from, base));
    if (isBack && (to === from || !(await holds(overlay, to, version)))) restoredPaths.add(from);
    else remaining.push(file);
  }
  return { remaining, restoredPaths };
}

async function holds(overlay: Overlay, path: string | undefined, version: string | undefined): Promise<boolean> {
  const entry = path === undefined ? undefined : await overlay.get(path);
  return entry !== undefined && !entry.stat.isFolder && hasVersion(entry, version);
}

/** An entry has bytes of its own once the undoing of a later change has written it. */
async function hasVersion({ bytes, original }: Entry, version: string | undefined): Promise<boolean> {
  return bytes ? version === (await versionOf(bytes)) : Boolean(await original?.hasVersion(version));
}

/** A snapshot restores bytes and renames nothing, so its path takes the case and Unicode form that the vault has now. */
async function respelled(overlay: Overlay, file: PlannedFile): Promise<PlannedFile> {
  let path = "";
  for (const name of file.from?.split("/") ?? []) {
    const spellings = await overlay.spellingsOf(joinPath(path, name));
    path = joinPath(path, spellings.includes(name) ? name : (spellings[0] ?? name));
  }
  return { ...file, from: path, to: path };
}

/** Puts the files of one record back, in a draft. */
class Undo {
  readonly #draft: ChangeDraft;
  readonly #overwrite: boolean;
  readonly #restoredPaths: ReadonlySet<string>;

  constructor(draft: ChangeDraft, overwrite: boolean, restoredPaths: ReadonlySet<string>) {
    this.#draft = draft;
    this.#overwrite = overwrite;
    this.#restoredPaths = restoredPaths;
  }

  /** Takes a file from where the change left it. */
  async lift(file: PlannedFile): Promise<Entry | undefined> {
    const { policy, tree } = this.#draft;
    const { from, to, version, before } = file;
    for (const path of pathsOf(file)) policy.checkChange(ruledPart(path), "stored");
    if (to === undefined) return undefined;
    const found = await tree.overlay.get(to);
    const entry = found?.stat.isFolder || this.#restoredPaths.has(to) ? undefined : found;
    // An emptied trash is no conflict, as long as the record holds the file's bytes.
    const isExpected = entry ? await hasVersion(entry, version) : isInTrash(to) && before;
    if (!isExpected)
      this.#conflict(isInTrash(to) ? (from as string) : to, entry ? "was edited" : "was moved or deleted");
    if (entry) tree.overlay.set(to, undefined);
    return entry;
  }

  async restoreFolders({ madeFolders, removedFolders }: ChangeRecord): Promise<void> {
    const { policy, tree } = this.#draft;
    for (const { path } of madeFolders.toReversed()) {
      const isEmpty = (await tree.overlay.stat(path))?.isFolder && (await tree.overlay.list(path)).length === 0;
      if (isEmpty && !policy.isLocked(path)) tree.overlay.set(path, undefined);
    }
    for (const { path, mode } of removedFolders) {
      policy.checkChange(ruledPart(path), "stored");
      if (!(await tree.listedAt(path))?.stat.isFolder) await tree.place(path, tree.newFolder(mode), { asItWas: true });
    }
  }

  async putBack(file: PlannedFile, lifted: Entry | undefined): Promise<void> {
    const { tree } = this.#draft;
    const { from, to } = file;
    if (from === undefined) {
      if (lifted) await tree.placeInTrash(to as string, lifted);
      return;
    }
    const entry = await this.#withOldBytes(file, lifted);
    if (!entry) {
      const message = `"${from}" cannot be restored: the file is gone, and history holds no copy of it.`;
      if (to === undefined) throw new VaultError("history.not_found", message, { path: from });
      return this.#draft.warn({ code: "not_restored", message });
    }
    if ((await tree.listedAt(from))?.stat.isFolder === false) {
      this.#conflict(from, "was taken by another file");
      tree.overlay.set(from, undefined);
    }
    await tree.place(from, entry, { asItWas: true });
  }

  async #withOldBytes({ base, before, mode }: PlannedFile, lifted: Entry | undefined): Promise<Entry | undefined> {
    if (!before) return lifted;
    if ((await versionOf(before)) !== base) throw damaged();
    if (!lifted) return this.#draft.tree.newFile(before, mode);
    return (await hasVersion(lifted, base)) ? lifted : this.#draft.tree.rewritten(lifted, before);
  }

  #conflict(path: string, fault: string): void {
    if (this.#overwrite) return;
    const shown = ruledPart(path);
    const message = `"${shown}" ${fault} after that change. Undo the later changes first, or pass overwrite.`;
    throw new VaultError("vault_mutation.version_conflict", message, { path: shown });
  }
}

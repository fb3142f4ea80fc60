import { type Call, Pacer } from "../../base/call.ts";
import { type PageInfo, type PageRequest, takePage } from "../../base/paging.ts";
import { timeOfChange } from "../../change/change-id.ts";
import { formatDiff } from "../../change/format-diff.ts";
import { firstFew } from "../../change/receipt.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { PathPolicy } from "../../path/path-policy.ts";
import { changeNotFound, historyOff, listRecords, type OpenState, readManifest, readRecord } from "./history-reader.ts";
import type { ChangeRecord } from "./record.ts";
import { type Paths, selectFrom, shownPaths, spellAsked } from "./select-files.ts";
import { Unpacker } from "./unpacker.ts";

export interface HistoryRequest extends PageRequest {
  /** Only changes to this file, or within this folder. */
  readonly path?: string;
  /** Only this change, with its diff. */
  readonly id?: string;
}

export interface HistoryChange {
  readonly id: string;
  /** ISO 8601, in UTC. */
  readonly time: string;
  readonly tool: string;
  /** The first paths that it touched, old and new. */
  readonly paths: string[];
  /** How many paths there are, when `paths` does not hold them all. */
  readonly totalPaths?: number;
  /** A snapshot's label. */
  readonly label?: string;
  /** In a listing, the id of the restore that has undone this change. */
  readonly undoneBy?: string;
}

export interface HistoryResult extends PageInfo {
  /** Newest first. */
  readonly changes: HistoryChange[];
  /** What the change with the given id did. */
  readonly diff?: string;
}

const CHANGES_PER_PAGE = 20;

export async function listHistory(
  view: VaultView,
  openState: OpenState | undefined,
  request: HistoryRequest,
  call: Call,
): Promise<HistoryResult> {
  if (!openState) throw historyOff();
  const { policy } = view;
  const top = await spellAsked(view, request.path ?? "");
  if (request.id !== undefined) {
    const { state, record: whole } = await readRecord(openState, request.id);
    const change = describe(whole, policy, top);
    if (!change) throw changeNotFound();
    const record = await new Unpacker(state).unpackRecord(selectFrom(whole, policy, top));
    // A file that was deleted for good has no bytes to show.
    const files = record.files.filter(({ to, before }) => to !== undefined || before);
    return { total: 1, changes: [change], diff: await formatDiff(files, call) };
  }
  const state = openState();
  const changes: HistoryChange[] = [];
  const undoneBy = new Map<string, string>();
  const pacer = new Pacer(call);
  for (const record of state ? await listRecords(state) : []) {
    if (pacer.due) await pacer.pause();
    const manifest = state && (await readManifest(state, record));
    if (!manifest) continue;
    const undo = manifest.snapshot ? undefined : undoneBy.get(manifest.id);
    // Newer records come first, so it is known by now whether a restore was itself undone.
    if (!undo && manifest.restores && shownPaths(manifest, policy)) {
      for (const id of manifest.restores) undoneBy.set(id, manifest.id);
    }
    const change = describe(manifest, policy, top);
    if (change) changes.push({ ...change, ...(undo && { undoneBy: undo }) });
  }
  const { page, ...info } = takePage(changes, request, CHANGES_PER_PAGE);
  return { ...info, changes: page };
}

/** Undefined when nothing of the change may be shown. */
function describe(record: ChangeRecord<Paths>, policy: PathPolicy, top: string): HistoryChange | undefined {
  const all = shownPaths(record, policy, top);
  if (!all) return undefined;
  const { id, tool, snapshot } = record;
  const paths = firstFew(all);
  const time = new Date(timeOfChange(id)).toISOString();
  return { id, time, tool, paths, ...(paths.length < all.length && { totalPaths: all.length }), ...snapshot };
}

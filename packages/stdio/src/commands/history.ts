import {
  type Flags,
  openVaults,
  paint,
  print,
  printable,
  printDiff,
  readSettings,
  requireVault,
  table,
  untilStopped,
  usageError,
  withProgress,
} from "@vault/command";
import type { Vault, WritableVault } from "@vault/core";
import { openVault, openWritableVault } from "@vault/core/node";

interface HistoryOptions {
  readonly name?: string;
  readonly path?: string;
}

const MIB = 2 ** 20;

async function openChosen<Opened extends Vault>(
  open: Parameters<typeof openVaults<Opened>>[0],
  { name }: HistoryOptions,
  flags: Flags,
): Promise<Opened> {
  const settings = readSettings(flags);
  if (!flags.history) throw usageError("There is no history with --no-history. Leave that flag out.");
  const source = requireVault(settings, name);
  return (await openVaults(open, settings, [source])).get(source) as Opened;
}

/** A person runs these commands, so the mode that limits an assistant does not apply. */
function withWritableVault(
  options: HistoryOptions,
  flags: Flags,
  work: (vault: WritableVault, signal: AbortSignal) => Promise<void>,
) {
  return untilStopped(async (signal) => {
    const vault = await openChosen(openWritableVault, options, flags);
    await work(vault, signal).finally(() => vault.close());
  });
}

export async function listHistory(
  options: HistoryOptions & { id?: string; limit?: number },
  flags: Flags,
): Promise<void> {
  const { path, id, limit } = options;
  const vault = await openChosen(openVault, options, flags);
  const { changes, total, diff } = await vault.listHistory({ path, id, limit }).finally(() => vault.close());
  const rows = changes.map(({ id, time, tool, paths, totalPaths = paths.length, label }) => [
    id,
    time,
    tool,
    `${paths[0] ?? ""}${totalPaths > 1 ? ` and ${totalPaths - 1} more` : ""}${label ? ` (${label})` : ""}`,
  ]);
  print(rows.length > 0 ? table(rows) : "No change is recorded.");
  if (total > rows.length) print(paint("dim", `${total - rows.length} older changes are not shown. Raise --limit.`));
  if (diff) printDiff(diff);
}

export function restoreHistory(
  id: string,
  options: HistoryOptions & { overwrite?: boolean; dryRun?: boolean },
  flags: Flags,
): Promise<void> {
  const operation = { type: "restore", id, path: options.path, overwrite: options.overwrite } as const;
  return withWritableVault(options, flags, async (vault, signal) => {
    if (options.dryRun) return printDiff((await vault.preview(operation, { signal })).diff);
    const {
      changed,
      changeId,
      warnings = [],
    } = await withProgress("Restoring", (call) => vault.apply(operation, { ...call, signal, tool: "history_restore" }));
    for (const { message } of warnings) print(paint("yellow", printable(message)));
    print(
      changeId
        ? `Files restored: ${changed}. To undo this, run: vault-mcp history restore ${changeId}`
        : "There was nothing to restore.",
    );
  });
}

export function pruneHistory(
  options: HistoryOptions & { days?: number; mib?: number; snapshots?: boolean },
  flags: Flags,
): Promise<void> {
  const { days, mib, snapshots } = options;
  return withWritableVault(options, flags, async (vault) => {
    const { removed, freedBytes, kept } = await vault.pruneHistory({
      maxAgeDays: days,
      maxBytes: mib && mib * MIB,
      snapshots,
    });
    print(`Changes removed: ${removed} (${(freedBytes / MIB).toFixed(1)} MiB). Kept: ${kept}.`);
  });
}

import { existsSync } from "node:fs";
import path from "node:path";
import type { Log } from "./log.ts";
import { liesIn, outermostVault } from "./settings/path-rules.ts";
import type { Settings } from "./settings/settings.ts";

/** Logs the settings that are valid, but may not do what the user meant. */
export function warnOfSettings(settings: Settings, log: Log): void {
  for (const warning of pathWarnings(settings)) log.write("warn", warning);
  warnOfTemporaryHistory(settings, log);
}

/** A misspelt path protects nothing, or allows nothing, and no answer would show it. */
export function pathWarnings(settings: Settings): string[] {
  const { hide = [], lock = [], show, writable = [], vaults } = settings;
  const folders = vaults.map(({ directory }) => directory);
  const outermost = show || writable.length > 0 ? folders.map((folder) => outermostVault(folder, settings)) : [];
  const holds = (folder: string, given: string) => existsSync(path.join(folder, given));
  const absent = (flag: string, paths: readonly string[], roots: readonly string[]) =>
    paths
      .filter((given) => !roots.some((root) => holds(root, given)))
      .map((given) => `No vault holds "${given}" now. Check its spelling: ${flag} takes one path, with no wildcards.`);
  const isClosed = (given: string, rules: readonly string[]) =>
    rules.some((rule) => liesIn(given, rule)) || /(^|\/)\./.test(given);
  const isShown = (given: string) => show?.some((rule) => liesIn(given, rule) || liesIn(rule, given)) ?? true;
  return [
    ...absent("--hide", hide, folders),
    ...absent("--lock", lock, folders),
    ...absent("--show", show ?? [], outermost),
    ...absent("--writable", writable, outermost),
    ...[...new Set(outermost)]
      .filter((root) => show && outermost.length > 1 && !show.some((given) => holds(root, given)))
      .map((root) => `The vault at ${root} holds no path of --show now, so it seems empty.`),
    ...(show ?? [])
      .filter((given) => isClosed(given, hide))
      .map((given) => `--show "${given}" has no effect, since that path is hidden.`),
    ...writable
      .filter((given) => isClosed(given, [...hide, ...lock]) || !isShown(given))
      .map((given) => `--writable "${given}" has no effect, since that path is locked, hidden or not shown.`),
  ];
}

function warnOfTemporaryHistory({ mode, stateDirectory, unusableStateDirectory }: Settings, log: Log): void {
  if (mode !== "full" || unusableStateDirectory === undefined) return;
  log.write(
    "warn",
    `${unusableStateDirectory} cannot be written, so history is kept in the temporary folder ${stateDirectory}, which the system may empty. Give a lasting folder with --state-dir.`,
  );
}

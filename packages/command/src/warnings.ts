import { existsSync } from "node:fs";
import path from "node:path";
import type { Log } from "./log.ts";
import type { Settings } from "./settings/settings.ts";

/** Logs the settings that are valid, but may not do what the user meant. */
export function warnOfSettings(settings: Settings, log: Log): void {
  warnOfAbsentPaths(settings, log);
  warnOfTemporaryHistory(settings, log);
}

/** A misspelt path protects nothing, and no answer would show it. */
function warnOfAbsentPaths({ hide = [], lock = [], vaults }: Settings, log: Log): void {
  for (const given of [...hide, ...lock]) {
    if (vaults.some(({ directory }) => existsSync(path.join(directory, given)))) continue;
    log.write(
      "warn",
      `No vault holds "${given}" now. Check its spelling: --hide and --lock take one path each, with no wildcards.`,
    );
  }
}

function warnOfTemporaryHistory({ mode, stateDirectory, unusableStateDirectory }: Settings, log: Log): void {
  if (mode !== "full" || unusableStateDirectory === undefined) return;
  log.write(
    "warn",
    `${unusableStateDirectory} cannot be written, so history is kept in the temporary folder ${stateDirectory}, which the system may empty. Give a lasting folder with --state-dir.`,
  );
}

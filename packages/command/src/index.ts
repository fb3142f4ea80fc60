export { CommandError, EXIT, messageOf, usageError } from "./command-error.ts";
export { type Log, openLog } from "./log.ts";
export { openVaults } from "./open-vaults.ts";
export { replaceFile } from "./replace-file.ts";
export { runProgram } from "./run-program.ts";
export { CONFIG_FILE, type Config, editConfig, readConfig } from "./settings/config-file.ts";
export {
  addSettingFlags,
  type Flags,
  flagsOf,
  nonEmpty,
  vaultFolder,
  vaultFolders,
  wholeNumber,
} from "./settings/flags.ts";
export {
  absolutePath,
  checkFolder,
  defaultCacheDirectory,
  folderVariable,
  localAppData,
  realPath,
  usualCacheDirectory,
  usualStateDirectory,
  variable,
} from "./settings/locations.ts";
export { readSettings, requireVault, type Settings, type VaultSettings, whyNoVault } from "./settings/settings.ts";
export { readStateSettings } from "./settings/state-directory.ts";
export { readVaultSources } from "./settings/vault-sources.ts";
export { catchStopSignals, untilStopped } from "./stop-signals.ts";
export { paint, print, printable, printDiff, printFailure, table, warn, withProgress } from "./terminal.ts";
export { adviseOnError, MODE_MEANINGS, SETTINGS_HELP } from "./usage.ts";
export { pathWarnings, warnOfSettings } from "./warnings.ts";

import path from "node:path";
import {
  absolutePath,
  type Flags,
  realPath,
  type Settings,
  usualCacheDirectory,
  usualStateDirectory,
  type VaultSettings,
} from "@vault/command";

/** How a client starts the server. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
}

export const ownScript = (): string => realPath(process.argv[1] ?? "");

/** Starts a server with these settings from any folder, with any PATH. */
export const launchFor = (settings: Settings, flags: Flags): Launch => ({
  command: lastingNodePath(),
  args: [ownScript(), ...vaultArguments(settings, flags), ...settingArguments(settings, flags)],
});

/** Homebrew and Snap delete the folder of one version of Node at an upgrade, but keep a link to the current one. */
function lastingNodePath(): string {
  const link = process.execPath
    .replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/")
    .replace(/^\/snap\/([^/]+)\/\d+\//, "/snap/$1/current/");
  return realPath(link) === realPath(process.execPath) ? link : process.execPath;
}

function vaultArguments({ vaults }: Settings, { discover }: Flags): string[] {
  const spell = ({ name, directory }: VaultSettings, index: number) => {
    if (name !== path.basename(directory)) return ["--vault", `${name}=${directory}`];
    return index === 0 ? [directory] : ["--vault", directory];
  };
  const given = vaults.filter(({ origins }) => !origins.includes("--discover")).flatMap(spell);
  return discover ? [...given, "--discover", absolutePath(discover)] : given;
}

/** A client has its own environment, so what came from this one is spelled out as flags too. */
function settingArguments(settings: Settings, flags: Flags): string[] {
  const { mode, stateDirectory, skipEvicted } = settings;
  const tools = settings.tools.join(",") || "none";
  const values = {
    "--mode": (flags.mode !== undefined || mode !== "full") && mode,
    "--tools": (flags.tools !== undefined || tools !== "standard") && tools,
    "--output": settings.output,
    "--max-chars": settings.maxChars,
    "--if-match": settings.ifMatch,
    "--hide": settings.hide,
    "--lock": settings.lock,
    "--show": settings.show,
    "--writable": settings.writable,
    "--proposals": mode === "propose" && settings.proposalsDirectory,
    "--state-dir": !settings.unusableStateDirectory && stateDirectory !== usualStateDirectory() && stateDirectory,
    "--cache-dir":
      (flags.cacheDir !== undefined || settings.cacheDirectory !== usualCacheDirectory()) && settings.cacheDirectory,
    "--freshness": settings.freshness,
    "--locale": settings.locale,
    "--log-dir": settings.logDirectory,
  };
  const switches = {
    "--no-permanent-delete":
      !flags.permanentDelete || settings.vaults.some(({ origins }) => origins.includes("MASTERVAULT_ROOT")),
    "--no-history": !flags.history,
    "--no-scripts": !flags.scripts,
    "--no-cache": !flags.cache,
    "--skip-evicted": skipEvicted === true,
    "--no-skip-evicted": skipEvicted === false,
  };
  return [
    ...Object.entries(values).flatMap(([flag, value]) =>
      value ? [value].flat().flatMap((one) => [flag, String(one)]) : [],
    ),
    ...Object.entries(switches).flatMap(([flag, isOn]) => (isOn ? [flag] : [])),
  ];
}

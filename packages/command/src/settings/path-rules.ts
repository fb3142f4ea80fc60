import path from "node:path";
import { isVault } from "./discover-vaults.ts";
import { absolutePath, realPath, realPathLiesIn } from "./locations.ts";
import type { Settings } from "./settings.ts";

/** The vaults' folders. A `--discover` folder that is a vault is not served when others lie below it, but has rules too. */
export function ruleHolders({ vaults, discover }: Settings): string[] {
  const folders = vaults.map(({ directory }) => directory);
  return discover !== undefined && isVault(absolutePath(discover)) ? [...folders, absolutePath(discover)] : folders;
}

/** The outermost vault that holds this one, or else this one. */
export const outermostVault = (directory: string, settings: Settings): string =>
  ruleHolders(settings).reduce((outer, other) => (realPathLiesIn(outer, other) ? other : outer), directory);

/**
 * `--hide` and `--lock` start at each vault's root. `--show` and `--writable` start at the outermost vault's: read from
 * an inner one's too, `--show Inner` would hide all of that vault but `Inner/Inner`, and so hide it in the outer one.
 */
export function pathRulesFor(
  directory: string,
  settings: Settings,
): Pick<Settings, "hide" | "lock" | "show" | "writable"> {
  const { hide, lock, show, writable } = settings;
  if (!show && !writable) return { hide, lock };
  const way = namesIn(path.relative(realPath(outermostVault(directory, settings)), realPath(directory)));
  if (way.length === 0) return { hide, lock, show, writable };
  const inward = (rule: string): string[] => {
    const isOnWay = liesIn(rule, way.join("/")) || liesIn(way.join("/"), rule);
    return isOnWay ? [namesIn(rule).slice(way.length).join("/")] : [];
  };
  return { hide, lock, show: show?.flatMap(inward), writable: writable?.flatMap(inward) };
}

/** Whether one path of a vault is the other or lies in it, in any case. */
export const liesIn = (inner: string, outer: string): boolean =>
  namesIn(outer).every((name, depth) => foldName(name) === foldName(namesIn(inner)[depth] ?? ""));

const namesIn = (relative: string): string[] => relative.replaceAll(path.sep, "/").split("/").filter(Boolean);

const foldName = (name: string): string => name.normalize().toLowerCase();

import { isInScope, isWholeVault, type Scope } from "../../../catalog/snapshot.ts";
import { foldLinkPath, followRelative, isRelative, type Resolver } from "../../../graph/resolver.ts";
import { folderOf } from "../../../path/names.ts";
import type { Occurrence } from "./reference-query.ts";

export type Verdict = Pick<Occurrence, "status" | "reason" | "destination" | "candidates">;

/** The names that a cautious judgement may rely on. */
export interface Inventory {
  readonly scope: Scope;
  /** Over the whole vault. Only what lies in scope is told. */
  readonly resolver: Resolver;
  /** The file asked about, which an explicit path reaches even outside the scope. */
  readonly target: string;
}

/** Which file a link's target means, without Obsidian's tie-breaks. */
export function judgeFile(target: string, source: string, inventory: Inventory): Verdict {
  if (target === "") return resolved(source, "same_note");
  if (isUnsafe(target, source)) return { status: "unsupported", reason: "unsafe_path" };
  const { scope, resolver } = inventory;
  const fitting = resolver.candidates(target, source);
  const [opened] = fitting;
  const spelled = spelledPaths(target, source);
  const isSpelled = (path: string) => spelled.some((whole) => whole === path || `${whole}.md` === path);
  if (opened && isSpelled(foldLinkPath(opened)) && (opened === inventory.target || isInScope(opened, scope))) {
    return resolved(opened, "explicit_path");
  }
  const candidates = fitting.filter((path) => isInScope(path, scope)).sort();
  if (candidates.length > 1) return { status: "ambiguous", reason: "several_files", candidates };
  if (isWholeVault(scope)) return opened ? resolved(opened, "unique_name") : MISSING;
  const foldedScope = { ...scope, directory: foldLinkPath(scope.directory) };
  if (!opened && spelled[0] !== undefined && isInScope(spelled[0], foldedScope)) return MISSING;
  return { status: "unknown", reason: "partial_inventory", ...(candidates.length > 0 && { candidates }) };
}

const MISSING: Verdict = { status: "unresolved", reason: "missing_file" };

const resolved = (path: string, reason: string): Verdict => ({ status: "resolved", reason, destination: { path } });

/** The whole paths, folded, that a target spells out from the root or from its source. A bare name spells none. */
function spelledPaths(target: string, source: string): string[] {
  if (!target.includes("/")) return [];
  const folded = foldLinkPath(target);
  if (folded.startsWith("/")) return [folded.slice(1)];
  const fromSource = followRelative(foldLinkPath(folderOf(source)), folded);
  return isRelative(folded) ? [fromSource] : [folded, fromSource];
}

/** Leaves the vault, enters a dot-folder, or is spelled as no vault path is. */
function isUnsafe(target: string, source: string): boolean {
  if (/[\\\0]|\/\/|^~\/|^[a-z]:\//i.test(target)) return true;
  let depth = isRelative(target) ? source.split("/").length - 1 : 0;
  return target.split("/").some((segment) => {
    if (segment === "..") return --depth < 0;
    if (segment !== "." && segment !== "") depth++;
    return segment !== "." && segment.startsWith(".");
  });
}

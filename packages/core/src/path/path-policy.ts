import { VaultError } from "../base/vault-error.ts";
import { AllowList, type Spelling } from "./allow-list.ts";
import { foldPath, isWithin, joinPath, nameOf } from "./names.ts";
import { parseDoubtfulPath, parsePath, refuseDoubtful } from "./parse-path.ts";

export interface PathRules {
  /** Files and folders that do not exist for any caller. */
  readonly hide?: readonly string[];
  /** Files and folders that can be read but not changed. */
  readonly lock?: readonly string[];
  /** If given, all but these files and folders is hidden, so an empty list shows nothing. `hide` wins. */
  readonly show?: readonly string[];
  /** If given, all but these files and folders is locked, so an empty list locks everything. `lock` wins. */
  readonly writable?: readonly string[];
  /** Keeps scans out of folders named like macOS bundles, such as `Tool.app`. For a folder, it follows `skipEvicted`. */
  readonly skipBundles?: boolean;
}

const BUNDLE = /\.(app|bundle|framework|kext|plugin|xcodeproj|xcworkspace|photoslibrary|musiclibrary|fcpbundle)$/i;

/** Decides what exists and what may change. Every read, scan, suggestion, download and write asks it. */
export class PathPolicy {
  readonly #hidden: string[];
  readonly #locked: string[];
  /** A path must pass each list. There are several once vaults overlap. */
  readonly #shown: AllowList[];
  readonly #writable: AllowList[];
  readonly #skipBundles: boolean;

  constructor({ hide = [], lock = [], show, writable, skipBundles = false }: PathRules = {}) {
    this.#skipBundles = skipBundles;
    this.#hidden = hide.map((path) => foldPath(parsePath(path)));
    this.#locked = lock.map((path) => foldPath(parsePath(path)));
    this.#shown = show ? [new AllowList(show.map(parsePath))] : [];
    this.#writable = writable ? [new AllowList(writable.map(parsePath))] : [];
  }

  /** For a path as the store spells it. What lies above a shown path is protected, unless it is a folder or the root. */
  isProtected(path: string, isFolder = false): boolean {
    if (this.#isHidden(path)) return true;
    if (this.#shown.length === 0 || path === "") return false;
    return !this.#shown.every((list) => (isFolder ? list.reaches(path) : list.allows(path)));
  }

  /** Whether `show` leaves out this path, in any case, and all below it. */
  isLeftOut(path: string): boolean {
    return !this.#shown.every((list) => list.reaches(path, "given"));
  }

  /** Equal for policies that hide the same. */
  get visibilityKey(): string {
    return JSON.stringify([...[...new Set(this.#hidden)].sort(), ...this.#shown.map(({ key }) => ({ key }))]);
  }

  /** The folders above a shown path are locked, since they may hold much else. */
  isLocked(path: string, spelling: Spelling = "stored"): boolean {
    if (isWithinFoldedSubtree(path, this.#locked)) return true;
    const allows = (list: AllowList) => list.allows(path, spelling);
    return path !== "" && !(this.#writable.every(allows) && this.#shown.every(allows));
  }

  /** Scans do not enter package and bundle folders, though their files can be named directly. */
  isScanned(folder: string): boolean {
    return nameOf(folder) !== "node_modules" && !(this.#skipBundles && BUNDLE.test(folder));
  }

  /** Whether a scan from the root gets into this folder. */
  isReached(folder: string): boolean {
    return folder.split("/").every((name) => this.isScanned(name));
  }

  /** Takes on the rules of a vault that lies in this folder of this one, and says whether any was new. */
  adoptFromInner(inner: PathPolicy, folder: string): boolean {
    const folded = foldPath(folder);
    const outward = (subtree: string) => (subtree === "" ? folded : joinPath(folded, subtree));
    return this.#adopt(inner, outward, (list) => list.outward(folder));
  }

  /** Takes on the rules of a vault in whose folder this one lies, and says whether any was new. */
  adoptFromOuter(outer: PathPolicy, folder: string): boolean {
    const folded = foldPath(folder);
    const inward = (subtree: string) => {
      if (isWithin(folded, subtree)) return "";
      return isWithin(subtree, folded) ? subtree.slice(folded === "" ? 0 : folded.length + 1) : undefined;
    };
    const isNewlyHidden = outer.isProtected(folder, true) && !this.#isHidden("");
    if (isNewlyHidden) this.#hidden.push("");
    return this.#adopt(outer, inward, (list) => list.inward(folder)) || isNewlyHidden;
  }

  /** The subtrees with rules of their own, in folded spelling, that a move of this folder would carry along. */
  guardedWithin(folder: string): string[] {
    const folded = foldPath(folder);
    const scopes = [...this.#shown, ...this.#writable].filter((list) => !list.subtrees.includes(""));
    const guarded = [...this.#hidden, ...this.#locked, ...scopes.map(({ scope }) => scope)];
    return guarded.filter((subtree) => isWithin(subtree, folded));
  }

  /**
   * Parses a caller's path, and refuses one that is protected in every spelling. `VaultFiles.locate` has the last word:
   * it looks for a doubtful path, and checks the store's spelling.
   */
  checkRead(input: string): string {
    const path = this.checkUnhidden(input);
    if (!this.isLeftOut(path)) return path;
    refuseDoubtful(path);
    throw notShown();
  }

  /** As {@link checkRead}, for a name that may yet be looked for in a shown folder. */
  checkUnhidden(input: string): string {
    const path = parseDoubtfulPath(input);
    if (!this.#isHidden(path)) return path;
    refuseDoubtful(path);
    throw new VaultError("vault_path.protected", "This path is protected: dot-names and hidden folders are closed.");
  }

  /** Refuses a protected path, as the store spells it. */
  checkStored(path: string, isFolder: boolean): void {
    if (this.isProtected(this.checkRead(path), isFolder)) throw notShown();
  }

  /** As {@link checkRead}, and refuses a locked path too. Whatever writes checks the `stored` spelling at last. */
  checkChange(input: string, spelling: Spelling = "given"): string {
    const path = this.checkRead(input);
    if (!this.isLocked(path, spelling)) return path;
    const message = `"${path}" is locked: it can be read but not changed.${this.#whereToWrite()}`;
    throw new VaultError("vault_path.locked", message, { path });
  }

  /** An assistant could otherwise only find the writable part by trying. */
  #whereToWrite(): string {
    const subtrees = this.#writable.flatMap((list) => (list.scope === "" ? list.subtrees : []));
    const open = [...new Set(subtrees)].filter((path) => path && !this.isProtected(path) && !this.isLocked(path));
    return open.length > 0 ? ` Changes can be made in: "${open.slice(0, 10).join('", "')}".` : "";
  }

  #isHidden(path: string): boolean {
    return path.startsWith(".") || path.includes("/.") || isWithinFoldedSubtree(path, this.#hidden);
  }

  /** The two functions give a rule of the other vault as one of this, or nothing if it has no bearing here. */
  #adopt(
    other: PathPolicy,
    translate: (subtree: string) => string | undefined,
    translateList: (list: AllowList) => AllowList | undefined,
  ): boolean {
    const add = (own: string[], others: readonly string[]) => {
      const added = others.flatMap((subtree) => translate(subtree) ?? []).filter((subtree) => !own.includes(subtree));
      own.push(...added);
      return added.length;
    };
    const addLists = (own: AllowList[], others: readonly AllowList[]) => {
      const translated = others.flatMap((list) => translateList(list) ?? []);
      const added = translated.filter((list) => !own.some(({ key }) => key === list.key));
      own.push(...added);
      return added.length;
    };
    const subtrees = add(this.#hidden, other.#hidden) + add(this.#locked, other.#locked);
    return subtrees + addLists(this.#shown, other.#shown) + addLists(this.#writable, other.#writable) > 0;
  }
}

const notShown = (): VaultError =>
  new VaultError(
    "vault_path.protected",
    "This path is protected: only a part of this vault is shown. List the root to see which.",
  );

/** Folds a vault path, and compares it with subtrees that are folded already. */
function isWithinFoldedSubtree(path: string, subtrees: readonly string[]): boolean {
  if (subtrees.length === 0) return false;
  const folded = foldPath(path);
  return subtrees.some((subtree) => isWithin(folded, subtree));
}

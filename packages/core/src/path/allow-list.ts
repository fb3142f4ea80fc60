import { foldPath, isWithin, joinPath, toNfc } from "./names.ts";

/**
 * Within one folder, allows only some subtrees. Their case counts, unlike that of hidden and locked paths: on a disk
 * that tells case apart, allowing `Work` must not allow `work`.
 */
export class AllowList {
  /** In folded spelling. The root, unless the list comes from a vault inside this one. */
  readonly scope: string;
  /** From the scope, composed, and in order. */
  readonly subtrees: readonly string[];
  /** Equal for lists that allow the same. */
  readonly key: string;
  readonly #folded: readonly string[];

  constructor(subtrees: readonly string[], scope = "") {
    this.scope = foldPath(scope);
    this.subtrees = [...new Set(subtrees.map(toNfc))].sort();
    this.key = JSON.stringify([this.scope, this.subtrees]);
    this.#folded = this.subtrees.map(foldPath);
  }

  /** Whether the path, as the store spells it, lies in an allowed subtree or outside the scope. */
  allows(path: string, spelling: Spelling = "stored"): boolean {
    return this.#test(path, spelling, (inScope, subtree) => isWithin(inScope, subtree));
  }

  /** As {@link allows}, and true for the scope and the folders above an allowed subtree too. */
  reaches(path: string, spelling: Spelling = "stored"): boolean {
    if (foldPath(path) === this.scope) return true;
    return this.#test(path, spelling, (inScope, subtree) => isWithin(inScope, subtree) || isWithin(subtree, inScope));
  }

  /** The list for a vault that holds this one, in this folder. */
  outward(folder: string): AllowList {
    return new AllowList(this.subtrees, this.scope === "" ? folder : joinPath(folder, this.scope));
  }

  /** The list for a vault in this folder, or nothing if it restricts nothing there. */
  inward(folder: string): AllowList | undefined {
    if (isWithin(this.scope, foldPath(folder))) return new AllowList(this.subtrees, below(this.scope, folder));
    if (this.allows(folder)) return undefined;
    const inScope = toNfc(below(folder, this.scope));
    return new AllowList(this.subtrees.filter((path) => isWithin(path, inScope)).map((path) => below(path, inScope)));
  }

  #test(path: string, spelling: Spelling, fits: (inScope: string, subtree: string) => boolean): boolean {
    if (this.scope !== "" && !isWithin(foldPath(path), this.scope)) return true;
    const [spell, subtrees] = spelling === "stored" ? [toNfc, this.subtrees] : [foldPath, this.#folded];
    const inScope = spell(below(path, this.scope));
    return subtrees.some((subtree) => fits(inScope, subtree));
  }
}

/** A path is `stored` if it is spelled as the store lists it. One that a caller has `given` may be in another case. */
export type Spelling = "stored" | "given";

/** The rest of a path that lies in this folder, however the two are spelled. */
const below = (path: string, folder: string): string =>
  folder === "" ? path : path.split("/").slice(folder.split("/").length).join("/");

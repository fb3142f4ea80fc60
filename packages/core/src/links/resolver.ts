import type { Snapshot } from "../catalog/snapshot.ts";
import type { VaultView } from "../catalog/vault-view.ts";
import { folderOf, foldName, nameOf } from "../path/names.ts";
import type { PathPolicy } from "../path/path-policy.ts";
import { type AtPath, type Filing, KeyedIndex } from "./keyed-index.ts";

interface NamedFile {
  readonly path: string;
  readonly folded: string;
}

type NameIndex = KeyedIndex<AtPath, NamedFile>;

/** The spelling under which Obsidian compares a link with a path. A sigma is final or not by what follows, even `.md`. */
export const foldLinkPath = (path: string): string =>
  /[^\0-\x7f]/.test(path) ? foldName(path.replace(/[\u00A0\u202F]/g, " ")).replaceAll("ς", "σ") : path.toLowerCase();

export const isRelative = (target: string): boolean => target.startsWith("./") || target.startsWith("../");

/** A file and every target that can lead to it have the same key. */
export function nameKeyOf(path: string): string {
  const name = foldLinkPath(nameOf(path));
  let end = name.length;
  while (name.endsWith(".md", end)) end -= ".md".length;
  return name.slice(0, end);
}

/** Obsidian's rules for where a link goes. A target is decoded and has no subpath; a source is a vault path. */
export class Resolver {
  readonly #names: NameIndex;

  constructor(names: NameIndex) {
    this.#names = names;
  }

  /** The path of the file that Obsidian opens. */
  resolve(target: string, source: string): string | undefined {
    return this.#rank(target, source)[0];
  }

  /**
   * Every file that the target could mean, Obsidian's choice first. A bare name could mean any file of that name, but
   * a path that names a file exactly means no other.
   */
  candidates(target: string, source: string): string[] {
    const ranked = this.#rank(target, source);
    if (target === "" || target.includes("/")) return ranked;
    return [...new Set([...ranked, ...pathsOf(this.#lookUp(target).named)])];
  }

  /** The file at a whole vault path, as a canvas names one. */
  find(path: string): string | undefined {
    const wanted = foldLinkPath(path);
    const twins = this.#names.get(nameOf(wanted)).filter(({ folded }) => folded === wanted);
    return (twins.find((twin) => twin.path === path) ?? twins[0])?.path;
  }

  #rank(target: string, source: string): string[] {
    if (target === "") return [source];
    const { wanted, named } = this.#lookUp(target);
    if (named.length === 0 || (named.length === 1 && !wanted.includes("/"))) return pathsOf(named);
    const folder = foldLinkPath(folderOf(source));
    const path = isRelative(wanted) ? followRelative(folder, wanted) : wanted.replace(/^\//, "");
    const exact = named.filter(({ folded }) => folded === path);
    if (exact.length > 0 || wanted.startsWith("/")) return pathsOf(exact);
    const distance = ({ folded }: NamedFile) => (folded.startsWith(folder) ? 0 : 1);
    const fitting = named.filter(({ folded }) => folded.endsWith(path));
    return pathsOf(fitting.sort((a, b) => distance(a) - distance(b) || a.path.length - b.path.length));
  }

  #lookUp(target: string): { wanted: string; named: readonly NamedFile[] } {
    const wanted = foldLinkPath(target);
    const name = nameOf(wanted);
    const named = name.includes(".") ? this.#names.get(name) : [];
    return named.length > 0 ? { wanted, named } : { wanted: `${wanted}.md`, named: this.#names.get(`${name}.md`) };
  }
}

const pathsOf = (files: readonly NamedFile[]): string[] => files.map(({ path }) => path);

/** A surplus `..` stops at the root. */
export function followRelative(folder: string, target: string): string {
  const segments = folder === "" ? [] : folder.split("/");
  for (const segment of target.split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

const fileByName: Filing<AtPath, NamedFile> = ({ path }, file) => {
  const folded = foldLinkPath(path);
  file(nameOf(folded), { path, folded });
};

/** A vault and its drafts have one policy, so each index is derived from the last one of the same vault. */
const latestNames = new WeakMap<PathPolicy, NameIndex>();

export function resolverOf(view: VaultView, snapshot: Snapshot): Resolver {
  const names = (latestNames.get(view.policy) ?? new KeyedIndex()).of(snapshot.files, fileByName);
  latestNames.set(view.policy, names);
  return new Resolver(names);
}

/** A resolver that knows only these files, given in path order. */
export const resolverOver = (files: readonly AtPath[]): Resolver =>
  new Resolver(new KeyedIndex<AtPath, NamedFile>().of(files, fileByName));

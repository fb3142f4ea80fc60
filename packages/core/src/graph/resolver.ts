import type { Call } from "../base/call.ts";
import type { AtPath } from "../base/sorted.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import { defineKeyedIndex, type KeyedIndex } from "../facts/keyed-index.ts";
import type { ScanContext } from "../facts/scan.ts";
import { indexOver } from "../facts/vault-index.ts";
import { folderOf, foldName, nameOf } from "../path/names.ts";

interface NamedFile {
  readonly path: string;
  readonly folded: string;
}

/** A folded target, with `.md` if that was left out, and the files that have its last segment as their name. */
interface Lookup {
  readonly wanted: string;
  readonly named: readonly NamedFile[];
}

type NameIndex = KeyedIndex<NamedFile>;

/**
 * The spelling under which Obsidian compares a link with a path. Both forms of the small sigma count as one, since
 * lower-casing picks the form by what follows, and a link may leave out the `.md` that follows in the path.
 */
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
  /** Choosing among namesakes is slow if there are thousands, and gives the same throughout a folder. */
  readonly #choices = new Map<string, string | undefined>();

  constructor(names: NameIndex) {
    this.#names = names;
  }

  /** The path of the file that Obsidian opens. */
  resolve(target: string, source: string): string | undefined {
    if (target === "") return source;
    const lookup = this.#lookUp(target);
    if (lookup.named.length <= 1 && !target.includes("/")) return lookup.named[0]?.path;
    const folder = folderOf(source);
    if (lookup.named.length <= 1) return choose(lookup, folder);
    const key = `${folder}\0${lookup.wanted}`;
    if (!this.#choices.has(key)) this.#choices.set(key, choose(lookup, folder));
    return this.#choices.get(key);
  }

  /**
   * Every file that the target could mean, Obsidian's choice first. A bare name could mean any file of that name, but
   * a path that names a file exactly means no other.
   */
  candidates(target: string, source: string): string[] {
    const opened = this.resolve(target, source);
    if (opened === undefined) return [];
    const others = this.#meanings(target, source).filter(({ path }) => path !== opened);
    return [opened, ...others.map(({ path }) => path)];
  }

  /** Whether there are several {@link candidates}. */
  isAmbiguous(target: string, source: string): boolean {
    return this.#meanings(target, source).length > 1;
  }

  /** The file at a whole vault path, as a canvas names one. */
  find(path: string): string | undefined {
    const wanted = foldLinkPath(path);
    const twins = this.#names.get(nameOf(wanted)).filter(({ folded }) => folded === wanted);
    return (twins.find((twin) => twin.path === path) ?? twins[0])?.path;
  }

  #meanings(target: string, source: string): readonly NamedFile[] {
    const lookup = this.#lookUp(target);
    return target.includes("/") ? fit(lookup, foldLinkPath(folderOf(source))) : lookup.named;
  }

  #lookUp(target: string): Lookup {
    const wanted = foldLinkPath(target);
    const name = nameOf(wanted);
    const named = name.includes(".") ? this.#names.get(name) : [];
    return named.length > 0 ? { wanted, named } : { wanted: `${wanted}.md`, named: this.#names.get(`${name}.md`) };
  }
}

/** The files whose whole path is the target, or else those whose path ends with it. The folder is folded. */
function fit({ wanted, named }: Lookup, folder: string): NamedFile[] {
  const path = isRelative(wanted) ? followRelative(folder, wanted) : wanted.replace(/^\//, "");
  const exact = named.filter(({ folded }) => folded === path);
  return exact.length > 0 || wanted.startsWith("/") ? exact : named.filter(({ folded }) => folded.endsWith(path));
}

/** Prefers a path that starts with the source's folder, then the shortest, then the first. */
function choose(lookup: Lookup, sourceFolder: string): string | undefined {
  const folder = foldLinkPath(sourceFolder);
  const fitting = fit(lookup, folder);
  const near = fitting.filter(({ folded }) => folded.startsWith(folder));
  let shortest: string | undefined;
  for (const { path } of near.length > 0 ? near : fitting)
    if (!shortest || path.length < shortest.length) shortest = path;
  return shortest;
}

/** A surplus `..` stops at the root. */
export function followRelative(folder: string, target: string): string {
  const segments = folder === "" ? [] : folder.split("/");
  for (const segment of target.split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

/** Every file, under its folded name. */
export const NAMES = defineKeyedIndex<AtPath, NamedFile>({ name: "file names" }, ({ path }, file) => {
  const folded = foldLinkPath(path);
  file(nameOf(folded), { path, folded });
});

export async function resolverOf({ facts }: ScanContext, snapshot: Snapshot, call: Call): Promise<Resolver> {
  const names = await facts.indexes.of(NAMES, snapshot.files, call);
  return facts.remember("resolver", [names], () => new Resolver(names));
}

/** A resolver that knows only these files, given in path order. */
export const resolverOver = (files: readonly AtPath[]): Resolver => new Resolver(indexOver(NAMES, files));

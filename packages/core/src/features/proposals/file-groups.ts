import { foldersAbove, foldPath } from "../../path/names.ts";
import { type Manifest, type ProposedFile, pathsOf } from "./manifest.ts";

/** Sets of names, which can be merged. */
class Partition {
  readonly #parents = new Map<string, string>();

  /** The one name that stands for this name's set. */
  find(name: string): string {
    const chain = [];
    let root = name;
    for (let above = this.#parents.get(root); above !== undefined; above = this.#parents.get(root)) {
      chain.push(root);
      root = above;
    }
    for (const member of chain) this.#parents.set(member, root);
    return root;
  }

  merge(names: readonly string[]): void {
    const [first = "", ...others] = new Set(names.map((name) => this.find(name)));
    for (const other of others) this.#parents.set(other, first);
  }
}

/**
 * Numbers the files from 0, so that two have the same number if one needs a path that the other leaves, or if a chain of
 * `ties` joins them. A tie is a list of paths, which may include ones that a file had only in passing.
 */
export function groupFiles(files: readonly ProposedFile[], ties: readonly (readonly string[])[] = []): number[] {
  const partition = new Partition();
  const pathsByFile = files.map((file) => pathsOf(file).map(foldPath));
  const filePaths = new Set(pathsByFile.flat());
  for (const paths of pathsByFile) {
    partition.merge([...paths, ...paths.flatMap(foldersAbove).filter((folder) => filePaths.has(folder))]);
  }
  for (const paths of ties) partition.merge(paths.map(foldPath));
  const numbers = new Map<string, number>();
  return pathsByFile.map(([path = ""]) => {
    const root = partition.find(path);
    if (!numbers.has(root)) numbers.set(root, numbers.size);
    return numbers.get(root) as number;
  });
}

/** A manifest without `together` does not say which edits repair links, so with a move all edits are taken to. */
export function tiesOf({ together }: Manifest, files: readonly ProposedFile[]): readonly (readonly string[])[] {
  if (together) return together;
  const staying = files.filter(({ from, to }) => from !== undefined && to !== undefined);
  return staying.some(({ from, to }) => from !== to) ? [staying.flatMap(pathsOf)] : [];
}

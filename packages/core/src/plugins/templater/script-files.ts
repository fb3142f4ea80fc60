import type { Call } from "../../base/call.ts";
import type { Span } from "../../base/span.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { wholeLines } from "../../formats/markdown/line-bounds.ts";
import { LineIndex, textStart, withLf } from "../../formats/markdown/lines.ts";
import { parseLinkTarget } from "../../formats/markdown/link-target.ts";
import { AnchorIndex, parseAnchor } from "../../graph/anchors.ts";
import { type Resolver, resolverOf } from "../../graph/resolver.ts";
import { extensionOf, folderOf, nameOf, stemOf } from "../../path/names.ts";
import type { Origin } from "./program.ts";
import { NotLoaded, Refusal } from "./script-faults.ts";

/** The fields of Obsidian's `TFile` that a path gives. */
export function describeFile(path: string): object {
  const parent = { path: folderOf(path) || "/", name: nameOf(folderOf(path)) };
  return { path, name: nameOf(path), basename: stemOf(path), extension: extensionOf(path), parent };
}

export interface Included extends Origin {
  /** The path with its heading or block. */
  readonly key: string;
  readonly text: string;
}

/** What scripts can read of the vault. All of it goes through the view, and so through the path policy and any draft. */
export class ScriptFiles {
  readonly #view: VaultView;
  readonly #call: Call;
  #resolver: Resolver | undefined;

  constructor(view: VaultView, call: Call) {
    this.#view = view;
    this.#call = call;
  }

  /** A hidden file does not exist. */
  async exists(given: string): Promise<boolean> {
    const path = given.replace(/^\/+/, "");
    const { policy, files } = this.#view;
    if (!policy.isProtected(path)) return (await files.locate(path)).stat !== undefined;
    // A folder above a shown one exists, though a file in its place would not.
    return (
      !policy.isProtected(path, true) && (await files.list(folderOf(path))).some(({ name }) => name === nameOf(path))
    );
  }

  /** The file that a link with this name opens. */
  find(name: string): object | null {
    if (!this.#resolver) throw new NotLoaded(async () => void (await this.#loadResolver()));
    const path = this.#resolver.resolve(name, "");
    return path === undefined ? null : describeFile(path);
  }

  /** The text behind `[[Note]]`, `[[Note#Heading]]` or `[[Note#^block]]`. */
  async include(link: string): Promise<Included> {
    const href = /^\[\[([^|]*)(?:\|.*)?\]\]$/s.exec(link.trim())?.[1];
    if (href === undefined) throw new Refusal('tp.file.include takes a link, such as "[[Note]]"');
    const { target, subpath } = parseLinkTarget(href, "wikilink");
    const path = (await this.#loadResolver()).resolve(target, "");
    if (path === undefined) throw new Refusal(`there is no note ${link}`);
    const text = withLf((await this.#view.files.readText(path)).text);
    const span = await this.#spanOf(text, subpath);
    if (!span) throw new Refusal(`"${path}" has no ${subpath}`);
    return {
      key: path + subpath,
      path,
      line: new LineIndex(text).lineAt(span.start),
      text: text.slice(span.start, span.end),
    };
  }

  async #spanOf(text: string, subpath: string): Promise<Span | undefined> {
    const anchor = parseAnchor(subpath);
    if (!anchor) return { start: textStart(text), end: text.length };
    const structure = (await this.#view.parser())(text);
    const [found] = new AnchorIndex(structure).find(anchor);
    if (!found || !("level" in found)) return found;
    const next = structure.headings.find(({ start, level }) => start > found.start && level <= found.level);
    return { start: found.start, end: next ? wholeLines(text, next).start : text.length };
  }

  async #loadResolver(): Promise<Resolver> {
    this.#resolver ??= await resolverOf(this.#view, await this.#view.snapshot(this.#call), this.#call);
    return this.#resolver;
  }
}

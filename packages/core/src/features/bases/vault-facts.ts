import type { Call } from "../../call.ts";
import type { Note } from "../../catalog/note.ts";
import { scanNotes } from "../../catalog/scan-notes.ts";
import type { ScanReport } from "../../catalog/scan-report.ts";
import type { Snapshot } from "../../catalog/snapshot.ts";
import type { VaultView } from "../../catalog/vault-view.ts";
import type { JsonObject } from "../../json.ts";
import { type LinkGraph, openLinkGraph } from "../../links/link-graph.ts";
import { type Resolver, resolverOf } from "../../links/resolver.ts";
import type { StructureParser } from "../../markdown/note-structure.ts";
import { firstIndexWhere } from "../../sorted.ts";
import { shownLabel } from "./link-label.ts";
import { type FileFacts, FileValue, type WrittenLink } from "./values/file-value.ts";

/** Each includes those before it. */
type Tier = "properties" | "tags" | "links";

/** Interrupts an expression that needs more than has been read. Whoever catches it loads the tier and tries again. */
export class MissingTier {
  readonly tier: Tier;

  constructor(tier: Tier) {
    this.tier = tier;
  }
}

/** The files of one snapshot, of which only as much is read as the expressions of a query turn out to use. */
export class VaultFacts implements FileFacts {
  /** In path order. */
  readonly files: readonly FileValue[];
  readonly #view: VaultView;
  readonly #snapshot: Snapshot;
  readonly #resolver: Resolver;
  /** A scan that runs out of time leaves the notes after this one unread. */
  #lastScanned: string | undefined;
  #parse: StructureParser | undefined;
  #graph: LinkGraph | undefined;
  #report: ScanReport | undefined;

  constructor(view: VaultView, snapshot: Snapshot) {
    this.#view = view;
    this.#snapshot = snapshot;
    this.#resolver = resolverOf(view, snapshot);
    this.files = snapshot.files.map((entry) => new FileValue(entry, this));
  }

  get report(): ScanReport | undefined {
    return this.#report;
  }

  async load({ tier }: MissingTier, call: Call): Promise<void> {
    if (tier !== "properties") this.#parse = await this.#view.parser();
    if (tier === "links") {
      this.#graph = await openLinkGraph(this.#view, this.#snapshot, call);
      this.#record(this.#graph.sources, this.#graph.report);
    } else {
      const { notes, report } = await scanNotes(this.#view, this.#snapshot, { tier }, call);
      this.#record(notes, report);
    }
  }

  get(path: string | undefined): FileValue | null {
    if (path === undefined) return null;
    const file = this.files[firstIndexWhere(this.files, (candidate) => candidate.path >= path)];
    return file?.path === path ? file : null;
  }

  resolve(target: string, source: FileValue): FileValue | null {
    return this.get(this.#resolver.resolve(target, source.path));
  }

  properties(file: FileValue): JsonObject {
    if (this.#lastScanned === undefined) throw new MissingTier("properties");
    return this.#noteOf(file)?.frontmatter.values ?? {};
  }

  tags(file: FileValue): readonly string[] {
    if (!this.#parse) throw new MissingTier("tags");
    return this.#noteOf(file)?.tags(this.#parse) ?? [];
  }

  links(file: FileValue): WrittenLink[] {
    const { all } = this.#linkGraph().outgoing(file.path);
    return all.map((link) => ({
      text: link.target + link.subpath,
      label: shownLabel(link, file.entry.note?.text ?? ""),
      embed: link.embed,
      file: this.get(link.to),
    }));
  }

  /** Obsidian lists them as it happened to index them. Here, those that use a wikilink come first, each kind by path. */
  sources({ path }: FileValue): Set<FileValue> {
    const graph = this.#linkGraph();
    const wikilinks = graph.targetsNaming(path).filter(({ syntax }) => syntax === "wikilink");
    const first = new Set(wikilinks.map((link) => link.path));
    const paths = graph.backlinks(path).sort((a, b) => Number(first.has(b)) - Number(first.has(a)));
    return new Set(paths.flatMap((source) => this.get(source) ?? []));
  }

  #record(notes: readonly Note[], report: ScanReport | undefined): void {
    this.#lastScanned = notes.at(-1)?.path ?? "";
    this.#report = report;
  }

  #noteOf({ path, entry }: FileValue): Note | undefined {
    return this.#report?.incomplete && path > (this.#lastScanned ?? "") ? undefined : entry.note;
  }

  #linkGraph(): LinkGraph {
    if (!this.#graph) throw new MissingTier("links");
    return this.#graph;
  }
}

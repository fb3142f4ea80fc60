import type { Call } from "../call.ts";
import type { Note } from "../catalog/note.ts";
import { type Scan, scanNotes } from "../catalog/scan-notes.ts";
import type { ScanReport } from "../catalog/scan-report.ts";
import type { Problem, Snapshot } from "../catalog/snapshot.ts";
import type { VaultView } from "../catalog/vault-view.ts";
import type { LinkSyntax } from "../markdown/link-target.ts";
import { isGraphLink } from "../markdown/note-link.ts";
import type { StructureParser } from "../markdown/note-structure.ts";
import { nameOf } from "../path/names.ts";
import type { PathPolicy } from "../path/path-policy.ts";
import { firstIndexWhere } from "../sorted.ts";
import { type Filing, KeyedIndex } from "./keyed-index.ts";
import { linksOf } from "./note-links.ts";
import { type OutgoingLinks, outgoingLinks, resolveLink } from "./outgoing-links.ts";
import { foldLinkPath, type Resolver, resolverOf } from "./resolver.ts";

/** A target as one source writes it, once however often it occurs there. */
export interface WrittenTarget {
  /** The source. */
  readonly path: string;
  readonly target: string;
  readonly syntax: LinkSyntax;
}

type TargetIndex = KeyedIndex<Note, WrittenTarget>;

/** Who links to whom in one snapshot. Targets are kept as written, and resolved when they are asked for. */
export class LinkGraph {
  readonly resolver: Resolver;
  readonly parse: StructureParser;
  /** Notes and canvases, in path order. */
  readonly sources: readonly Note[];
  /** The files and folders whose links are not known. */
  readonly skipped: readonly Problem[];
  readonly report: ScanReport | undefined;
  readonly #targets: TargetIndex;

  constructor(scan: Scan, targets: TargetIndex, resolver: Resolver, parse: StructureParser) {
    this.resolver = resolver;
    this.parse = parse;
    this.sources = scan.notes;
    this.skipped = scan.skipped;
    this.report = scan.report;
    this.#targets = targets;
  }

  source(path: string): Note | undefined {
    const note = this.sources[firstIndexWhere(this.sources, (source) => source.path >= path)];
    return note?.path === path ? note : undefined;
  }

  /** Empty for a file that is no note or canvas. */
  outgoing(path: string): OutgoingLinks {
    const note = this.source(path);
    return note ? outgoingLinks(note, this.parse, this.resolver) : { all: [], links: [], unresolvedLinks: [] };
  }

  /** The sources that link to a file, each once, in path order. As in Obsidian, a note can be among its own. */
  backlinks(path: string): string[] {
    const sources = new Set<string>();
    for (const written of this.targetsNaming(path)) {
      if (isGraphLink(written) && resolveLink(written, written.path, this.resolver) === path) sources.add(written.path);
    }
    return [...sources];
  }

  /** Every target, in any syntax, that ends in this file's name and so might lead to it, in the order of the sources. */
  targetsNaming(path: string): readonly WrittenTarget[] {
    return this.#targets.get(keyOf(path));
  }
}

/** A file and every target that can lead to it have the same key. */
const keyOf = (path: string): string => {
  let key = foldLinkPath(nameOf(path));
  while (key.endsWith(".md")) key = key.slice(0, -".md".length);
  return key;
};

function fileByTarget(parse: StructureParser): Filing<Note, WrittenTarget> {
  return (note, file) => {
    const seen = new Set<string>();
    for (const { target, syntax } of linksOf(note, parse)) {
      const spelling = `${syntax} ${target}`;
      if (!seen.has(spelling)) file(keyOf(target || note.path), { path: note.path, target, syntax });
      seen.add(spelling);
    }
  };
}

const latestTargets = new WeakMap<PathPolicy, TargetIndex>();
const completeGraphs = new WeakMap<Snapshot, LinkGraph>();

/** Loads every note and canvas of a snapshot that is fresh throughout. Only those that changed are indexed again. */
export async function openLinkGraph(view: VaultView, snapshot: Snapshot, call: Call): Promise<LinkGraph> {
  const known = completeGraphs.get(snapshot);
  if (known) return known;
  const parse = await view.parser();
  const scan = await scanNotes(view, snapshot, { tier: "structure", kinds: ["note", "canvas"] }, call);
  const targets = (latestTargets.get(view.policy) ?? new KeyedIndex()).of(scan.notes, fileByTarget(parse));
  latestTargets.set(view.policy, targets);
  const graph = new LinkGraph(scan, targets, resolverOf(view, snapshot), parse);
  if (!scan.report?.incomplete) completeGraphs.set(snapshot, graph);
  return graph;
}

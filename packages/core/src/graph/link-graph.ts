import type { Call } from "../base/call.ts";
import { groupBy } from "../base/group-by.ts";
import type { AtPath } from "../base/sorted.ts";
import { type Snapshot, WHOLE_VAULT } from "../catalog/snapshot.ts";
import { WORTH_CACHING } from "../facts/cache-writer.ts";
import type { Facts } from "../facts/fact.ts";
import type { KeyedIndex } from "../facts/keyed-index.ts";
import type { Note } from "../facts/note.ts";
import { PROPERTIES, parseErrorOf } from "../facts/note-facts.ts";
import { type Scan, type ScanContext, scanFor, scanIndex, scanNotes } from "../facts/scan.ts";
import { indexOver } from "../facts/vault-index.ts";
import { isGraphLink } from "../formats/markdown/note-link.ts";
import { hasLinkLike, LINKS } from "./note-links.ts";
import { type OutgoingLinks, outgoingLinks, resolveLink } from "./outgoing-links.ts";
import { nameKeyOf, type Resolver, resolverOf } from "./resolver.ts";
import { TARGETS, type WrittenTarget } from "./target-index.ts";

type ResolvedTargets = Map<string, ReadonlyMap<string | undefined, readonly WrittenTarget[]>>;

/** Who links to whom in one snapshot. Targets are kept as written, and resolved when they are asked for. */
export class LinkGraph {
  readonly resolver: Resolver;
  /** Its notes are the sources of links: notes and canvases. Those that it skipped have links that are not known. */
  readonly scan: Scan;
  readonly #targets: KeyedIndex<WrittenTarget>;
  /** By name, and then by the file that they lead to. */
  readonly #resolved: ResolvedTargets;

  constructor(scan: Scan, targets: KeyedIndex<WrittenTarget>, resolver: Resolver, resolved: ResolvedTargets) {
    this.resolver = resolver;
    this.scan = scan;
    this.#targets = targets;
    this.#resolved = resolved;
  }

  /** The sources at these paths, each once, in path order. */
  sourcesOf(items: readonly AtPath[]): Note[] {
    return [...new Set(items.map(({ path }) => path))].sort().flatMap((path) => this.scan.get(path) ?? []);
  }

  /** Empty for a file that is no note or canvas. */
  outgoing(path: string): OutgoingLinks {
    const note = this.scan.get(path);
    return note ? outgoingLinks(note, this.resolver) : { count: 0, links: [], unresolvedLinks: [] };
  }

  /** The sources that link to a file, each once, in path order. As in Obsidian, a note can be among its own. */
  backlinks(path: string): string[] {
    const counted = this.targetsLeadingTo(path).filter(isGraphLink);
    return [...new Set(counted.map((written) => written.path))];
  }

  /** Every target, in any syntax, that resolves to a file, in the order of the sources. */
  targetsLeadingTo(path: string): readonly WrittenTarget[] {
    const key = nameKeyOf(path);
    const resolve = (written: WrittenTarget) => resolveLink(written, written.path, this.resolver);
    const byFile = this.#resolved.get(key) ?? groupBy(this.#targets.get(key), resolve);
    this.#resolved.set(key, byFile);
    return byFile.get(path) ?? [];
  }

  /** Every target, in any syntax, that ends in this file's name and so might lead to it, in the order of the sources. */
  targetsNaming(path: string): readonly WrittenTarget[] {
    return this.#targets.get(nameKeyOf(path));
  }
}

/** The graph of a snapshot that is fresh throughout. Its sources have their links, and `alsoFacts`. */
export async function openLinkGraph(
  context: ScanContext,
  snapshot: Snapshot,
  call: Call,
  alsoFacts: Facts = [],
): Promise<LinkGraph> {
  const { value: targets, scan } = await scanIndex(context, snapshot, TARGETS, call, alsoFacts);
  const resolver = await resolverOf(context, snapshot, call);
  const resolved = context.facts.remember<ResolvedTargets>("resolved targets", [targets, resolver], () => new Map());
  return new LinkGraph(scan, targets, resolver, resolved);
}

/**
 * A graph that is sure to hold the links into and out of one file. A vault's first question may be its only one, so
 * for that only the notes that could name the file are looked into. The same goes when time runs out for the whole graph.
 */
export async function openGraphAround(
  context: ScanContext,
  snapshot: Snapshot,
  path: string,
  call: Call,
): Promise<LinkGraph> {
  const isFirst = !context.facts.isInUse(LINKS);
  const cached = isFirst && (await openCachedGraph(context, snapshot, path, call));
  if (cached) return cached;
  const whole = isFirst ? undefined : await openLinkGraph(context, snapshot, call);
  if (whole && !whole.scan.ranOutOfTime) return whole;
  return (await openNearGraph(context, snapshot, path, call)) ?? whole ?? openLinkGraph(context, snapshot, call);
}

/** Undefined unless the cache has the links of most notes. The whole graph is then indexed in the background. */
async function openCachedGraph(
  context: ScanContext,
  snapshot: Snapshot,
  path: string,
  call: Call,
): Promise<LinkGraph | undefined> {
  const { facts } = context;
  const sources = snapshot.select(WHOLE_VAULT, ["note", "canvas"]);
  if (!facts.ports.cache || sources.length < WORTH_CACHING) return undefined;
  await facts.fetcher.restore(LINKS, snapshot);
  if (facts.lacking(sources, [LINKS]).length > sources.length / 2) return undefined;
  const scan = await scanFor(context, snapshot, TARGETS, call);
  const mayName = nameTestOf(path);
  const near = scan.notes.filter((note) => note.path === path || hasLinkLike(note, mayName));
  facts.indexes.catchUp(TARGETS, async () => scan.notes);
  return new LinkGraph(scan, indexOver(TARGETS, near), await resolverOf(context, snapshot, call), new Map());
}

/** Undefined if a note that could name the file, or any canvas, cannot be parsed, which only a whole scan reports. */
async function openNearGraph(
  context: ScanContext,
  snapshot: Snapshot,
  path: string,
  call: Call,
): Promise<LinkGraph | undefined> {
  const scan = await scanNotes(context, snapshot, { facts: [PROPERTIES], kinds: ["note", "canvas"] }, call);
  const mayName = nameTestOf(path);
  const candidates: Note[] = [];
  await scan.forEachText(scan.notes, (note) => {
    if (note.path === path || note.kind === "canvas" || mayName.test(note.text)) candidates.push(note.lasting);
  });
  const near: Note[] = [];
  for await (const batch of scan.openEach(candidates, (note) => note, [LINKS])) {
    for (const [{ lasting }, candidate] of batch) {
      if (lasting !== candidate || parseErrorOf(lasting, LINKS) !== undefined) return undefined;
      near.push(lasting);
    }
  }
  return new LinkGraph(scan, indexOver(TARGETS, near), await resolverOf(context, snapshot, call), new Map());
}

/** Ways to write an ASCII letter or digit without it: percent, YAML and JSON escapes, and the capital of a dotted i. */
const DISGUISED_LETTER = /%(?:3\d|[46][1-9a-f]|[57][\da]|c4%b0|e2%84%aa)|\\[ux\r\n]|\u0130/;

/** A quick test that every text with a link to this file passes: it holds the name's longest ASCII word. */
function nameTestOf(path: string): RegExp {
  const words = nameKeyOf(path).match(/[a-z\d]+/g) ?? [];
  const [longest = ""] = words.toSorted((a, b) => b.length - a.length);
  return new RegExp(`${longest}|${DISGUISED_LETTER.source}`, "iu");
}

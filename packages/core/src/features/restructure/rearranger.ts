import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES } from "../../facts/note-facts.ts";
import type { Scan } from "../../facts/scan.ts";
import { type LinkGraph, openLinkGraph } from "../../graph/link-graph.ts";
import { type Resolver, resolverOf } from "../../graph/resolver.ts";
import { scanUncounted, UNCOUNTED } from "../../graph/uncounted-references.ts";
import {
  type LinkFormat,
  LinkRepairs,
  queriesMentioning,
  type RepairReport,
  readLinkFormat,
  settingsMentioning,
} from "../moves/index.ts";
import { Relinker } from "./relinker.ts";
import type { Relocation } from "./relocation.ts";
import { queriesLeftBehind } from "./stale-queries.ts";

/** Headings can link to one another in a circle, and then never settle. The check of consequences warns of the rest. */
const HEADING_ROUNDS = 8;

const openGraph = async (draft: Draft): Promise<LinkGraph> =>
  openLinkGraph(draft, await draft.snapshot(draft.call), draft.call, [PROPERTIES, UNCOUNTED]);

/** The vault before a step moves text between two notes. */
export interface VaultBefore {
  readonly graph: LinkGraph;
  readonly uncounted: Scan;
  readonly format: LinkFormat;
}

export async function readVaultBefore(draft: Draft): Promise<VaultBefore> {
  const graph = await openGraph(draft);
  const uncounted = await scanUncounted(draft, await draft.snapshot(draft.call), draft.call);
  return { graph, uncounted, format: await readLinkFormat(draft) };
}

export const currentResolver = async (draft: Draft): Promise<Resolver> =>
  resolverOf(draft, await draft.snapshot(draft.call), draft.call);

/** The notes that text has left and entered. */
interface Transfer {
  readonly from: string;
  readonly to: string;
  /** Whether `from` is gone. */
  readonly isMerge: boolean;
  readonly relocations: ReadonlyMap<string, Relocation>;
  /** From after the notes were made and removed. */
  readonly resolver: Resolver;
}

/** Repairs the links of the two notes that a step has rearranged, and then those of the rest of the vault. */
export class Rearranger {
  readonly #draft: Draft;
  readonly #before: VaultBefore;
  readonly #transfer: Transfer;
  readonly #repairs: LinkRepairs;
  readonly #relinker: Relinker;
  #ownLinks = 0;

  constructor(draft: Draft, before: VaultBefore, transfer: Transfer) {
    this.#draft = draft;
    this.#before = before;
    this.#transfer = transfer;
    this.#repairs = new LinkRepairs(draft);
    this.#relinker = new Relinker(draft, { ...before, ...transfer }, this.#repairs);
  }

  /** The text of one of the two notes with its links repaired, for the step to write. */
  async relink(note: NoteWithText, originOf: (index: number) => string | undefined): Promise<string> {
    const { text, links } = await this.#relinker.relink(note, originOf);
    this.#ownLinks += links;
    return text;
  }

  /** Call it once both notes are written. */
  async repairVault(): Promise<RepairReport> {
    const draft = this.#draft;
    const { from, to, resolver } = this.#transfer;
    await this.#relinker.repairSources([from, to], [from, to]);
    let relocations = this.#relinker.reheaded;
    for (let round = 0; round < HEADING_ROUNDS && relocations.size > 0; round++) {
      const change = { graph: await openGraph(draft), resolver, relocations, format: this.#before.format };
      const relinker = new Relinker(draft, change, this.#repairs);
      await relinker.repairSources([...relocations.keys()]);
      relocations = relinker.reheaded;
    }
    await this.#listUnrepaired();
    const report = this.#repairs.report();
    return { ...report, linksUpdated: report.linksUpdated + this.#ownLinks };
  }

  async #listUnrepaired(): Promise<void> {
    const draft = this.#draft;
    const { graph, uncounted, format } = this.#before;
    const { from, to, isMerge, resolver, relocations } = this.#transfer;
    const newPathOf = (path: string) => (isMerge && path === from ? to : path);
    const renaming = { oldPath: isMerge ? from : to, newPath: to, isFolder: false };
    const moved = { graph, resolver, format, newPathOf, survives: () => true };
    const unread = new Set(graph.scan.skipped.map(({ path }) => path));
    const mentions = [
      ...(isMerge ? await settingsMentioning(draft, renaming) : []),
      ...(await queriesMentioning(draft, uncounted, renaming, moved)),
      ...(isMerge ? [] : await queriesLeftBehind(uncounted, graph.resolver, from, relocations.get(from) as Relocation)),
    ];
    for (const problem of graph.scan.skipped) this.#repairs.skip(problem);
    for (const problem of mentions) if (!unread.has(problem.path)) this.#repairs.skip(problem);
  }
}

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { type Edge, type HeadingTree, LIMITS, type Operation, VaultError, type WritableVault } from "@vault/core";
import { openWritableVault } from "@vault/core/node";
import { scratchFolder } from "../../copy-vault.ts";
import { Dice } from "../../dice.ts";
import { readAllEdges } from "../all-edges.ts";
import type { Check } from "../check.ts";
import { findLostLines, followLinks, type Rearrangement, type State } from "../judge-rearrangement.ts";
import { ReadNote, wordsOf } from "../reached-text.ts";

/** Of each kind. A small vault gets two for each note. */
const MOST_TRIALS = 200;

interface Trial {
  readonly operation: Extract<Operation, { type: "extract" | "merge" }>;
  readonly from: string;
  readonly to: string;
}

/**
 * Extracts random sections and merges random pairs, and undoes each. Every link that resolved has to reach the same
 * text, no line may be lost, and the undo has to give the same bytes. A refusal is a remark, and another trial is drawn.
 */
export const check: Check = {
  async run({ folder }) {
    const vault = await openWritableVault(folder, { stateDirectory: scratchFolder() });
    let stamps = readStamps(folder);
    const texts = [...stamps.keys()].filter((path) => /\.(md|canvas)$/.test(path));
    const bytes = new Map(texts.map((path) => [path, readFileSync(join(folder, path))]));
    const edges = await readAllEdges(vault);
    const before = stateOf(
      (path) => bytes.get(path),
      async (path) => edges.get(path) ?? [],
    );
    const notes = texts.filter((path) => path.endsWith(".md"));
    const trials = Math.min(MOST_TRIALS, 2 * notes.length);
    const draw = trialDrawer(vault, before, notes, [...edges.values()].flat());
    const linking = new Map<string, string[]>();
    for (const { from, to } of [...edges.values()].flat()) {
      if (to !== null) linking.get(nameOf(to))?.push(from) ?? linking.set(nameOf(to), [from]);
    }
    const counts = {
      extracts: 0,
      merges: 0,
      refusals: 0,
      "links rewritten": 0,
      "links followed": 0,
      "of them to anchors": 0,
      "lines found again": 0,
      "exact undos": 0,
    };
    const [mismatches, remarks]: [string[], string[]] = [[], []];
    const readNow = (path: string) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined);
    const takeChanged = (): string[] => {
      const old = stamps;
      stamps = readStamps(folder);
      return [...new Set([...old.keys(), ...stamps.keys()])].filter((path) => old.get(path) !== stamps.get(path));
    };

    for (const kind of ["extracts", "merges"] as const) {
      for (let drawn = 0; counts[kind] < trials && drawn < 5 * trials; drawn++) {
        const trial = await draw[kind]();
        if (!trial) continue;
        const { operation, from, to } = trial;
        const report = (list: string[], text: string) => list.push(`${operation.type} ${from} -> ${to}: ${text}`);
        const receipt = await vault.apply(operation).catch((error) => {
          if (!(error instanceof VaultError)) throw error;
          report(remarks, error.message);
        });
        if (!receipt) {
          counts.refusals++;
          continue;
        }
        const changed = takeChanged();
        const after = stateOf(readNow, (path) => readEdges(vault, path, readNow(path) !== undefined));
        const codes = (receipt.warnings ?? []).map(({ code }) => code);
        const change: Rearrangement = {
          from,
          to,
          before,
          after,
          dropsProperties: codes.includes("properties_dropped"),
          joinsCopy: codes.includes("copy_joined"),
        };
        // Only a link to a file with the name of one of the two notes can come to mean another.
        const atRisk = [from, to].flatMap((path) => linking.get(nameOf(path)) ?? []);
        for (const path of new Set([...changed, ...atRisk])) {
          const { links, anchors, astray } = await followLinks(change, path);
          counts["links followed"] += links;
          counts["of them to anchors"] += anchors;
          for (const { link, line } of astray) report(mismatches, `"${link}" in ${path}:${line} reaches other text`);
          const bodyIn = (state: State) => state.note(path)?.body.map(wordsOf).join("\n");
          const isBystander = path !== from && path !== to && path.endsWith(".md");
          if (isBystander && bodyIn(before) !== bodyIn(after)) report(mismatches, `more than links changed in ${path}`);
        }
        const { lines, lost } = findLostLines(change);
        for (const words of lost) report(mismatches, `the line "${words}" is lost`);
        if (codes.includes("links_broken")) report(mismatches, "it warns of broken links");

        await vault.apply({ type: "restore", id: receipt.changeId as string });
        const hex = (file: Buffer | undefined) => file?.toString("hex");
        const differing = [...changed, ...takeChanged()].find((path) => hex(readNow(path)) !== hex(bytes.get(path)));
        if (differing) report(mismatches, `the undo leaves other bytes in ${differing}`);
        counts[kind]++;
        counts["links rewritten"] += receipt.linksUpdated;
        counts["lines found again"] += lines - lost.length;
        counts["exact undos"] += Number(!differing);
      }
    }
    await vault.close();
    return { counts, mismatches, remarks };
  },
};

const nameOf = (path: string): string => posix.basename(path).normalize().toLowerCase();

/** What changes with each file, outside dot-folders such as the trash. */
function readStamps(root: string): Map<string, string> {
  const stamps = new Map<string, string>();
  const folders = [""];
  for (const folder of folders) {
    for (const name of readdirSync(join(root, folder)).filter((name) => !name.startsWith("."))) {
      const path = folder + name;
      const stat = statSync(`${root}/${path}`);
      if (stat.isDirectory()) folders.push(`${path}/`);
      else stamps.set(path, `${stat.ino} ${stat.size} ${stat.ctimeMs}`);
    }
  }
  return stamps;
}

function stateOf(read: (path: string) => Buffer | undefined, edges: State["edges"]): State {
  const notes = new Map<string, ReadNote | undefined>();
  const note = (path: string) => {
    const bytes = notes.has(path) ? undefined : read(path);
    if (bytes) notes.set(path, new ReadNote(String(bytes)));
    return notes.get(path);
  };
  return { note, edges };
}

async function readEdges(vault: WritableVault, path: string, exists: boolean): Promise<Edge[]> {
  const edges: Edge[] = [];
  for (let offset = exists ? 0 : undefined; offset !== undefined; ) {
    const page = await vault.listLinks({ path, direction: "out", offset, limit: LIMITS.linkPage.value });
    edges.push(...page.edges);
    offset = page.nextOffset;
  }
  return edges;
}

const addressesIn = (tree: HeadingTree): string[][] =>
  Object.entries(tree).flatMap(([key, below]) => [[key], ...addressesIn(below).map((rest) => [key, ...rest])]);

/** Few notes have links to their anchors, so half of the draws are among those. */
function trialDrawer(vault: WritableVault, state: State, notes: readonly string[], edges: readonly Edge[]) {
  const dice = new Dice(20);
  const anchored = [...new Set(edges.flatMap(({ to, link }) => (to?.endsWith(".md") && link.includes("#") ? to : [])))];
  const drawNote = () => dice.pick(anchored.length > 0 && dice.below(2) === 0 ? anchored : notes);
  return {
    async extracts(): Promise<Trial | undefined> {
      const from = drawNote();
      if (from === undefined) return undefined;
      const { headings, version } = await vault.readMap({ path: from });
      const target = dice.pick(addressesIn(headings));
      // A name that another note has may capture the links to that note.
      const name = dice.below(3) === 0 ? posix.basename(drawNote()) : "Extracted (é) v1.2.md";
      const to = posix.join(posix.dirname(dice.pick(notes)), name);
      if (!target || state.note(to)) return undefined;
      const leave = dice.pick(["link", "embed", "nothing"] as const);
      return { from, to, operation: { type: "extract", path: from, ifMatch: version, target, destination: to, leave } };
    },
    async merges(): Promise<Trial | undefined> {
      const [from, to] = [drawNote(), drawNote()];
      const heading = dice.below(3) === 0 ? "Merged text" : undefined;
      return from === to ? undefined : { from, to, operation: { type: "merge", path: from, into: to, heading } };
    },
  };
}

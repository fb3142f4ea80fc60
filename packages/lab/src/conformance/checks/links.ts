import { isDeepStrictEqual } from "node:util";
import type { Edge, Occurrence, Vault } from "@vault/core";
import { openVault } from "@vault/core/node";
import { readAllEdges } from "../all-edges.ts";
import type { Check } from "../check.ts";

interface RecordedLink {
  readonly link: string;
  readonly original: string;
  readonly position?: Record<"start" | "end", { readonly line: number; readonly offset: number }>;
}

type Tally = Record<string, number>;

interface Recording {
  readonly notes: readonly {
    readonly filePath: string;
    readonly cachedMetadata: Partial<Record<"frontmatterLinks" | "links" | "embeds", RecordedLink[]>>;
    readonly resolveLinkToPath: Record<string, string | null>;
  }[];
  readonly resolvedLinks: Record<string, Tally>;
  readonly unresolvedLinks: Record<string, Tally>;
}

/** Compares each link's target, file, line and offsets, and each file's tallies, with what the app recorded. */
export const check: Check = {
  needsRecording: true,
  async run({ folder, recorded }) {
    const { notes, resolvedLinks, unresolvedLinks } = recorded as Recording;
    const vault = await openVault(folder);
    const edges = await readAllEdges(vault);
    const occurrences = await readOccurrences(vault, [...edges.values()].flat());
    await vault.close();

    const counts = { notes: notes.length, links: 0, "with offsets": 0, "tallied files": 0 };
    const mismatches: string[] = [];
    const compare = (what: string, ours: unknown, theirs: unknown) => {
      if (!isDeepStrictEqual(ours, theirs))
        mismatches.push(`${what}: ${JSON.stringify(ours)}, recorded ${JSON.stringify(theirs)}`);
    };
    for (const { filePath, cachedMetadata, resolveLinkToPath } of notes) {
      const { frontmatterLinks = [], links = [], embeds = [] } = cachedMetadata;
      const inBody = [...links, ...embeds].sort(
        (a, b) => (a.position?.start.offset ?? 0) - (b.position?.start.offset ?? 0),
      );
      const ours = edges.get(filePath) ?? [];
      compare(`${filePath}, number of links`, ours.length, frontmatterLinks.length + inBody.length);
      for (const [index, { link, original, position }] of [...frontmatterLinks, ...inBody].entries()) {
        const what = `${filePath}, ${original}`;
        const edge = ours[index];
        counts.links++;
        compare(`${what}, target`, edge && (/^!?\[\[/.test(original) ? edge.link : decodeURI(edge.link)), link);
        if (Object.hasOwn(resolveLinkToPath, link)) compare(`${what}, file`, edge?.to, resolveLinkToPath[link]);
        if (!position) continue;
        compare(`${what}, line`, edge?.line, position.start.line + 1);
        const found = occurrences.get(`${position.start.offset} ${filePath}`);
        // No method gives the offsets of a link in a comment.
        if (!found && edge?.text.includes("%%")) continue;
        counts["with offsets"]++;
        compare(`${what}, end and text`, [found?.end, found?.raw], [position.end.offset, original]);
      }
    }
    for (const path of new Set([...Object.keys(resolvedLinks), ...edges.keys()])) {
      const ours = edges.get(path) ?? [];
      counts["tallied files"]++;
      compare(`${path}, resolvedLinks`, tally(ours.flatMap(({ to }) => to ?? [])), resolvedLinks[path]);
      compare(
        `${path}, unresolvedLinks`,
        tally(ours.filter(({ to }) => !to).map(missingName)),
        unresolvedLinks[path] ?? {},
      );
    }
    return { counts, mismatches };
  },
};

/** Every link in a body, sure or doubtful, under its offset and path. */
async function readOccurrences(vault: Vault, edges: readonly Edge[]): Promise<Map<string, Occurrence>> {
  const occurrences = new Map<string, Occurrence>();
  for (const path of new Set(edges.map(({ from, to }) => to ?? from))) {
    const { matches, uncertain } = await vault.queryReferences({ target: { path }, uncertain: "all" });
    for (const found of [...matches, ...uncertain]) occurrences.set(`${found.start} ${found.source.path}`, found);
  }
  return occurrences;
}

const missingName = ({ link }: Edge): string => link.replace(/#.*/, "").replace(/\.md$/, "");

function tally(names: readonly string[]): Tally {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

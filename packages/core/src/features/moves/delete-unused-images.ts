import { Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { CatalogFile } from "../../catalog/catalog-file.ts";
import type { Problem, Snapshot } from "../../catalog/snapshot.ts";
import { firstFew } from "../../change/receipt.ts";
import type { Draft } from "../../engine/draft.ts";
import { scanNotes } from "../../facts/scan.ts";
import { decodePercents } from "../../formats/markdown/uncounted-links.ts";
import { openLinkGraph } from "../../graph/link-graph.ts";
import { foldLinkPath } from "../../graph/resolver.ts";
import { findUncountedUses, scanUncounted, UNCOUNTED } from "../../graph/uncounted-references.ts";
import { mimeTypeOf } from "../../path/mime-type.ts";
import { extensionOf, nameOf } from "../../path/names.ts";
import { hasBinaryExtension } from "../../path/text-policy.ts";

/** The images that nothing links to or shows, but that stay. */
export interface KeptImages {
  /** The first few, each with the reason. */
  readonly kept?: Problem[];
  readonly totalKept?: number;
  /** How many more would have gone, but for the limit on one change. */
  readonly remaining?: number;
}

/** Trashes the images in and below a folder that no file uses. One whose name stands in any text stays. */
export async function deleteUnusedImages(draft: Draft, directory: string): Promise<KeptImages> {
  const snapshot = await draft.snapshot(draft.call);
  const unused = await findUnusedImages(draft, snapshot, directory);
  const mentions = await findMentions(draft, snapshot, unused);
  const kept: Problem[] = [];
  let room: number = LIMITS.clearedImageBytes.value;
  let remaining = 0;
  const pacer = new Pacer(draft.call);
  for (const [done, { path, stat }] of unused.entries()) {
    if (pacer.due) await pacer.pause(done, unused.length);
    const mention = mentions.get(foldedName(path));
    const reason =
      (mention !== undefined && `Its name occurs in "${mention}".`) ||
      (draft.policy.isLocked(path) && "It is locked.") ||
      (stat.evicted && "It is not downloaded.");
    if (reason) kept.push({ path, reason });
    else if (room <= 0) remaining++;
    else {
      room -= stat.size;
      await draft.trash(path);
    }
  }
  return {
    ...(kept.length > 0 && { kept: firstFew(kept), totalKept: kept.length }),
    ...(remaining > 0 && { remaining }),
  };
}

/** Those that the audit reports. Refuses if a note was not seen, since it may use any of them. */
async function findUnusedImages(draft: Draft, snapshot: Snapshot, directory: string): Promise<CatalogFile[]> {
  const graph = await openLinkGraph(draft, snapshot, draft.call, [UNCOUNTED]);
  const scan = await scanUncounted(draft, snapshot, draft.call);
  const programs = new Set(snapshot.omissions.filter(({ isProgram }) => isProgram).map(({ path }) => path));
  const unseen = [...graph.scan.skipped, ...scan.skipped].find(({ path }) => !programs.has(path));
  if (unseen) {
    const message = `Nothing was deleted, since "${unseen.path}" was not read and may use any image. ${unseen.reason} Mend that, or delete images by their paths.`;
    throw new VaultError("input.invalid", message, { path: unseen.path });
  }
  const uses = await findUncountedUses(scan, graph.resolver, draft.call);
  return snapshot
    .select({ directory, recursive: true }, ["attachment"])
    .filter(({ path }) => mimeTypeOf(path).startsWith("image/"))
    .filter(({ path }) => graph.targetsLeadingTo(path).length === 0 && !uses.has(path));
}

const foldedName = (path: string): string => foldLinkPath(nameOf(path));

/** For each folded name of these images, a text file that holds it, such as a saved web page or a note's code. */
async function findMentions(
  draft: Draft,
  snapshot: Snapshot,
  images: readonly CatalogFile[],
): Promise<Map<string, string>> {
  const mentions = new Map<string, string>();
  if (images.length === 0) return mentions;
  const names = new Set(images.map(({ path }) => foldedName(path)));
  const lengths = new Set(Array.from(names, (name) => name.length));
  const endings = new RegExp(`\\.(?:${[...new Set(Array.from(names, extensionOf))].join("|")})(?![a-z\\d])`, "g");
  const kinds = ["note", "canvas", "base", "attachment"] as const;
  const accepts = ({ path }: CatalogFile) => !hasBinaryExtension(path);
  const scan = await scanNotes(draft, snapshot, { facts: [], kinds, accepts }, draft.call);
  await scan.forEachText(scan.notes, ({ path, text: written }) => {
    // Both forms are searched, since a name may itself hold what looks like an escape.
    for (const form of new Set([written, written.replace(/(?:%[\da-f]{2})+/gi, decodePercents)])) {
      const text = foldLinkPath(form);
      for (const { 0: ending, index } of text.matchAll(endings)) {
        const end = index + ending.length;
        for (const length of lengths) {
          const name = length <= end ? text.slice(end - length, end) : "";
          // "1.png" is not named by "figure1.png".
          if (!names.has(name) || /[a-z\d]/.test(text[end - length - 1] ?? "")) continue;
          // A drawing may hold its own name.
          if (name !== foldedName(path) && !mentions.has(name)) mentions.set(name, path);
        }
      }
    }
  });
  return mentions;
}

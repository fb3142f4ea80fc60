import { expectVaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import type { Note, NoteWithText } from "../../facts/note.ts";
import type { Scan } from "../../facts/scan.ts";
import type { NoteLink } from "../../formats/markdown/note-link.ts";
import type { LinkGraph } from "../../graph/link-graph.ts";
import { linksOf } from "../../graph/note-links.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import { followRelative, isRelative, nameKeyOf, resolverOf } from "../../graph/resolver.ts";
import { folderOf, isWithin, kindOf } from "../../path/names.ts";
import { LinkRepairs, type RepairReport, unlinkable } from "./link-repairs.ts";
import { queriesMentioning, type Renaming, settingsMentioning } from "./name-mentions.ts";
import { type LinkFormat, type MovedVault, planRetarget } from "./plan-retarget.ts";
import { repairUncountedLinks } from "./repair-uncounted-links.ts";

/** The new path of each moved file, under its old one. */
export type Moves = ReadonlyMap<string, string>;

/** What was known before the move. */
interface Before {
  readonly graph: LinkGraph;
  /** From `scanUncounted`. */
  readonly uncounted: Scan;
}

/** Makes every link that resolved before the draft's moves lead to the same file after them. */
export async function repairMovedLinks(
  draft: Draft,
  { graph, uncounted }: Before,
  renaming: Renaming,
  moves: Moves,
): Promise<RepairReport> {
  const resolver = await resolverOf(draft, await draft.snapshot(draft.call), draft.call);
  const newPathOf = (path: string) => moves.get(path) ?? path;
  const arrived = new Set(moves.values());
  const survives = (path: string) => (moves.has(path) ? kindOf(newPathOf(path)) === kindOf(path) : !arrived.has(path));
  const moved = { graph, resolver, newPathOf, survives, format: await readLinkFormat(draft) };
  const repairs = new LinkRepairs(draft);
  const atRisk = sourcesAtRisk(graph, moves).filter(({ path }) => survives(path));
  await graph.scan.forEachText(atRisk, (source) => {
    const adrift = linksOf(source).find((link) => isAdrift(link, source.path, moved, renaming));
    const reason = `It links to "${adrift?.target}", where no file is seen. From its new folder, that path means another place.`;
    if (adrift) repairs.skip({ path: newPathOf(source.path), reason });
    return repairSource(source, moved, repairs);
  });
  await repairUncountedLinks(draft, uncounted, moved, repairs);
  for (const problem of await settingsMentioning(draft, renaming)) repairs.skip(problem);
  const unread = new Map(graph.scan.skipped.map(({ path, reason }) => [newPathOf(path), reason]));
  for (const [path, reason] of unread) repairs.skip({ path, reason });
  for (const problem of await queriesMentioning(draft, uncounted, renaming, moved)) {
    if (!unread.has(problem.path)) repairs.skip(problem);
  }
  return repairs.report();
}

/** Only a link in a moved file, or one that ends in an old or a new name, can come to resolve differently. */
function sourcesAtRisk(graph: LinkGraph, moves: Moves): Note[] {
  const names = new Map([...moves].flat().map((path) => [nameKeyOf(path), path]));
  const naming = [...names.values()].flatMap((path) => graph.targetsNaming(path));
  return graph.sourcesOf([...naming, ...[...moves.keys()].map((path) => ({ path }))]);
}

/** An unresolved relative link that no longer points where it did. Its file may be hidden, or outside the vault. */
function isAdrift(link: NoteLink, source: string, { graph, newPathOf }: MovedVault, renaming: Renaming): boolean {
  if (!isRelative(link.target) || resolveLink(link, source, graph.resolver) !== undefined) return false;
  // Folders above the vault keep a path that leads out of it apart from one that stops at its root.
  const above = "above/".repeat(link.target.split("/").length);
  const placeFrom = (path: string) => followRelative(folderOf(above + path), link.target);
  const [before, oldFolder] = [placeFrom(source), above + renaming.oldPath];
  const hasMovedAlong = renaming.isFolder && isWithin(before, oldFolder);
  const wanted = hasMovedAlong ? above + renaming.newPath + before.slice(oldFolder.length) : before;
  return placeFrom(newPathOf(source)) !== wanted;
}

async function repairSource(source: NoteWithText, moved: MovedVault, repairs: LinkRepairs): Promise<void> {
  const { graph, resolver, newPathOf, format } = moved;
  const path = newPathOf(source.path);
  const fileOf = (link: NoteLink) => resolveLink(link, source.path, graph.resolver);
  const arrives = (old: NoteLink, now: NoteLink) => {
    const file = fileOf(old);
    return file === undefined || resolveLink(now, path, resolver) === newPathOf(file);
  };
  // A reference follows its definition, which is the one to rewrite.
  const astray = linksOf(source).filter((link) => link.syntax !== "reference" && !arrives(link, link));
  if (astray.length === 0 || !repairs.mayChange(path)) return;
  const splices = astray.map((link) => {
    const file = fileOf(link) as string;
    const retarget = { link, before: { source: source.path, file }, after: { source: path, file: newPathOf(file) } };
    const splice = planRetarget(source.text, retarget, resolver, format);
    if (!splice) throw unlinkable(path, link);
    return splice;
  });
  await repairs.rewrite(source, {
    path,
    splices,
    isSound: (old, now) => old.subpath === now.subpath && arrives(old, now),
  });
}

/** A broken settings file does not stop a move: every format gives links that work. */
export async function readLinkFormat(draft: Draft): Promise<LinkFormat> {
  try {
    const { newLinkFormat } = (await draft.settings.file("app.json")).values;
    return newLinkFormat === "relative" || newLinkFormat === "absolute" ? newLinkFormat : "shortest";
  } catch (error) {
    draft.warn({ code: "settings_ignored", message: expectVaultError(error).message });
    return "shortest";
  }
}

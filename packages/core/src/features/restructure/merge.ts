import type { Span } from "../../base/span.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Warning } from "../../change/plan.ts";
import { firstFew } from "../../change/receipt.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES, STRUCTURE } from "../../facts/note-facts.ts";
import { ClosingBlocks } from "../../formats/markdown/closing-blocks.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";
import { atxHeading } from "../../formats/markdown/heading-levels.ts";
import { lineStartAt, withoutGaps } from "../../formats/markdown/line-bounds.ts";
import { lineEndingOf, withLf, withLineEnding } from "../../formats/markdown/lines.ts";
import type { Heading } from "../../formats/markdown/note-structure.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { invalidInstruction } from "../../formats/markdown/target.ts";
import { brokenFrontmatter } from "../../formats/yaml/parse-frontmatter.ts";
import type { Property } from "../../formats/yaml/splice/members.ts";
import { linksOf } from "../../graph/note-links.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import type { Resolver } from "../../graph/resolver.ts";
import { foldName, stemOf } from "../../path/names.ts";
import type { RepairReport } from "../moves/index.ts";
import { warnOfWidenedEmbeds } from "./changed-embeds.ts";
import { Composition } from "./composition.ts";
import { joinProperties } from "./join-properties.ts";
import { keepBlocksApart, keepHeadingsApart, keepLabelsApart } from "./keep-apart.ts";
import { type Copy, matchCopy, withTwins } from "./match-copy.ts";
import { parseNote, readNote } from "./open-note.ts";
import { planPlacement } from "./place-in-note.ts";
import { checkIsNoDrawing, warnOfProseOnBoard } from "./plugin-notes.ts";
import { currentResolver, Rearranger, readVaultBefore } from "./rearranger.ts";
import { Relocation } from "./relocation.ts";
import { warnOfMovedQueries } from "./stale-queries.ts";
import { holding, traceComposition } from "./trace-composition.ts";

export interface MergeRequest {
  /** The note that is added to the other, and then trashed. */
  readonly path: string;
  readonly into: string;
  /** The heading of `into` that the text goes under, or a path of headings. One that is missing is added at the end. */
  readonly heading?: string | readonly string[];
  /** The version of `path`. */
  readonly ifMatch?: string;
}

export interface Merged extends RepairReport {
  readonly into: string;
  readonly trashPath: string;
}

export async function merge(draft: Draft, request: MergeRequest): Promise<Merged> {
  const [addedFile, intoFile] = [await readNote(draft, request.path), await readNote(draft, request.into)];
  const [from, to] = [addedFile.path, intoFile.path];
  if (from === to) throw new VaultError("input.invalid", `"${to}" cannot be merged into itself. Name two notes.`);
  await draft.checkVersion(from, request.ifMatch, "optional");
  const into = await parseNote(draft, intoFile);
  const ending = lineEndingOf(into.text);
  const added = await parseNote(draft, { ...addedFile, text: withLineEnding(withLf(addedFile.text), ending) });
  for (const note of [added, into]) checkCanMerge(note);

  const body = bodyToAdd(draft, added, into);
  const before = await readVaultBefore(draft);
  const { resolver } = before.graph;
  const copy = request.heading === undefined ? matchCopy(added, body, into, resolver) : undefined;
  const { composition, suffixes, headingAt, sharesPlace } = copy
    ? composeCopies(added, into, copy)
    : composeMerged(added, body, into, request.heading);
  const merged = traceComposition(composition, await parseNote(draft, { ...intoFile, text: composition.text }));
  const entrance = headingAt === undefined ? undefined : findEntrance(merged.note, headingAt);

  const trashPath = await draft.trash(from);
  const relocations = new Map([
    [to, new Relocation(into, [merged])],
    [from, new Relocation(added, [copy ? withTwins(merged, copy, added, into) : merged], { entrance, suffixes })],
  ]);
  const transfer = { from, to, isMerge: true, relocations, resolver: await currentResolver(draft) };
  const rearranger = new Rearranger(draft, before, transfer);
  const frontmatter = await parseNote(draft, { ...intoFile, text: added.text.slice(0, bodyStart(added.text)) });
  const { text, dropped, losesComments } = joinProperties(
    await rearranger.relink(merged.note, (index) => merged.origins[index]),
    await rearranger.relink(frontmatter, () => from),
    foldName(stemOf(from)) === foldName(stemOf(to)) ? undefined : stemOf(from),
  );
  await draft.writeText(to, text);
  if (dropped.length > 0) draft.warn(droppedProperties(from, to, dropped));
  if (losesComments) {
    draft.warn({ code: "comments_dropped", message: `The comments among the properties of "${from}" were not taken.` });
  }
  if (embedsWhole(added, to, resolver) || (!entrance && embedsWhole(into, from, resolver))) {
    const message = `One of the two notes embedded the other, so "${to}" now embeds itself. Remove that embed.`;
    draft.warn({ code: "embeds_itself", message });
  }
  if (copy) draft.warn(joinedCopy(from, to, copy));
  else warnOfRepeatedText(draft, added, body, into);
  if (!copy && into.get(STRUCTURE).sections.length > 0) {
    warnOfWidenedEmbeds(draft, before.graph, from, to, !sharesPlace);
  }
  warnOfProseOnBoard(draft, added, into);
  warnOfMovedQueries(draft, added, body, to);
  return { into: to, trashPath, ...(await rearranger.repairVault()) };
}

const embedsWhole = (note: NoteWithText, file: string, resolver: Resolver): boolean =>
  linksOf(note).some((link) => link.embed && link.subpath === "" && resolveLink(link, note.path, resolver) === file);

function checkCanMerge(note: NoteWithText): void {
  checkIsNoDrawing(note);
  const { error } = note.get(PROPERTIES);
  if (!error) return;
  const { code, message, details } = brokenFrontmatter(error);
  throw new VaultError(code, `In "${note.path}": ${message}`, { ...details, path: note.path });
}

/** A board has one block of settings, so that of `into` stands for both. */
function bodyToAdd(draft: Draft, added: NoteWithText, into: NoteWithText): Span {
  const [own, other] = [added, into].map((note) => {
    const last = note.get(STRUCTURE).sections.at(-1);
    const isData = last && new ClosingBlocks(note.text, note.get(STRUCTURE)).isPluginData(last);
    return isData ? { start: last.start, source: note.text.slice(last.start, last.end) } : undefined;
  });
  if (own && other && own.source !== other.source) {
    const message = `"${into.path}" keeps its own board settings. Those of "${added.path}" differ, and were not taken.`;
    draft.warn({ code: "settings_dropped", message });
  }
  const end = own && other ? lineStartAt(added.text, own.start) : added.text.length;
  return withoutGaps(added.text, { start: bodyStart(added.text), end });
}

function composeMerged(added: NoteWithText, body: Span, into: NoteWithText, heading: MergeRequest["heading"]) {
  const { at, existing, created, splices } = planPlacement(added, into, heading);
  const labels = keepLabelsApart(added, into);
  const renames = [
    ...labels.splices,
    ...keepHeadingsApart(added, into, created?.label),
    ...keepBlocksApart(added, into),
  ];
  const composition = new Composition(lineEndingOf(into.text));
  const split = created || body.end > body.start ? at : into.text.length;
  composition.open(into, split);
  const createdAt = created && composition.write("heading", atxHeading(created.level, created.label));
  composition.copy(
    added,
    body,
    [...splices, ...renames].filter(({ end }) => end <= body.end),
  );
  composition.copy(into, { start: split, end: into.text.length });
  const headingAt = existing ? composition.offsetOf(existing.note, existing.heading.start) : createdAt;
  return { composition, suffixes: labels.suffixes, headingAt, sharesPlace: !created && existing?.note !== added };
}

function composeCopies(added: NoteWithText, into: NoteWithText, { additions, twinOf }: Copy) {
  const labels = keepLabelsApart(added, into, (offset) => twinOf(offset) !== undefined);
  const renames = [...labels.splices, ...keepHeadingsApart(added, into), ...keepBlocksApart(added, into)];
  renames.sort((a, b) => a.start - b.start);
  const composition = new Composition(lineEndingOf(into.text), { joinsLists: true });
  composition.open(into, additions[0]?.at ?? into.text.length);
  for (const [index, { start, end, at }] of additions.entries()) {
    // A suffix may go at the very end of a note.
    composition.copy(
      added,
      { start, end },
      startingIn(renames, { start, end: end + Number(end === added.text.length) }),
    );
    composition.copy(into, { start: at, end: additions[index + 1]?.at ?? into.text.length });
  }
  return { composition, suffixes: labels.suffixes, headingAt: undefined, sharesPlace: true };
}

function joinedCopy(from: string, to: string, { additions: { length } }: Copy): Warning {
  const message =
    length === 0
      ? `"${to}" held all the text of "${from}" already, so none was added.`
      : `"${from}" was mostly a copy of "${to}", so only what differs was added, in ${length} ${length === 1 ? "place" : "places"}. A block that was edited now stands there in both versions: read the note and keep one.`;
  return { code: "copy_joined", message: `${message} To add all of it instead, undo this and give a heading.` };
}

function findEntrance(note: NoteWithText, offset: number): Heading {
  const heading = holding(note.get(STRUCTURE).headings, offset);
  if (heading) return heading;
  throw invalidInstruction(
    `"${note.path}" leaves a block open at its end, which would hide the heading. Close it first.`,
  );
}

/** Warns if lines that both notes hold make up over half of the added text. */
function warnOfRepeatedText(draft: Draft, added: NoteWithText, body: Span, into: NoteWithText): void {
  const linesOf = (text: string) => text.split("\n").map((line) => line.trim());
  const lengthOf = (lines: readonly string[]) => lines.reduce((sum, line) => sum + line.length, 0);
  const [lines, held] = [linesOf(added.text.slice(body.start, body.end)), new Set(linesOf(into.text))];
  if (2 * lengthOf(lines.filter((line) => held.has(line))) <= lengthOf(lines)) return;
  const message = `"${into.path}" held most of the text of "${added.path}" already, and now has it twice. To avoid that, cut "${added.path}" down to what is new before the merge.`;
  draft.warn({ code: "repeated_text", message });
}

const SHOWN_VALUE = 80;

function droppedProperties(from: string, to: string, dropped: readonly Property[]): Warning {
  const brief = (text: string) => (text.length > SHOWN_VALUE ? `${text.slice(0, SHOWN_VALUE).toWellFormed()}…` : text);
  const pairs = firstFew(
    dropped.map(({ name, value }) => `${brief(name)}: ${brief(JSON.stringify(value))}`),
    600,
  );
  const names = firstFew(
    dropped.slice(pairs.length).map(({ name }) => brief(name)),
    300,
  );
  const more = dropped.length - pairs.length - names.length;
  const listed = [...pairs, ...names, ...(more > 0 ? [`and ${more} more`] : [])].join("; ");
  const message = `"${to}" keeps its own properties, and did not take these of "${from}": ${listed}. The trashed note still has them.`;
  return { code: "properties_dropped", message };
}

import { checkChoice } from "../../base/check-request.ts";
import type { Span } from "../../base/span.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { ClosingBlocks } from "../../formats/markdown/closing-blocks.ts";
import { keepingCr, lineEndingOf } from "../../formats/markdown/lines.ts";
import { toNoteLink } from "../../formats/markdown/note-link.ts";
import type { Link } from "../../formats/markdown/note-structure.ts";
import { outlineOf } from "../../formats/markdown/outline.ts";
import { resolveSection } from "../../formats/markdown/resolve-address.ts";
import { parseLink } from "../../formats/markdown/structure/link-syntax.ts";
import { invalidInstruction } from "../../formats/markdown/target.ts";
import type { Resolver } from "../../graph/resolver.ts";
import { kindOf, stemOf } from "../../path/names.ts";
import { type LinkFormat, planRetarget, type RepairReport, spliceLinks } from "../moves/index.ts";
import { warnOfShortenedEmbeds } from "./changed-embeds.ts";
import { Composition } from "./composition.ts";
import { type DividedDefinitions, divideDefinitions } from "./divide-definitions.ts";
import { parseNote, readNote } from "./open-note.ts";
import { checkHoldsNoDrawing, warnOfLinkOnBoard } from "./plugin-notes.ts";
import { currentResolver, Rearranger, readVaultBefore } from "./rearranger.ts";
import { Relocation } from "./relocation.ts";
import { warnOfMovedQueries } from "./stale-queries.ts";
import { traceComposition } from "./trace-composition.ts";

const LEAVINGS = ["link", "embed", "nothing"] as const;

export interface ExtractRequest {
  readonly path: string;
  /** The version that a read gave. */
  readonly ifMatch?: string;
  /** The section's heading: its text, or a path of headings that ends in it. */
  readonly target: string | readonly string[];
  /** The path of the new note. */
  readonly destination: string;
  /** What takes the section's place: a link by default. */
  readonly leave?: "link" | "embed" | "nothing";
}

export interface Extracted extends RepairReport {
  readonly newPath: string;
}

export async function extract(draft: Draft, request: ExtractRequest): Promise<Extracted> {
  const { leave = "link" } = request;
  checkChoice("leave", leave, LEAVINGS);
  const file = await readNote(draft, request.path);
  await draft.checkVersion(file.path, request.ifMatch, "edit");
  await checkDestination(draft, request.destination);
  const old = await parseNote(draft, file);
  const section = findSectionToMove(old, request.target);
  const definitions = divideDefinitions(old, section);
  const before = await readVaultBefore(draft);

  const taken = composeNewNote(old, section, definitions);
  const newPath = await draft.writeText(request.destination, keepingCr(file.text, taken.text));
  const resolver = await currentResolver(draft);
  const link = leave === "nothing" ? undefined : await spellLink(draft, file.path, newPath, resolver, before.format);
  const left = composeRest(old, section, definitions, link && (leave === "embed" ? `!${link}` : link));

  const rest = traceComposition(left, await parseNote(draft, { ...file, text: left.text }));
  const made = traceComposition(taken, await parseNote(draft, { ...file, path: newPath, text: taken.text }));
  const relocations = new Map([[file.path, new Relocation(old, [rest, made])]]);
  const transfer = { from: file.path, to: newPath, isMerge: false, relocations, resolver };
  const rearranger = new Rearranger(draft, before, transfer);
  for (const { note, origins } of [rest, made]) {
    await draft.writeText(note.path, await rearranger.relink(note, (index) => origins[index]));
  }
  if (leave !== "embed") warnOfShortenedEmbeds(draft, before.graph, old, section);
  if (link) warnOfLinkOnBoard(draft, old);
  warnOfMovedQueries(draft, old, section, newPath);
  return { newPath, ...(await rearranger.repairVault()) };
}

async function checkDestination(draft: Draft, destination: string): Promise<void> {
  const { path, stat } = await draft.files.locate(draft.policy.checkChange(destination));
  if (kindOf(path) !== "note") {
    const message = 'Give destination as the whole path of the new note, ending in ".md".';
    throw new VaultError("input.invalid", message, { argument: "destination" });
  }
  if (stat) {
    const message = `"${path}" exists already. Choose another path. To add the section to that note, extract it and then merge the two.`;
    throw new VaultError("vault_mutation.destination_exists", message, { path });
  }
}

/** The heading and all below it, but for the blocks that close the note or that other sections use. */
function findSectionToMove(note: NoteWithText, target: ExtractRequest["target"]): Span {
  const structure = note.get(STRUCTURE);
  const owner = resolveSection(outlineOf(structure.headings), target);
  if (!owner) throw invalidInstruction("Name a heading in target. To give a whole note another path, move it.");
  const { start, body } = new ClosingBlocks(note.text, structure).contentOf(owner);
  const section = { start, end: body.end };
  checkHoldsNoDrawing(note, section);
  return section;
}

function composeNewNote(old: NoteWithText, section: Span, { carried, isOverruled }: DividedDefinitions): Composition {
  const composition = new Composition(lineEndingOf(old.text));
  if (!isOverruled) composition.copy(old, section);
  for (const lines of carried) composition.copy(old, lines, lines.splices);
  if (isOverruled) composition.copy(old, section);
  composition.endLine();
  return composition;
}

function composeRest(old: NoteWithText, section: Span, definitions: DividedDefinitions, link?: string): Composition {
  const composition = new Composition(lineEndingOf(old.text));
  const cuts = [section, ...definitions.removed].sort((a, b) => a.start - b.start);
  composition.open(old, (cuts[0] as Span).start);
  for (const [index, cut] of cuts.entries()) {
    if (cut === section) {
      if (link) composition.write("paragraph", link);
      for (const lines of definitions.leftBehind) composition.copy(old, lines, lines.splices);
    }
    composition.copy(old, { start: cut.end, end: cuts[index + 1]?.start ?? old.text.length });
  }
  return composition;
}

/** A link in the vault's own style, or in the other syntax if only that can hold the name. */
async function spellLink(draft: Draft, source: string, file: string, resolver: Resolver, format: LinkFormat) {
  const settings = await draft.settings.file("app.json").catch((error) => void expectVaultError(error));
  const models = ["[[x]]", `[${stemOf(file).replace(/[\\[\]`$%<*_]/g, "\\$&")}](x.md)`];
  for (const model of settings?.values.useMarkdownLinks === true ? models.reverse() : models) {
    const link = toNoteLink(parseLink(model) as Link, "body");
    const retarget = { link, before: { source, file: "x.md" }, after: { source, file } };
    const splice = planRetarget(model, retarget, resolver, format);
    if (splice) return spliceLinks(model, [splice]);
  }
  const message = `No link can lead to "${file}". Choose a name without #.`;
  throw new VaultError("vault_mutation.unlinkable", message, { path: source, link: file });
}

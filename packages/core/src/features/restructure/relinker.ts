import { Pacer } from "../../base/call.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import type { Note, NoteWithText } from "../../facts/note.ts";
import { ANCHORS } from "../../facts/note-facts.ts";
import { foldHeading } from "../../graph/anchors.ts";
import type { LinkGraph } from "../../graph/link-graph.ts";
import { writtenTarget } from "../../graph/link-places.ts";
import { LINKS } from "../../graph/note-links.ts";
import { foldLinkPath, followRelative, isRelative, type Resolver } from "../../graph/resolver.ts";
import { UNCOUNTED, uncountedLinksOf } from "../../graph/uncounted-references.ts";
import { folderOf, nameOf } from "../../path/names.ts";
import {
  type LinkFormat,
  type LinkRepairs,
  LinkSpelling,
  type LinkSplice,
  leftAsItWas,
  mayBeOnlyWords,
  planRetarget,
  spellPath,
  spliceLinks,
} from "../moves/index.ts";
import { type HeldLink, heldLinksOf, resolveHeld } from "./held-links.ts";
import { type Goal, type Place, Relocation } from "./relocation.ts";

/** A vault in which text has gone from note to note. */
export interface Rearrangement {
  /** From before, with the uncounted references of its sources. */
  readonly graph: LinkGraph;
  /** From afterwards. */
  readonly resolver: Resolver;
  /** Under the old path of each note whose text has moved or whose anchors have changed. */
  readonly relocations: ReadonlyMap<string, Relocation>;
  readonly format: LinkFormat;
}

interface Relinked {
  readonly text: string;
  readonly links: number;
}

/** Makes links lead to the text that they led to before a rearrangement. */
export class Relinker {
  /** The notes in which that changed a heading, since the heading holds a link. The links to them are yet to follow. */
  readonly reheaded = new Map<string, Relocation>();
  readonly #draft: Draft;
  readonly #change: Rearrangement;
  readonly #repairs: LinkRepairs;

  constructor(draft: Draft, change: Rearrangement, repairs: LinkRepairs) {
    this.#draft = draft;
    this.#change = change;
    this.#repairs = repairs;
  }

  /** Repairs every file but those in `except`. Only a link that ends in the name of one of `paths` can have gone astray. */
  async repairSources(paths: readonly string[], except: readonly string[] = []): Promise<void> {
    const { graph } = this.#change;
    const pacer = new Pacer(this.#draft.call);
    const uncounted: Note[] = [];
    for (const note of graph.scan.notes) {
      if (pacer.due) await pacer.pause();
      if (uncountedLinksOf(note).some((link) => this.#isAstray(link, note.path))) uncounted.push(note);
    }
    const sources = graph.sourcesOf([...paths.flatMap((path) => graph.targetsNaming(path)), ...uncounted]);
    await graph.scan.forEachText(
      sources.filter(({ path }) => !except.includes(path)),
      async (source) => {
        const { path } = source;
        if (!heldLinksOf(source).some((link) => this.#isAstray(link, path)) || !this.#repairs.mayChange(path)) return;
        const { text, links } = await this.relink(source, () => path);
        if (links > 0 && !(await this.#repairs.write(path, text, links))) this.reheaded.delete(path);
      },
    );
  }

  /** A file's text with its links repaired, and read again to be sure. `originOf` gives the path that a link was written at. */
  async relink(note: NoteWithText, originOf: (index: number) => string | undefined): Promise<Relinked> {
    const { path, stat } = note;
    const links = heldLinksOf(note);
    const pacer = new Pacer(this.#draft.call);
    const splices: LinkSplice[] = [];
    const goals = new Map<HeldLink, Goal>();
    const rebased = new Map<HeldLink, string>();
    let repaired = 0;
    for (const [index, link] of links.entries()) {
      if (pacer.due) await pacer.pause();
      const origin = originOf(index);
      const goal = origin === undefined ? undefined : this.#goalOf(link, origin);
      if (origin === undefined) continue;
      if (!goal) {
        // Its file may be hidden, outside the vault or yet to be made.
        const target = "form" in link ? undefined : rebase(link.target, folderOf(origin), folderOf(path));
        if (target === undefined) continue;
        rebased.set(link, target);
        if (link.syntax === "reference") continue;
        const splice = new LinkSpelling(link, note.text).withTarget(target);
        if (!splice) throw unlinkable(path, link, undefined);
        splices.push(splice);
        repaired++;
        continue;
      }
      goals.set(link, goal);
      // A reference follows its definition, which is the one to rewrite.
      if (link.syntax === "reference" || (this.#isAt(goal, link, path) && !this.#leavesItsFolder(link, origin, path)))
        continue;
      const planned = this.#planRepair(note, link, origin, goal);
      if (planned) {
        splices.push(...planned);
        repaired += Number(planned.length > 0);
      } else if ("form" in link) {
        goals.delete(link);
        this.#repairs.skip(leftAsItWas(path, link));
      } else throw unlinkable(path, link, goal);
    }
    const text = spliceLinks(note.text, splices);
    const after = repaired > 0 ? await this.#draft.facts.noteFrom({ path, stat, text }, [LINKS, UNCOUNTED]) : note;
    const linksAfter = heldLinksOf(after);
    const isSpoiled = (old: HeldLink, now: HeldLink | undefined): boolean => {
      const goal = goals.get(old);
      if (!now || now.inComment !== old.inComment) return true;
      if (rebased.has(old)) return now.target !== rebased.get(old);
      return goal
        ? !this.#leadsTo(goal.file, now, path) || !goal.subpaths.includes(now.subpath)
        : now.href !== old.href;
    };
    const spoiled = links.find((old, index) => isSpoiled(old, linksAfter[index])) ?? linksAfter[links.length];
    if (spoiled) throw unlinkable(path, spoiled, goals.get(spoiled));
    if (repaired > 0) this.#noteHeadings(note, after);
    return { text, links: repaired };
  }

  #goalOf(link: HeldLink, origin: string): Goal | undefined {
    const file = resolveHeld(link, origin, this.#change.graph.resolver);
    if (file === undefined) return undefined;
    const relocation = this.#change.relocations.get(file);
    return relocation ? relocation.goalOf(link) : { file, subpaths: [link.subpath] };
  }

  #isAstray(link: HeldLink, source: string): boolean {
    const goal = this.#goalOf(link, source);
    return goal !== undefined && !this.#isAt(goal, link, source);
  }

  #isAt({ file, subpaths }: Goal, link: HeldLink, source: string): boolean {
    return link.subpath === subpaths[0] && this.#leadsTo(file, link, source);
  }

  #leadsTo(file: string, link: HeldLink, source: string): boolean {
    return resolveHeld(link, source, this.#change.resolver) === file;
  }

  /** Obsidian may still find the file by the end of a relative path that has become wrong, but no other program does. */
  #leavesItsFolder(link: HeldLink, origin: string, path: string): boolean {
    const { target } = link;
    const [from, to] = [folderOf(origin), folderOf(path)];
    if (isRelative(target)) return followRelative(from, target) !== followRelative(to, target);
    // In that format, Obsidian writes a relative path without "./".
    if (this.#change.format !== "relative" || from === to || "form" in link || /^(?:\/|$)/.test(target)) return false;
    const file = resolveHeld(link, origin, this.#change.graph.resolver) ?? "";
    return foldLinkPath(folderOf(followRelative(from, target))) === foldLinkPath(folderOf(file));
  }

  /** Undefined when the link's syntax cannot express the goal. */
  #planRepair({ path, text }: NoteWithText, link: HeldLink, origin: string, goal: Goal): LinkSplice[] | undefined {
    const { graph, resolver, format } = this.#change;
    const spelling = new LinkSpelling(link, text);
    const subpath = goal.subpaths.find((candidate) => candidate === link.subpath || spelling.withSubpath(candidate));
    if (subpath === undefined) return undefined;
    const splices = subpath === link.subpath ? [] : [spelling.withSubpath(subpath) as LinkSplice];
    if (this.#leadsTo(goal.file, link, path) && !this.#leavesItsFolder(link, origin, path)) return splices;

    const file = resolveHeld(link, origin, graph.resolver) as string;
    const asPath = "form" in link && link.form !== "admonition" ? link : undefined;
    if (asPath && mayBeOnlyWords(asPath, file)) return undefined;
    // A Markdown link that had no target gets one with its extension, as Obsidian writes it.
    const styled = link.target === "" && link.syntax !== "wikilink" ? { ...link, target: nameOf(file) } : link;
    const retarget = { link: styled, before: { source: origin, file }, after: { source: path, file: goal.file } };
    const spell = (target: string) => (asPath ? spellPath(asPath, target, text) : spelling.withTarget(target));
    const splice = planRetarget(text, retarget, resolver, format, spell);
    return splice && [splice, ...splices];
  }

  #noteHeadings(before: NoteWithText, after: NoteWithText): void {
    const now = after.get(ANCHORS);
    if (!now.headings.some(({ text }) => /[[<]/.test(text))) return;
    const old = before.get(ANCHORS);
    if (old.headings.every(({ text }, at) => foldHeading(text) === foldHeading(now.headings[at]?.text ?? ""))) return;
    const places = [...now.headings, ...now.blocks];
    const successors = new Map([...old.headings, ...old.blocks].map((place, at) => [place, places[at] as Place]));
    this.reheaded.set(before.path, new Relocation(before, [{ note: after, successors }]));
  }
}

/** A relative path as it reads from another folder, even if it leads out of the vault. Undefined if it needs no change. */
function rebase(target: string, from: string, to: string): string | undefined {
  if (!isRelative(target) || from === to) return undefined;
  const stepsOf = (path: string) => path.split("/").filter((step) => step !== "" && step !== ".");
  const [whole, folder] = [stepsOf(from), stepsOf(to)];
  for (const step of stepsOf(target)) {
    if (step === ".." && (whole.at(-1) ?? "..") !== "..") whole.pop();
    else whole.push(step);
  }
  let shared = 0;
  while (shared < whole.length - 1 && whole[shared] === folder[shared]) shared++;
  const tail = target.endsWith("/") ? [""] : [];
  const path = "../".repeat(folder.length - shared) + [...whole.slice(shared), ...tail].join("/");
  const rebased = isRelative(path) ? path : `./${path}`;
  return rebased === target ? undefined : rebased;
}

function unlinkable(path: string, link: HeldLink, goal: Goal | undefined): VaultError {
  const advice =
    goal?.subpaths.length === 0
      ? "No link could tell its heading or block from a namesake. Rename one of them first."
      : "Choose a name without # | [[ ]] ` $ or %%.";
  const message = `The link to "${writtenTarget(link)}" in "${path}" cannot be written so that it reaches the same text. ${advice}`;
  return new VaultError("vault_mutation.unlinkable", message, { path, link: writtenTarget(link) });
}

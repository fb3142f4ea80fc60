import { groupBy } from "../../base/group-by.ts";
import type { Splice } from "../../base/span.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { trimmedEnd } from "../../formats/markdown/line-bounds.ts";
import type { Heading } from "../../formats/markdown/note-structure.ts";
import { foldHeading } from "../../graph/anchors.ts";
import { stemOf } from "../../path/names.ts";
import { definitionIn, findLabels, type LabelMark } from "./labels.ts";

// Each function gives insertions into `added`, so that no name in it is one that `into` has. Names that were equal
// within `added` stay equal, so its links keep their meaning.

const insert = (at: number, text: string): Splice => ({ start: at, end: at, text });

/** Hands out a suffix for each folded name, with which it is no name that is taken. */
class Suffixes {
  readonly given = new Map<string, string>();
  readonly #taken: Set<string>;
  readonly #fold: (name: string) => string;

  constructor(taken: readonly string[], fold = (name: string) => name) {
    this.#taken = new Set(taken);
    this.#fold = fold;
  }

  of(name: string, spell = (number: number) => `-${number + 1}`): string {
    const known = this.given.get(name);
    if (known !== undefined) return known;
    let number = 1;
    while (this.#taken.has(this.#fold(name + spell(number)))) number++;
    this.#taken.add(this.#fold(name + spell(number)));
    this.given.set(name, spell(number));
    return spell(number);
  }
}

/** `^a` becomes `^a-2`. */
export function keepBlocksApart(added: NoteWithText, into: NoteWithText): Splice[] {
  const idsOf = (note: NoteWithText) => note.get(STRUCTURE).blocks.map(({ id }) => id.toLowerCase());
  const held = new Set(idsOf(into));
  const suffixes = new Suffixes([...held, ...idsOf(added)]);
  const colliding = added.get(STRUCTURE).blocks.filter(({ id }) => held.has(id.toLowerCase()));
  return colliding.map(({ id, marker }) => insert(marker.end, suffixes.of(id.toLowerCase())));
}

/** `Care` becomes `Care (Paddle)`, after the note that it is from, or `Care (2)` where that name says nothing. */
export function keepHeadingsApart(added: NoteWithText, into: NoteWithText, newHeading?: string): Splice[] {
  const namesOf = (note: NoteWithText) => note.get(STRUCTURE).headings.map(({ text }) => foldHeading(text));
  const held = new Set([...namesOf(into), foldHeading(newHeading ?? "")]);
  const suffixes = new Suffixes([...held, ...namesOf(added)], foldHeading);
  const { headings, blocks } = added.get(STRUCTURE);
  const markers = new Map(blocks.map(({ marker }) => [marker.end, marker]));
  const title = stemOf(added.path)
    .replace(/[\s#^|[\]\\`$%<>*:=~]+/g, " ")
    .trim();
  // A heading's block id has to stay last.
  const endOfWords = ({ label }: Heading) =>
    trimmedEnd(added.text, label.start, markers.get(label.end)?.start ?? label.end);
  return headings.flatMap((heading) => {
    const name = foldHeading(heading.text);
    if (name === "" || !held.has(name)) return [];
    const isTelling = !["", name, foldHeading(stemOf(into.path))].includes(foldHeading(title));
    const spell = (number: number) => (isTelling ? ` (${title}${number > 1 ? ` ${number}` : ""})` : ` (${number + 1})`);
    return insert(endOfWords(heading), suffixes.of(name, spell));
  });
}

/**
 * `[^1]` becomes `[^1-2]`, and `[site]` becomes `[site][site-2]`. Text in brackets that nothing defined is escaped if
 * `into` defines it, so that it does not become a link. A definition that `isLeftOut` is one with that of `into`.
 */
export function keepLabelsApart(added: NoteWithText, into: NoteWithText, isLeftOut = (_offset: number) => false) {
  const [own, held] = [added, into].map((note) => groupBy(findLabels(note), ({ label }) => label)) as [Labels, Labels];
  const suffixes = new Suffixes([...own.keys(), ...held.keys()]);
  const splices = [...own].flatMap(([label, marks]) => {
    const others = held.get(label);
    const [mine, theirs] = [definitionIn(added, marks), definitionIn(into, others ?? [])];
    if (!others || (mine === undefined && theirs === undefined)) return [];
    if (mine === theirs && marks.some(({ form, start }) => form === "definition" && isLeftOut(start))) return [];
    if (mine === theirs && !label.startsWith("^") && /\]:\s*<?[a-z][a-z\d+.-]*:/i.test(mine ?? "")) return [];
    if (mine === undefined && !label.startsWith("^")) return marks.map(({ start }) => insert(start, "\\"));
    return marks.map((mark) => relabel(added.text, mark, suffixes.of(label)));
  });
  return { splices, suffixes: suffixes.given };
}

type Labels = Map<string, LabelMark[]>;

function relabel(text: string, { start, end, form }: LabelMark, suffix: string): Splice {
  const wordsEnd = trimmedEnd(text, start + 1, end - 1);
  if (form !== "collapsed" && form !== "shortcut") return insert(wordsEnd, suffix);
  const label = text.slice(start + 1, wordsEnd).replace(/\s+/g, " ") + suffix;
  return form === "collapsed" ? insert(end + 1, label) : insert(end, `[${label}]`);
}

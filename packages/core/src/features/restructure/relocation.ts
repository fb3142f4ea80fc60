import type { NoteWithText } from "../../facts/note.ts";
import { ANCHORS } from "../../facts/note-facts.ts";
import type { Block, Heading } from "../../formats/markdown/note-structure.ts";
import { type OutlineEntry, outlineOf } from "../../formats/markdown/outline.ts";
import { type Anchor, AnchorIndex, foldHeading, linkableHeading, parseAnchor } from "../../graph/anchors.ts";
import type { HeldLink } from "./held-links.ts";

export type Place = Heading | Block;

/** A note that holds some of an old note's text. */
export interface Home {
  readonly note: NoteWithText;
  /** Its headings and blocks, under those that they were. */
  readonly successors: ReadonlyMap<Place, Place>;
}

/** Where a link has to lead. */
export interface Goal {
  readonly file: string;
  /** Those that reach the right place, the best first. There may be none. */
  readonly subpaths: readonly string[];
}

interface Changes {
  /** The heading in the first home that stands for the whole old note. */
  readonly entrance?: Heading;
  /** What was added to the labels of footnotes, under the folded label with its `^`. */
  readonly suffixes?: ReadonlyMap<string, string>;
}

/** Says where the links into one note lead once its text has gone to its homes. Links to all of it go to the first. */
export class Relocation {
  readonly #path: string;
  readonly #old: Places;
  readonly #homes: readonly (Home & { readonly places: Places })[];
  readonly #changes: Changes;
  /** The new text of each heading, under its old folded text, where the two differ. */
  readonly #renamed = new Map<string, string>();
  readonly #goals = new Map<string, Goal | undefined>();

  constructor(old: NoteWithText, homes: readonly [Home, ...Home[]], changes: Changes = {}) {
    this.#path = old.path;
    this.#old = new Places(old);
    this.#homes = homes.map((home) => ({ ...home, places: new Places(home.note) }));
    this.#changes = changes;
    for (const heading of old.get(ANCHORS).headings) {
      const now = homes.map(({ successors }) => successors.get(heading)).find(Boolean) as Heading | undefined;
      const name = foldHeading(heading.text);
      if (now && foldHeading(now.text) !== name) this.#renamed.set(name, now.text);
    }
  }

  /** Undefined for a link within a note that reaches no anchor, which has nothing to keep. */
  goalOf(link: HeldLink): Goal | undefined {
    const { subpath } = link;
    // A property names a note, and not a place; a path has no room for a subpath.
    const takesSubpath =
      link.origin !== "property" && link.syntax !== "path" && !("form" in link && link.form === "html");
    if (!this.#goals.has(subpath)) this.#goals.set(subpath, this.#follow(subpath));
    const goal = subpath === "" && !takesSubpath ? undefined : this.#goals.get(subpath);
    if (goal || link.target === "") return goal;
    return { file: (this.#homes[0] as Home).note.path, subpaths: [subpath] };
  }

  #follow(subpath: string): Goal | undefined {
    const anchor = parseAnchor(subpath);
    const { entrance } = this.#changes;
    if (!anchor) {
      const home = this.#homes[0];
      const subpaths = entrance && home && subpath === "" ? home.places.subpathsTo(entrance, []) : [];
      return home && subpaths.length > 0 ? { file: home.note.path, subpaths: [...subpaths, ""] } : undefined;
    }
    if (anchor.kind === "footnote") return this.#followFootnote(subpath, anchor.id);
    const old = this.#old.find(anchor);
    for (const { note, successors, places } of this.#homes) {
      const now = old && successors.get(old);
      if (!now) continue;
      const written = anchor.kind === "heading" ? anchor.path : [];
      const steps = written.map((step) => this.#renamed.get(foldHeading(step)) ?? step);
      const own = places.find(anchor) === now ? [subpath] : [];
      // A path may still arrive by way of a namesake, but it would mislead.
      const isStale = own.length === 0 || steps.some((step, index) => step !== written[index]);
      const spelled = isStale ? places.subpathsTo(now, steps) : [];
      // One that used to mean another place in the same note comes last, since it looks like a link that was handed over.
      const wasTaken = (other: string) =>
        Number(note.path === this.#path && (this.#old.find(parseAnchor(other)) ?? old) !== old);
      return { file: note.path, subpaths: [...spelled.sort((a, b) => wasTaken(a) - wasTaken(b)), ...own] };
    }
    return undefined;
  }

  #followFootnote(subpath: string, id: string): Goal | undefined {
    if (!this.#old.footnotes.has(id.toLowerCase())) return undefined;
    const newId = id + (this.#changes.suffixes?.get(`^${id.toLowerCase()}`) ?? "");
    const home = this.#homes.find(({ places }) => places.footnotes.has(newId.toLowerCase()));
    return home && { file: home.note.path, subpaths: [subpath.replace(`[^${id}`, () => `[^${newId}`)] };
  }
}

/** The anchors of one text of a note. */
class Places {
  readonly footnotes: ReadonlySet<string>;
  readonly #index: AnchorIndex;
  readonly #outline: ReadonlyMap<Place, OutlineEntry>;

  constructor(note: NoteWithText) {
    const anchors = note.get(ANCHORS);
    this.footnotes = new Set(anchors.footnotes);
    this.#index = new AnchorIndex(anchors);
    this.#outline = new Map(outlineOf(anchors.headings).map((entry) => [entry.heading, entry]));
  }

  find(anchor: Anchor | undefined): Place | undefined {
    return anchor && this.#index.find(anchor)[0];
  }

  /** Tries the endings of a link's own steps, then the heading alone, then its path; each also without punctuation. */
  subpathsTo(place: Place, steps: readonly string[]): string[] {
    const whole: string[] = [];
    for (let entry = this.#outline.get(place); entry; entry = entry.parent) whole.unshift(entry.heading.text);
    const endings = (path: readonly string[]) => path.map((_, index) => path.slice(index));
    const paths = [...endings(steps), ...(steps.length === 0 ? [whole.slice(-1)] : []), ...endings(whole)];
    const spelled = [linkableHeading, foldHeading].flatMap((spell) => paths.map((path) => path.map(spell).join("#")));
    const subpaths = "id" in place ? [`#^${place.id}`] : spelled.map((path) => `#${path}`);
    return [...new Set(subpaths)].filter((subpath) => this.find(parseAnchor(subpath)) === place);
  }
}

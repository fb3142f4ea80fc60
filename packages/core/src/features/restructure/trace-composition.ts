import { firstIndexWhere } from "../../base/sorted.ts";
import type { Span } from "../../base/span.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { LineIndex } from "../../formats/markdown/lines.ts";
import type { Section } from "../../formats/markdown/note-structure.ts";
import type { Composition } from "./composition.ts";
import { type HeldLink, heldLinksOf } from "./held-links.ts";
import type { Home, Place } from "./relocation.ts";

/** A note that was put together, with where its anchors and links came from. */
export interface ComposedNote extends Home {
  /** For each of its held links, the path of the note that it was written in. Undefined for a new link. */
  readonly origins: readonly (string | undefined)[];
}

/** The item of a list in source order that holds an offset. */
export function holding<Item extends Span>(items: readonly Item[], offset: number): Item | undefined {
  const item = items[firstIndexWhere(items, ({ end }) => end > offset)];
  return item && item.start <= offset ? item : undefined;
}

const positionOf = (link: HeldLink): number => (link.host ?? link).start;
const keyOf = (link: HeldLink, position: number): string => `${position} ${"form" in link} ${link.syntax}`;

/**
 * Finds every copied block, anchor and link again in `note`, which is the composition's text, parsed. Text that reads
 * differently in its new place is refused.
 */
export function traceComposition(composition: Composition, note: NoteWithText): ComposedNote {
  const now = note.get(STRUCTURE);
  const links = heldLinksOf(note);
  const linkIndexes = new Map(links.map((link, index) => [keyOf(link, positionOf(link)), index]));
  const blocks = new Map(now.blocks.map((block) => [block.marker.start, block]));
  const origins = links.map((): string | undefined => undefined);
  const successors = new Map<Place, Place>();
  const taken = new Set<Section>();

  for (const from of composition.sources) {
    const old = from.get(STRUCTURE);
    const follow = <Found>(offset: number, find: (at: number) => Found | false | undefined): Found | undefined => {
      const at = composition.offsetOf(from, offset);
      const found = at === undefined ? undefined : find(at);
      if (at !== undefined && (found === undefined || found === false)) throw misread(from, offset, note.path);
      return found as Found | undefined;
    };
    for (const { kind, start } of old.sections) {
      follow(start, (at) => {
        const section = holding(now.sections, at);
        // Two lists that come to touch are one list, with the same items.
        return section?.kind === kind && (kind === "list" || !taken.has(section)) && taken.add(section);
      });
    }
    for (const place of [...old.headings, ...old.blocks]) {
      const successor =
        "id" in place
          ? follow<Place>(place.marker.start, (at) => blocks.get(at))
          : follow<Place>(place.start, (at) => holding(now.headings, at));
      if (successor) successors.set(place, successor);
    }
    for (const link of heldLinksOf(from)) {
      const index = follow(positionOf(link), (at) => {
        const found = linkIndexes.get(keyOf(link, at)) ?? -1;
        return links[found]?.href === link.href && links[found].inComment === link.inComment && found;
      });
      if (index !== undefined) origins[index] = from.path;
    }
  }
  return { note, successors, origins };
}

function misread({ path, text }: NoteWithText, offset: number, into: string): VaultError {
  const line = new LineIndex(text).lineAt(offset);
  const message =
    `Line ${line} of "${path}" would be read differently in its new place in "${into}". Look for what is left open ` +
    "above it there, such as $$ or an HTML tag, or for a label that is defined twice, and mend that first.";
  return new VaultError("vault_semantic.invalid_instruction", message, { path, line });
}

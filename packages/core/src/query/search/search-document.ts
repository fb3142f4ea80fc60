import type { CatalogFile } from "../../catalog/catalog-file.ts";
import type { Note } from "../../catalog/note.ts";
import { bodyStart } from "../../markdown/find-frontmatter.ts";
import { textStart } from "../../markdown/lines.ts";
import { propertyAliases } from "../../markdown/reserved-properties.ts";
import { nameOf, stemOf } from "../../path/names.ts";
import { Passage } from "./passage.ts";

/** Good enough for a ranking boost, and far cheaper than parsing every match. */
const HEADING_LINE = /^#{1,6}[ \t].*/gm;

/** One version of a file as search sees it. It keeps only small things; folded content is made for each use. */
export class SearchDocument {
  readonly path: string;
  readonly modified: number;
  /** Undefined for a file that is found by its name alone. */
  readonly note: Note | undefined;
  readonly text: string;
  /** The name, without the extension if it is a note's. */
  readonly title: Passage;
  /** The word index that holds this document, and its number there. */
  indexed: { readonly generation: number; readonly slot: number } | undefined;
  #headings: Passage | undefined;
  #properties: Passage | undefined;
  #aliases: readonly Passage[] | undefined;

  constructor({ path, stat }: Note | CatalogFile, note?: Note, text = note?.text ?? "") {
    this.path = path;
    this.modified = stat.modified;
    this.note = note;
    this.text = text;
    this.title = new Passage(note?.isMarkdown ? stemOf(path) : nameOf(path), "name");
  }

  content(): Passage {
    const start = textStart(this.text);
    return new Passage(this.text.slice(start), "prose", start);
  }

  get headings(): Passage {
    this.#headings ??= new Passage(
      this.text.slice(bodyStart(this.text)).match(HEADING_LINE)?.join("\n") ?? "",
      "prose",
    );
    return this.#headings;
  }

  /** The raw frontmatter, which tells whether parsing it for {@link aliases} can pay. */
  get properties(): Passage {
    this.#properties ??= new Passage(this.text.slice(0, bodyStart(this.text)), "name");
    return this.#properties;
  }

  get aliases(): readonly Passage[] {
    this.#aliases ??= propertyAliases(this.note?.frontmatter.values ?? {}).map((alias) => new Passage(alias, "name"));
    return this.#aliases;
  }
}

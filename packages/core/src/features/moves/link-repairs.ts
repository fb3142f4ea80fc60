import { type ErrorCode, expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { Problem } from "../../catalog/snapshot.ts";
import { firstFew } from "../../change/receipt.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import type { NoteLink } from "../../formats/markdown/note-link.ts";
import { writtenTarget } from "../../graph/link-places.ts";
import { LINKS, linksOf } from "../../graph/note-links.ts";
import { type LinkSplice, spliceLinks } from "./splice-links.ts";

export interface RepairReport {
  readonly linksUpdated: number;
  /** The files whose links or other mentions of an old name could not be seen or changed, as many as fit in a receipt. */
  readonly notUpdated: Problem[];
  /** Present when that list is cut. */
  readonly totalNotUpdated?: number;
}

interface Rewrite {
  /** Where the source is now. */
  readonly path: string;
  readonly splices: readonly LinkSplice[];
  /** Judges each link of the new text against the one that it was. */
  readonly isSound: (old: NoteLink, now: NoteLink) => boolean;
}

const LIST_BYTES = 1_200;

/** Faults of one note, which need not stop the links of the others from being repaired. */
const UNWRITABLE: readonly ErrorCode[] = [
  "vault_mutation.hard_linked",
  "vault_mutation.permission_denied",
  "vault_mutation.too_large",
];

/** Writes repaired links into a draft, and keeps count. */
export class LinkRepairs {
  readonly #draft: Draft;
  readonly #notUpdated = new Map<string, Problem>();
  #linksUpdated = 0;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  skip(problem: Problem): void {
    this.#notUpdated.set(`${problem.path}\0${problem.reason}`, problem);
  }

  /** Lists a locked source as not updated. */
  mayChange(path: string): boolean {
    const isLocked = this.#draft.policy.isLocked(path);
    if (isLocked) this.skip({ path, reason: "It is locked." });
    return !isLocked;
  }

  /** Reads the new text again, since a name can pair up with the text around it, as a backtick does. */
  async rewrite(source: NoteWithText, { path, splices, isSound }: Rewrite): Promise<void> {
    const text = spliceLinks(source.text, splices);
    const before = linksOf(source);
    const after = linksOf(await this.#draft.facts.noteFrom({ path: source.path, stat: source.stat, text }, [LINKS]));
    const isSpoiled = (old: NoteLink, now?: NoteLink) => !now || now.inComment !== old.inComment || !isSound(old, now);
    const spoiledOrNew = before.find((old, index) => isSpoiled(old, after[index])) ?? after[before.length];
    if (spoiledOrNew) throw unlinkable(path, spoiledOrNew);
    await this.write(path, text, splices.length);
  }

  /** Takes a text that has been checked, with so many links repaired. False if the file cannot be written. */
  async write(path: string, text: string, links: number): Promise<boolean> {
    try {
      await this.#draft.writeText(path, text);
      this.#linksUpdated += links;
      return true;
    } catch (error) {
      const { code, message } = expectVaultError(error);
      if (!UNWRITABLE.includes(code)) throw error;
      this.skip({ path, reason: message });
      return false;
    }
  }

  report(): RepairReport {
    const total = this.#notUpdated.size;
    const notUpdated = firstFew([...this.#notUpdated.values()], LIST_BYTES);
    return {
      linksUpdated: this.#linksUpdated,
      notUpdated,
      ...(total > notUpdated.length && { totalNotUpdated: total }),
    };
  }
}

export function unlinkable(path: string, link: NoteLink): VaultError {
  const message =
    `The link to "${writtenTarget(link)}" in "${path}" cannot be written with the new name. Choose a name without ` +
    "# | [[ ]] ` $ or %%, and give a file its extension; or pass updateLinks: false to leave links as they are.";
  return new VaultError("vault_mutation.unlinkable", message, { path, link: writtenTarget(link) });
}

const NAMED_SOURCES = 3;

/** Such as `3 links, in "A.md", "B.md"`, from the number of links in each source. */
export function countLinks(bySource: ReadonlyMap<string, number>): string {
  const total = [...bySource.values()].reduce((sum, count) => sum + count, 0);
  const named = [...bySource.keys()].slice(0, NAMED_SOURCES).map((path) => `"${path}"`);
  const more = bySource.size > named.length ? ` and ${bySource.size - named.length} more` : "";
  return `${total} ${total === 1 ? "link" : "links"}, in ${named.join(", ")}${more}`;
}

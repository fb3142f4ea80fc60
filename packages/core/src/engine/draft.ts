import type { Call } from "../base/call.ts";
import { ChangeDraft, type DraftText } from "../change/change-draft.ts";
import type { Warning } from "../change/plan.ts";
import type { VersionNeed } from "../change/version-checks.ts";
import type { WriteRules } from "../change/write-rules.ts";
import type { NoteWithText } from "../facts/note.ts";
import type { FactRegistry } from "../facts/registry.ts";
import type { StructureParser } from "../formats/markdown/note-structure.ts";
import { createReparser } from "../formats/markdown/reparser.ts";
import type { LiveVault } from "./live-vault.ts";
import type { VaultSettings } from "./vault-settings.ts";
import type { TimeGuard, VaultView } from "./vault-view.ts";

/**
 * A change in the making. It reads as the vault would be after the steps so far, and writes nothing: what it gathers
 * becomes a plan, in which each file carries the version that the draft first saw. Every method applies the path policy.
 */
export interface Draft extends VaultView {
  readonly call: Call;
  readonly rules: WriteRules;
  /** Reads a file to edit it. Unlike `files.readText`, it costs nothing for a text that an earlier step has written. */
  readText(path: string): Promise<DraftText>;
  readTextIfPresent(path: string): Promise<DraftText | undefined>;
  /** Await `parser()` first if a fact will need it. The note is then parsed only around what earlier steps changed. */
  noteFrom(file: DraftText): Promise<NoteWithText>;
  /** Checks against the version before the whole change. A missing file refuses an `ifMatch`. */
  checkVersion(path: string, ifMatch: string | undefined, need: VersionNeed): Promise<void>;
  /**
   * Creates or replaces a text file, and returns its path as the store spells it. Text that would turn valid frontmatter
   * invalid is refused, or with `wholeFile` gets a warning. Without it, a file whose lines end in CR alone keeps that
   * ending, so a writer may work on `withLf(text)` throughout.
   */
  writeText(path: string, text: string, options?: { readonly wholeFile?: boolean }): Promise<string>;
  /** Creates a file of any bytes at a free path, and returns that path as the store spells it. */
  createFile(path: string, bytes: Uint8Array): Promise<string>;
  /** Moves a file, or a folder with all that it holds. Only a file can overwrite, and only a file. */
  move(from: string, to: string, options?: { readonly overwrite?: boolean }): Promise<void>;
  /** Moves a file into `.trash`, and returns its path there. */
  trash(path: string): Promise<string>;
  /** Deletes a file for good, its history too. */
  remove(path: string): Promise<void>;
  /** Removes a folder that holds nothing, not even a dot-file. */
  removeFolder(path: string): Promise<void>;
  warn(warning: Warning): void;
}

/** One kind of operation: it edits the draft, and returns its own fields of the receipt. */
export type Step<Request, Details> = (draft: Draft, request: Request) => Promise<Details>;

/** The draft of a change to a live vault. */
export class VaultDraft extends ChangeDraft implements Draft {
  readonly exhaustive = true;
  readonly facts: FactRegistry;
  readonly settings: VaultSettings;
  readonly guard: TimeGuard;
  readonly runsScripts: boolean;
  readonly locale: VaultView["locale"];
  readonly parser: () => Promise<StructureParser>;
  #reparser: StructureParser | undefined;

  constructor(view: LiveVault, rules: WriteRules, call: Call) {
    super(view, rules, call);
    this.facts = view.facts;
    this.settings = view.settings;
    this.guard = view.guard;
    this.runsScripts = view.runsScripts;
    this.locale = (call) => view.locale(call);
    this.parser = async () => {
      const parse = await view.parser();
      this.#reparser ??= createReparser(parse);
      return this.#reparser;
    };
  }

  noteFrom(file: DraftText): Promise<NoteWithText> {
    return this.facts.noteFrom(file, [], this.#reparser);
  }
}

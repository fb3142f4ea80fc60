import type { Call } from "../base/call.ts";
import { LIMITS } from "../base/limits.ts";
import { VaultError } from "../base/vault-error.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import { keepingCr } from "../formats/markdown/lines.ts";
import { parseFrontmatter } from "../formats/yaml/parse-frontmatter.ts";
import { folderOf, foldPath, isWithin, joinPath, kindOf, nameOf } from "../path/names.ts";
import type { PathPolicy } from "../path/path-policy.ts";
import { checkTextExtension, decodeText } from "../path/text-policy.ts";
import { notFound } from "../store/read-errors.ts";
import type { StoreReader } from "../store/store-reader.ts";
import { type FoundFile, readWithin, type Suggester, VaultFiles } from "../store/vault-files.ts";
import { versionConflict } from "../store/write-errors.ts";
import { DraftSnapshots } from "./draft-snapshots.ts";
import { DraftTree } from "./draft-tree.ts";
import { type Entry, Overlay } from "./overlay.ts";
import type { Plan, Warning } from "./plan.ts";
import { planOverlay } from "./plan-overlay.ts";
import { TextEntry, WritableText } from "./text-entry.ts";
import { VersionChecks, type VersionNeed } from "./version-checks.ts";
import type { WriteRules } from "./write-rules.ts";

/** A text file as the steps so far have left it. */
export interface DraftText extends FoundFile {
  readonly text: string;
}

const NO_BYTES = new Uint8Array();

/** The vault that a draft lies over. */
export interface DraftBase {
  readonly store: StoreReader;
  readonly policy: PathPolicy;
  readonly catalog: Catalog;
  readonly suggest: Suggester;
  readonly now: () => Date;
}

/** Gathers edits in an overlay and turns them into a plan. The rules that are common to all writers are applied here. */
export class ChangeDraft {
  readonly call: Call;
  readonly rules: WriteRules;
  readonly files: VaultFiles;
  readonly policy: PathPolicy;

  readonly now: () => Date;
  /** For an undo, which reaches into the trash and writes any bytes. */
  readonly tree: DraftTree;
  /** The paths of the text files that steps wrote, even if with the text that they held. */
  readonly written = new Set<string>();
  /** Every path that was filled or cleared, in order and with repeats. */
  readonly touched: string[] = [];
  readonly #vault: DraftBase;
  readonly #overlay: Overlay;
  readonly #snapshots: DraftSnapshots;
  readonly #versions: VersionChecks;
  readonly #warnings = new Map<string, Warning>();
  #forgotten: string | undefined;

  constructor(vault: DraftBase, rules: WriteRules, call: Call) {
    this.#vault = vault;
    this.#snapshots = new DraftSnapshots(vault.catalog, vault.policy);
    this.#overlay = new Overlay(vault.store, (path, entry) => {
      this.touched.push(path);
      this.#snapshots.record(path, entry?.stat);
    });
    this.#versions = new VersionChecks(this.#overlay, rules);
    this.call = call;
    this.rules = rules;
    this.files = new VaultFiles(this.#overlay, vault.policy, async (path, wanted) =>
      (await vault.suggest(path, wanted)).filter((close) => close !== path),
    );
    this.policy = vault.policy;

    this.now = vault.now;
    this.tree = new DraftTree(vault.store, this.#overlay, vault.now);
  }

  snapshot(call: Call): Promise<Snapshot> {
    return this.#snapshots.take(this.#overlay, call);
  }

  /** Told of each text that a scan hands to a step, so that the file is not written if it has changed since. */
  onScannedText(file: object, text: string): void {
    this.#snapshots.recordScanned(file, text);
  }

  async checkVersion(input: string, ifMatch: string | undefined, need: VersionNeed): Promise<void> {
    await this.#versions.check(await this.#locate(input), ifMatch, need);
  }

  async readText(input: string): Promise<DraftText> {
    const file = await this.files.findFile(input);
    checkTextExtension(file.path);
    const entry = await this.#overlay.get(file.path);
    return { ...file, text: entry instanceof TextEntry ? entry.content.text : await this.#decode(file) };
  }

  async readTextIfPresent(input: string): Promise<DraftText | undefined> {
    return (await this.files.locate(input)).stat && this.readText(input);
  }

  async writeText(input: string, given: string, { wholeFile = false } = {}): Promise<string> {
    const path = await this.#locate(input);
    const entry = await this.#overlay.get(path);
    if (entry?.stat.isFolder || input.endsWith("/")) {
      throw new VaultError("vault_path.invalid", `"${input}" names a folder. Name a file in it.`, { path });
    }
    const earlier = entry instanceof TextEntry ? entry.content : undefined;
    const oldText = async () => earlier?.text ?? (entry && (await this.#textToReplace(path, entry)));
    const edited = wholeFile ? undefined : await oldText();
    // One LF in a note of CR endings would turn all its other lines into one.
    const text = keepingCr(edited ?? "", given);
    const content = new WritableText(path, text, this.rules.maxWriteBytes, earlier);
    const before = edited ?? (await oldText());
    const warning = checkFrontmatter(path, edited, text);
    if (!entry) await this.tree.place(path, new TextEntry(this.tree.newFile(NO_BYTES), content));
    else if (text !== before) {
      if (entry.original?.path === path) await this.#vault.store.checkReplaceable?.(path);
      this.#overlay.set(path, new TextEntry(await this.tree.rewritten(entry, NO_BYTES), content));
    }
    if (warning) this.warn(warning);
    this.written.add(path);
    return path;
  }

  async createFile(input: string, bytes: Uint8Array): Promise<string> {
    const path = await this.#locate(input);
    await this.tree.place(path, this.tree.newFile(bytes));
    return path;
  }

  async move(source: string, destination: string, { overwrite = false } = {}): Promise<void> {
    const from = await this.#locate(source);
    const moved = await this.#overlay.subtree(from);
    const top = moved.get(from);
    if (!top) throw notFound(from, await this.#vault.suggest(from, "file"));
    const to = await this.#locateDestination(from, destination);
    if (to === from) return;
    if (to === "" || isWithin(to, from)) {
      throw new VaultError("vault_path.invalid", `"${from}" cannot move to "${to}". Choose a path outside it.`);
    }
    const arriving = new Map([...moved].map(([path, entry]) => [to + path.slice(from.length), entry]));
    checkUnguarded(this.policy, from, moved.keys());
    checkUnguarded(this.policy, to, arriving.keys());
    const overwrites = overwrite && !top.stat.isFolder && (await this.tree.listedAt(to))?.stat.isFolder === false;
    for (const path of moved.keys()) this.#overlay.set(path, undefined);
    if (overwrites) this.#overlay.set(to, undefined);
    await this.tree.place(to, top);
    for (const [path, entry] of arriving) this.#overlay.claim(path, entry);
  }

  async trash(input: string): Promise<string> {
    const [path, entry] = await this.#takeFile(input);
    return this.tree.placeInTrash(path, entry);
  }

  async remove(input: string): Promise<void> {
    if (!this.rules.permanentDelete) {
      const message =
        "Permanent deletion is turned off for this vault. Leave out permanent to move the file to the trash.";
      throw new VaultError("vault_mutation.permission_denied", message);
    }
    [this.#forgotten] = await this.#takeFile(input);
  }

  /** Removes a folder that holds nothing, not even a dot-file. */
  async removeFolder(input: string): Promise<void> {
    const path = await this.#locate(input);
    const held = (await this.#overlay.list(path)).map(({ name }) => name);
    // A listing leaves out symlinks and the like, which keep a folder from being removed too.
    if ((await this.#overlay.formerAt(path))?.stat.isFolder)
      await this.#vault.store.list(path, (omitted) => held.push(omitted));
    if (held.length > 0 || path === "") {
      const message = `"${path}" is a folder that is not empty. Delete or move what it holds first; that may include files that are not listed, such as dot-files.`;
      throw new VaultError("vault_path.invalid", message, { path });
    }
    this.#overlay.set(path, undefined);
  }

  /** True once a step has deleted a file for good. */
  get forgets(): boolean {
    return this.#forgotten !== undefined;
  }

  warn(warning: Warning): void {
    this.#warnings.set(warning.message, warning);
  }

  async toPlan(): Promise<Plan> {
    const effect = await planOverlay(this.#overlay, this.call);
    return { ...effect, forgotten: this.#forgotten, warnings: [...this.#warnings.values()] };
  }

  /** The path as the store spells it. That spelling may be locked although the caller's is not. */
  async #locate(input: string): Promise<string> {
    return this.policy.checkChange((await this.files.locate(this.policy.checkChange(input))).path, "stored");
  }

  /** A destination that finds the source is a new spelling of its name, and is taken as it was given. */
  async #locateDestination(from: string, destination: string): Promise<string> {
    const path = this.policy.checkChange(destination);
    const located = await this.#locate(path);
    return located === from ? this.policy.checkChange(joinPath(folderOf(from), nameOf(path)), "stored") : located;
  }

  async #takeFile(input: string): Promise<[string, Entry]> {
    this.policy.checkChange(input);
    const path = this.policy.checkChange((await this.files.findFile(input)).path, "stored");
    const entry = (await this.#overlay.get(path)) as Entry;
    this.#overlay.set(path, undefined);
    return [path, entry];
  }

  /** A file that may be written may also be read. */
  async #decode(file: FoundFile): Promise<string> {
    const maxBytes = Math.max(this.rules.maxWriteBytes, LIMITS.textBytes.value);
    return decodeText(file.path, await readWithin(this.#overlay, file, maxBytes));
  }

  /** A step may have planned from a scan's copy of the text, which must then be what the file holds. */
  async #textToReplace(path: string, { stat, original, bytes }: Entry): Promise<string> {
    const text = await this.#decode({ path, stat });
    const scanned = original && !bytes ? this.#snapshots.scannedText(original.path) : undefined;
    if (scanned !== undefined && scanned !== text) throw versionConflict(path, "changed while this change was planned");
    return text;
  }
}

/** Refuses to move a folder whose files, at these paths, would leave or enter a hidden or locked subtree. */
function checkUnguarded(policy: PathPolicy, folder: string, paths: Iterable<string>): void {
  const guarded = new Set(policy.guardedWithin(folder));
  if (guarded.size === 0) return;
  for (const path of paths) {
    if (!guarded.has(foldPath(path))) continue;
    const [code, what] = policy.isProtected(path)
      ? (["vault_path.protected", "protected paths"] as const)
      : (["vault_path.locked", `the locked path "${path}"`] as const);
    throw new VaultError(code, `"${folder}" covers ${what}. Move the other files one by one.`, { path: folder });
  }
}

/** Refuses an edit that breaks valid frontmatter. A new or wholly replaced file has no `before`, and only gets a warning. */
function checkFrontmatter(path: string, before: string | undefined, after: string): Warning | undefined {
  const error = kindOf(path) === "note" ? parseFrontmatter(after).error : undefined;
  if (!error) return undefined;
  const fault = `at line ${error.line}: ${error.message.replace(/\.?$/, ".")}`;
  if (before === undefined) {
    return { code: "invalid_frontmatter", message: `The frontmatter of "${path}" is not valid YAML ${fault}` };
  }
  if (parseFrontmatter(before).error) return undefined;
  const message = `The edit would break the frontmatter of "${path}" ${fault} Quote the value, or edit it as a property.`;
  throw new VaultError("vault_semantic.invalid_frontmatter", message, { path, line: error.line });
}

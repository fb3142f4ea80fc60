import { BACKGROUND_SLICE_MS, type Call, Pacer, throwIfCancelled, untilCancelled } from "../base/call.ts";
import { type AtPath, diffByPath, withChanges } from "../base/sorted.ts";
import type { VaultError } from "../base/vault-error.ts";
import type { CatalogFile } from "../catalog/catalog-file.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import type { CacheWriter } from "./cache-writer.ts";
import type { Facts } from "./fact.ts";
import { Note, NoteWithText } from "./note.ts";
import { isPackable, isSaved, type Packed, packFiles, packIndex, type SavedIndex, unpackIndex } from "./packed.ts";
import type { RegistryPorts } from "./ports.ts";
import { WORTH_A_THREAD } from "./share-work.ts";
import type { VaultIndex } from "./vault-index.ts";

/** What the keeper needs of its registry. */
interface Supplies {
  readonly ports: RegistryPorts;
  readonly writer: CacheWriter;
  noteFor(file: CatalogFile): Note;
  open(note: Note, facts: Facts): Promise<NoteWithText | VaultError>;
}

interface Held<Value = unknown, Item = AtPath> {
  readonly items: readonly Item[];
  readonly value: Value;
}

/** A gap this long between two calls ends a burst of them. */
const PAUSE_MS = 100;

/** Holds the latest value of each index of a vault, and brings it up to date with the files that have changed. */
export class IndexKeeper {
  readonly #supplies: Supplies;
  readonly #held = new Map<string, Held>();
  readonly #restored = new Map<string, Promise<void>>();
  readonly #building = new Map<string, Promise<void>>();
  readonly #catchingUp = new Map<string, Promise<void>>();
  readonly #askedAgain = new Set<string>();
  readonly #stopping = new AbortController();

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  /** The index of exactly these items, given in path order. It costs the work of those that differ from last time. */
  async of<Value, Item extends AtPath>(
    index: VaultIndex<Value, Item>,
    items: readonly Item[],
    call: Call,
    sliceMs?: number,
  ): Promise<Value> {
    if (isSaved(index)) await untilCancelled(this.#buildInThread(index, items, call), call);
    const earlier = this.#held.get(index.name) as Held<Value, Item> | undefined;
    const { held, changes } = await this.#revise(index, earlier, items, new Pacer(call, sliceMs));
    this.#held.set(index.name, held);
    this.#supplies.writer.changed(index.name, changes * (index.saved?.weight ?? 1));
    return held.value;
  }

  /** The value as it was last brought up to date, for a caller that can work around the files that it lacks. */
  latest<Value, Item extends AtPath>(index: VaultIndex<Value, Item>): Value | undefined {
    return this.#held.get(index.name)?.value as Value | undefined;
  }

  /**
   * The first time, takes an index from the cache, and keeps the cache's entry up to date from then on. Do this before
   * scanning its notes, which then need not be read. The snapshot must be of the whole vault.
   */
  restore(
    index: VaultIndex<unknown, never>,
    takeSnapshot: () => Snapshot | Promise<Snapshot>,
  ): Promise<void> | undefined {
    const {
      ports: { cache },
      writer,
      noteFor,
    } = this.#supplies;
    if (!cache || !isSaved(index)) return undefined;
    const restore = async () => {
      const packed = (await cache.read(index.name)) as Packed | undefined;
      const restored = packed && unpackIndex(index, packed, { files: (await takeSnapshot()).files, noteFor });
      if (restored && !this.#held.has(index.name)) this.#held.set(index.name, restored);
      writer.follow(index.name, (snapshot) => this.#pack(index, snapshot));
      writer.changed(index.name, restored?.stale ?? 0);
    };
    // It fails only if the snapshot does, and the caller then finds that out for itself.
    const restoring = this.#restored.get(index.name) ?? restore().catch(() => void this.#restored.delete(index.name));
    this.#restored.set(index.name, restoring);
    return restoring;
  }

  /**
   * Brings an index up to date in the background, unless that is under way already. For `patienceMs` at most, the work
   * is put off while callers go on asking for it in quick succession.
   */
  catchUp<Value, Item extends AtPath>(
    index: VaultIndex<Value, Item>,
    itemsOf: (call: Call) => Promise<readonly Item[]>,
    patienceMs = 0,
  ): void {
    if (this.#catchingUp.has(index.name)) return void this.#askedAgain.add(index.name);
    const call = { signal: this.#stopping.signal };
    const work = async () => {
      const latestStart = performance.now() + patienceMs;
      do {
        await new Promise((resolve) => setTimeout(resolve, Math.min(PAUSE_MS, patienceMs)));
        throwIfCancelled(call);
      } while (this.#askedAgain.delete(index.name) && performance.now() < latestStart);
      await this.of(index, await itemsOf(call), call, BACKGROUND_SLICE_MS);
    };
    // It fails when the vault is closed or cannot be read. Its callers then go on without it.
    const ended = () => void this.#catchingUp.delete(index.name);
    this.#catchingUp.set(index.name, work().then(ended, ended));
  }

  /** Settles when the work that {@link catchUp} began has ended; undefined when there is none. */
  caughtUp(index: { readonly name: string }): Promise<void> | undefined {
    return this.#catchingUp.get(index.name);
  }

  /** Aborted when work in the background has to end. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  /** Ends work in the background for good. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#catchingUp.values());
  }

  clear(): void {
    this.#held.clear();
    this.#restored.clear();
  }

  async #revise<Value, Item extends AtPath>(
    index: VaultIndex<Value, Item>,
    earlier: Held<Value, Item> | undefined,
    items: readonly Item[],
    pacer: Pacer,
  ): Promise<{ held: Held<Value, Item>; changes: number }> {
    const { removed, added } = diffByPath(earlier?.items ?? [], items);
    const changes = removed.length + added.length;
    // Hold the caller's list and not the earlier, equal one: the next call passes it again, and is then spared a walk.
    if (earlier && changes === 0) return { held: { items, value: earlier.value }, changes };
    const revision = index.revise(earlier?.value);
    const transient = index.reads?.facts.filter((fact) => fact.transient) ?? [];
    const missed = new Map<string, undefined>();
    for (const item of removed) {
      if (pacer.due) await pacer.pause();
      revision.giveUp(item);
    }
    for (let done = 0; done < added.length; done++) {
      if (done % (transient.length > 0 ? 1 : 32) === 0 && pacer.due) await pacer.pause(done, added.length);
      const item = added[done] as Item;
      const taken = transient.length > 0 ? await this.#withText(item, transient) : item;
      if (!taken) missed.set(item.path, undefined);
      else if (!revision.takeInSteps) revision.takeIn(taken);
      else for (const _ of revision.takeInSteps(taken)) if (pacer.due) await pacer.pause(done, added.length);
    }
    return { held: { items: withChanges(items, missed), value: revision.finish() }, changes };
  }

  /** Undefined if the file no longer holds this version. It is then left out, and tried again next time. */
  async #withText<Item>(item: Item, facts: Facts): Promise<Item | undefined> {
    const opened = item instanceof Note ? await this.#supplies.open(item, facts) : undefined;
    return opened instanceof NoteWithText && opened.lasting === item ? (opened as Item) : undefined;
  }

  /** Has a thread build the index anew if it lacks many of these notes. Calls that come meanwhile share that build. */
  #buildInThread<Value>(index: SavedIndex<Value>, items: readonly AtPath[], call: Call): Promise<void> | undefined {
    const {
      ports: { threads },
      writer,
      noteFor,
    } = this.#supplies;
    const underWay = this.#building.get(index.name);
    // A thread reads only text by itself.
    if (underWay || !threads || index.reads?.kinds.includes("attachment")) return underWay;
    const { added } = diffByPath(this.#held.get(index.name)?.items ?? [], items);
    if (added.length < Math.max(WORTH_A_THREAD, items.length / 4)) return undefined;
    const files = items.flatMap((item) => (item instanceof Note && item.file) || []);
    // Progress arrives in an event handler, where an exception of the caller's callback would end the process.
    const thrown: unknown[] = [];
    const onProgress = (done: number, total: number) => {
      try {
        if (!call.signal?.aborted && thrown.length === 0) call.onProgress?.(done, total);
      } catch (error) {
        thrown.push(error);
      }
    };
    const build = async () => {
      const thread = await threads.open();
      const [packed] = (await thread?.run({ index: index.name, files: packFiles(files) }, onProgress)) ?? [];
      thread?.close();
      const built = packed && unpackIndex(index, packed, { files, noteFor });
      if (!built) return;
      this.#held.set(index.name, built);
      writer.changed(index.name, files.length);
    };
    const building = build().finally(() => this.#building.delete(index.name));
    this.#building.set(index.name, building);
    return building.then(() => (thrown.length > 0 ? Promise.reject(thrown[0]) : undefined));
  }

  /** The index for the cache. It leaves out the notes that have changed or gone by now, so that no word of a deleted note is written. */
  async #pack<Value>(index: SavedIndex<Value>, { files }: Snapshot): Promise<Packed> {
    const held = this.#held.get(index.name) as Held<Value, Note> | undefined;
    const current = new Set(files);
    const kept = held?.items.filter((note) => isPackable(note) && current.has(note.file as CatalogFile)) ?? [];
    const revised = await this.#revise(index as VaultIndex<Value>, held, kept, new Pacer({}, BACKGROUND_SLICE_MS));
    return packIndex(index, revised.held.value);
  }
}

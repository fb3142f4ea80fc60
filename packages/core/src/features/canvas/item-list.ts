import type { JsonObject } from "../../base/json.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { CanvasItem } from "../../formats/canvas/splice-canvas.ts";
import { invalidAt } from "./check-fields.ts";

export const quoted = (id: unknown): string => JSON.stringify(String(id).slice(0, 60).toWellFormed());

/** The cards or the edges of a canvas that is being edited, in their order and by id. */
export class ItemList {
  readonly #noun: string;
  readonly #items = new Set<CanvasItem>();
  readonly #byId = new Map<unknown, Set<CanvasItem>>();

  constructor(noun: "card" | "edge", old: readonly JsonObject[]) {
    this.#noun = noun;
    for (const [index, values] of old.entries()) this.#append({ values, index });
  }

  get all(): CanvasItem[] {
    return [...this.#items];
  }

  has(id: unknown): boolean {
    return id !== undefined && Boolean(this.#byId.get(id)?.size);
  }

  /** Undefined unless exactly one item has the id. */
  only(id: unknown): CanvasItem | undefined {
    const found = this.has(id) ? this.#byId.get(id) : undefined;
    return found?.size === 1 ? [...found][0] : undefined;
  }

  /** `argument` is the place in the request that names the id. */
  find(argument: string, id: unknown): CanvasItem {
    const item = this.only(id);
    if (item) return item;
    if (this.has(id)) {
      const message = `${argument}: Several ${this.#noun}s have the id ${quoted(id)}. Change one of them in the canvas's text first.`;
      throw new VaultError("vault_semantic.ambiguous_target", message, { argument });
    }
    const message = `${argument}: No ${this.#noun} has the id ${quoted(id)}. Read the canvas with render: true for its ids.`;
    throw new VaultError("vault_semantic.target_not_found", message, { argument });
  }

  add(argument: string, values: JsonObject): CanvasItem {
    if (!this.has(values.id)) return this.#append({ values });
    throw invalidAt(argument, `The ${this.#noun} ${quoted(values.id)} exists. Update it, or give another id or none.`);
  }

  remove(item: CanvasItem): void {
    this.#items.delete(item);
    this.#byId.get(item.values.id)?.delete(item);
  }

  #append(item: CanvasItem): CanvasItem {
    this.#items.add(item);
    this.#byId.set(item.values.id, (this.#byId.get(item.values.id) ?? new Set<CanvasItem>()).add(item));
    return item;
  }
}

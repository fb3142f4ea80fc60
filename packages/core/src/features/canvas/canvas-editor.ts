import { groupBy } from "../../base/group-by.ts";
import type { JsonObject } from "../../base/json.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Canvas } from "../../formats/canvas/parse-canvas.ts";
import type { CanvasItem } from "../../formats/canvas/splice-canvas.ts";
import { Arrangement } from "./arrangement.ts";
import type { CanvasEdit, NewCard, NewEdge } from "./canvas-edit.ts";
import { cardFields, checkFields, checkNewCard, EDGE_FIELDS, invalidAt } from "./check-fields.ts";
import { ItemList, quoted } from "./item-list.ts";

/** The keys of a new item, in the order in which Obsidian writes them. */
const KEY_ORDER = [
  ...["id", "type", "text", "file", "subpath", "url", "x", "y", "width", "height"],
  ...["fromNode", "fromSide", "toNode", "toSide", "fromEnd", "toEnd", "color", "label"],
];

export const inKeyOrder = (values: JsonObject): JsonObject =>
  Object.fromEntries(KEY_ORDER.flatMap((key) => (values[key] === undefined ? [] : [[key, values[key]]])));

/** Null removes a key. */
const withFields = (values: JsonObject, fields: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries({ ...values, ...fields }).filter(([key]) => fields[key] !== null));

/** Carries out the lists of an edit on the cards and edges. Where the cards then lie is left to its arrangement. */
export class CanvasEditor {
  readonly cards: ItemList;
  readonly edges: ItemList;
  readonly arrangement: Arrangement;
  /** The cards whose `file` or `subpath` was given. */
  readonly filed = new Set<CanvasItem>();
  readonly #newId: () => string;

  /** `newId` gives ids that neither the canvas nor the request has. */
  constructor({ nodes, edges }: Canvas, newId: () => string) {
    this.cards = new ItemList("card", nodes);
    this.edges = new ItemList("edge", edges);
    this.arrangement = new Arrangement(this.cards, this.edges);
    this.#newId = newId;
  }

  disconnect(named: NonNullable<CanvasEdit["disconnect"]>): void {
    const keyOf = (from: unknown, to: unknown) => JSON.stringify([from, to].map((id) => typeof id === "string" && id));
    const between = groupBy(named.length > 0 ? this.edges.all : [], ({ values }) =>
      keyOf(values.fromNode, values.toNode),
    );
    const found = named.map((edge, at) => {
      const argument = `disconnect[${at}]`;
      if (typeof edge === "string") return [this.edges.find(argument, edge)];
      const { from, to } = checkFields(argument, edge, ["from", "to"]);
      if (!from || !to) throw invalidAt(argument, "Give the id of an edge, or both from and to.");
      const edges = between.get(keyOf(from, to));
      if (edges) return edges;
      const advice = between.has(keyOf(to, from)) ? "One leads the other way: swap from and to." : "Check the ids.";
      const message = `${argument}: No edge leads from ${quoted(from)} to ${quoted(to)}. ${advice}`;
      throw new VaultError("vault_semantic.target_not_found", message, { argument });
    });
    for (const edge of [...new Set(found)].flat()) this.edges.remove(edge);
  }

  /** Returns how many edges went with the cards. */
  remove(ids: readonly string[]): number {
    const found = ids.map((id, at) => ({ list: this.#listOf(id), item: this.#listOf(id).find(`remove[${at}]`, id) }));
    for (const { list, item } of found) list.remove(item);
    const gone = new Set(found.filter(({ list }) => list === this.cards).map(({ item }) => item.values.id));
    const loose = this.edges.all.filter(({ values }) => gone.has(values.fromNode) || gone.has(values.toNode));
    for (const edge of loose) this.edges.remove(edge);
    return loose.length;
  }

  /** Returns the card's id. */
  add(argument: string, card: NewCard): string {
    const { group, around, ...fields } = checkNewCard(argument, card);
    this.#checkIsUnused(argument, fields.id, this.edges);
    const item = this.cards.add(argument, withFields({ id: fields.id ?? this.#newId() }, fields));
    if (fields.file) this.filed.add(item);
    this.arrangement.add(argument, item, group, (around ?? []) as string[]);
    return item.values.id as string;
  }

  /** Returns the edge's id. */
  connect(argument: string, edge: NewEdge): string {
    const fields = this.#edgeFields(argument, edge);
    if (!fields.fromNode || !fields.toNode) throw invalidAt(argument, "Give both from and to.");
    this.#checkIsUnused(argument, fields.id, this.cards);
    const item = this.edges.add(argument, withFields({ id: fields.id ?? this.#newId() }, fields));
    this.arrangement.join(item);
    return item.values.id as string;
  }

  update(argument: string, change: { readonly id: string }): void {
    if (typeof change?.id !== "string") throw invalidAt(argument, "Give the id of a card or an edge.");
    const list = this.#listOf(change.id);
    const item = list.find(argument, change.id);
    const [nulled] = Object.entries(change).find(([key, value]) => value === null && key in item.values) ?? [];
    if (nulled) throw invalidAt(argument, `"${nulled}" is null. Give "" to remove it, or leave it out to keep it.`);
    if (list === this.edges) {
      const fields = this.#edgeFields(argument, change);
      const isRejoined = (end: string) => (fields[end] ?? item.values[end]) !== item.values[end];
      // The old sides faced another card.
      const rejoined = isRejoined("fromNode") || isRejoined("toNode");
      item.values = withFields(item.values, { ...(rejoined && { fromSide: null, toSide: null }), ...fields });
      if (rejoined) this.arrangement.join(item);
      return;
    }
    const { group, x, y, width, height, ...fields } = checkFields(argument, change, cardFields(item.values.type));
    if (fields.file || fields.subpath) this.filed.add(item);
    item.values = withFields(item.values, fields);
    this.arrangement.change(argument, item, group, { x, y, width, height });
  }

  #checkIsUnused(argument: string, id: unknown, others: ItemList): void {
    if (others.has(id))
      throw invalidAt(argument, `A card and an edge cannot share the id ${quoted(id)}. Give another.`);
  }

  /** Where another program gave a card and an edge one id, it means the card. */
  #listOf(id: string): ItemList {
    return this.edges.has(id) && !this.cards.has(id) ? this.edges : this.cards;
  }

  #edgeFields(argument: string, edge: object): JsonObject {
    const { from, to, ...fields } = checkFields(argument, edge, EDGE_FIELDS);
    for (const id of [from, to]) if (id) this.cards.find(argument, id);
    return { ...fields, ...(from && { fromNode: from }), ...(to && { toNode: to }) };
  }
}

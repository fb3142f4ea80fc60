import type { Pacer } from "../../base/call.ts";
import { addToGroup } from "../../base/group-by.ts";
import type { JsonObject, JsonValue } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Warning } from "../../change/plan.ts";
import type { CanvasItem } from "../../formats/canvas/splice-canvas.ts";
import { boxOf, holds, OPPOSITE, SIDES, sideFacing, sizeOf } from "./box.ts";
import { invalidAt } from "./check-fields.ts";
import { defaultSize } from "./default-size.ts";
import { type ItemList, quoted } from "./item-list.ts";
import { type Join, placeCards } from "./place-cards.ts";
import { type Card, isGroup, Plane } from "./plane.ts";

/** That a card is to lie in a group. Either may still be an id, since it can name a card that is added later. */
interface Membership {
  readonly argument: string;
  readonly member: CanvasItem | string;
  readonly group: CanvasItem | string;
}

const sidesOf = ({ fromSide, toSide }: JsonObject) =>
  [fromSide, toSide].map((given) => SIDES.find((side) => side === given));

/** Gathers what an edit says of where cards lie, and then settles all of it together. */
export class Arrangement {
  readonly #cards: ItemList;
  readonly #edges: ItemList;
  readonly #added: CanvasItem[] = [];
  /** The cards that need a place. */
  readonly #loose = new Set<CanvasItem>();
  /** The new `x`, `y`, `width` and `height` that updates give. */
  readonly #changes = new Map<CanvasItem, JsonObject>();
  readonly #memberships: Membership[] = [];
  /** The cards that an update sends to a group. */
  readonly #sent = new Set<CanvasItem>();
  /** The edges that have new ends. */
  readonly #joined = new Set<CanvasItem>();

  constructor(cards: ItemList, edges: ItemList) {
    this.#cards = cards;
    this.#edges = edges;
  }

  add(argument: string, card: CanvasItem, group: JsonValue | undefined, around: readonly string[]): void {
    this.#added.push(card);
    if (card.values.x === undefined) this.#loose.add(card);
    if (group) this.#memberships.push({ argument, member: card, group: String(group) });
    for (const member of around) this.#memberships.push({ argument, member, group: card });
  }

  change(argument: string, card: CanvasItem, group: JsonValue | undefined, box: Partial<JsonObject>): void {
    const given = Object.fromEntries(Object.entries(box).filter(([, value]) => value !== undefined)) as JsonObject;
    const hasPlace = "x" in given || "y" in given;
    if (Object.keys(given).length > 0) this.#changes.set(card, { ...this.#changes.get(card), ...given });
    if (hasPlace && this.#loose.has(card)) throw invalidAt(argument, "Give a new card its x and y where it is added.");
    if (!group) return;
    this.#memberships.push({ argument, member: card, group: String(group) });
    if (hasPlace) return;
    if (isGroup(card)) throw invalidAt(argument, "Move a group with x and y, which takes its cards along.");
    this.#sent.add(card);
  }

  join(edge: CanvasItem): void {
    this.#joined.add(edge);
  }

  /** Gives the cards from the bottom to the top, each with its box, and a warning if some now overlap. */
  async settle(pacer: Pacer): Promise<{ cards: CanvasItem[]; warning: Warning | undefined }> {
    const groupOf = this.#resolveMemberships();
    const filled = new Set(groupOf.values());
    for (const card of this.#added) {
      const fitsItsCards = this.#loose.has(card) && filled.has(card);
      if (!fitsItsCards) card.values = { ...card.values, ...defaultSize(card.values) };
    }
    const carried = this.#applyChanges();
    for (const card of this.#sent) {
      const group = groupOf.get(card) as CanvasItem;
      if (this.#loose.has(group) || !holds(boxOf(group.values), boxOf(card.values))) this.#loose.add(card);
    }

    const plane = new Plane(this.#placed());
    const drawn = await placeCards(plane, { loose: this.#loose, groupOf, joins: this.#joins() }, pacer);
    for (const { argument, member } of this.#memberships) {
      const card = this.#find(argument, member);
      if (holds(boxOf(groupOf.get(card)?.values ?? {}), boxOf(card.values))) continue;
      throw invalidAt(argument, `${quoted(card.values.id)} would lie outside its group. Give a position or a group.`);
    }
    for (const edge of this.#joined) this.#chooseSides(edge);
    const positioned = [...this.#added.filter((card) => !this.#loose.has(card)), ...this.#changes.keys(), ...drawn];
    return {
      cards: this.#stacked(plane),
      warning: findOverlap(plane, new Set([...positioned, ...carried]), carried, new Set(drawn), groupOf),
    };
  }

  #placed(): CanvasItem[] {
    return this.#cards.all.filter((card) => !this.#loose.has(card));
  }

  #find(argument: string, card: CanvasItem | string): CanvasItem {
    return typeof card === "string" ? this.#cards.find(argument, card) : card;
  }

  #resolveMemberships(): Map<CanvasItem, CanvasItem> {
    const groupOf = new Map<CanvasItem, CanvasItem>();
    for (const { argument, ...named } of this.#memberships) {
      const [member, group] = [this.#find(argument, named.member), this.#find(argument, named.group)];
      if (!isGroup(group)) throw invalidAt(argument, `${quoted(group.values.id)} is not a group.`);
      if ((groupOf.get(member) ?? group) !== group) {
        throw invalidAt(argument, `${quoted(member.values.id)} is named for two groups. Put one group in the other.`);
      }
      groupOf.set(member, group);
    }
    const most = LIMITS.canvasGroupDepth.value;
    for (const { argument, member } of this.#memberships) {
      let group = groupOf.get(this.#find(argument, member));
      for (let depth = 0; group && depth < most; depth++) group = groupOf.get(group);
      if (group) throw invalidAt(argument, `A group cannot lie inside itself, nor a card inside over ${most} groups.`);
    }
    return groupOf;
  }

  /** A group that moves and keeps its size carries its cards, as when it is dragged. Returns those. */
  #applyChanges(): Set<CanvasItem> {
    const shifts = new Map<CanvasItem, { x: number; y: number }>();
    for (const [card, change] of this.#changes) {
      const [old, box] = [boxOf(card.values), boxOf({ ...card.values, ...change })];
      const [x, y] = [box.minX - old.minX, box.minY - old.minY];
      const keepsSize = sizeOf(old).width === sizeOf(box).width && sizeOf(old).height === sizeOf(box).height;
      if (isGroup(card) && keepsSize && (x !== 0 || y !== 0)) shifts.set(card, { x, y });
    }
    const carried = new Set<CanvasItem>();
    // A new card's position is meant for the canvas as it will be.
    const plane = new Plane(shifts.size > 0 ? this.#cards.all.filter(({ index }) => index !== undefined) : []);
    for (const card of plane.cards) {
      const [shift] = plane.groupsAround(card).flatMap(({ item }) => shifts.get(item) ?? []);
      if (!shift) continue;
      const { item, minX, minY } = card;
      item.values = { ...item.values, ...(shift.x && { x: minX + shift.x }), ...(shift.y && { y: minY + shift.y }) };
      carried.add(item);
    }
    for (const [card, change] of this.#changes) card.values = { ...card.values, ...change };
    return carried;
  }

  /** A card goes to the right of those that lead to it, unless the edge names its sides. */
  #joins(): Map<CanvasItem, Join[]> {
    const joins = new Map<CanvasItem, Join[]>();
    for (const { values } of this.#loose.size > 0 ? this.#edges.all : []) {
      const [from, to] = [this.#cards.only(values.fromNode), this.#cards.only(values.toNode)];
      if (!from || !to || from === to) continue;
      const [leaves, enters] = sidesOf(values);
      const side = leaves ?? OPPOSITE[enters ?? "left"];
      addToGroup(joins, to, { other: from, side });
      addToGroup(joins, from, { other: to, side: enters ?? OPPOSITE[side] });
    }
    return joins;
  }

  #chooseSides(edge: CanvasItem): void {
    const [from, to] = [this.#cards.only(edge.values.fromNode), this.#cards.only(edge.values.toNode)];
    if (!from || !to) return;
    const [leaves, enters] = sidesOf(edge.values);
    const facing = sideFacing(boxOf(from.values), boxOf(to.values), leaves ?? (enters && OPPOSITE[enters]));
    const sides = from === to ? { fromSide: "right", toSide: "top" } : { fromSide: facing, toSide: OPPOSITE[facing] };
    edge.values = { ...sides, ...edge.values };
  }

  /** New cards go on top, but a new group goes below all that it holds, which it would otherwise cover. */
  #stacked(plane: Plane): CanvasItem[] {
    const cards = this.#cards.all;
    if (!this.#added.some(isGroup)) return cards;
    const stack = new Set<CanvasItem>();
    for (const card of cards) {
      const groups = plane.groupsAround(plane.cardOf(card) as Card).reverse();
      for (const { item } of groups) if (item.index === undefined) stack.add(item);
      stack.add(card);
    }
    return [...stack];
  }
}

/** Looks at the cards that were put somewhere without a search for room. Two that were carried lie as they did. */
function findOverlap(
  plane: Plane,
  positioned: ReadonlySet<CanvasItem>,
  carried: ReadonlySet<CanvasItem>,
  drawn: ReadonlySet<CanvasItem>,
  groupOf: ReadonlyMap<CanvasItem, CanvasItem>,
): Warning | undefined {
  const encloses = (outer: Card, inner: Card) => isGroup(outer.item) && holds(outer, inner);
  const isNamedFor = (group: CanvasItem, card: Card) =>
    [card, ...plane.groupsAround(card)].some(({ item }) => groupOf.get(item) === group);
  for (const item of positioned) {
    const card = plane.cardOf(item) as Card;
    const other = plane.overlapping(card).find((hit) => {
      if (hit === card || encloses(hit, card) || (carried.has(item) && carried.has(hit.item))) return false;
      return !encloses(card, hit) || (drawn.has(item) && !isNamedFor(item, hit));
    });
    if (!other) continue;
    const fault = encloses(card, other) ? "also takes in" : "overlaps";
    const message = `${quoted(item.values.id)} ${fault} ${quoted(other.item.values.id)}. Move one of them, unless that is meant.`;
    return { code: "cards_overlap", message };
  }
  return undefined;
}

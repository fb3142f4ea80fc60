import type { Pacer } from "../../base/call.ts";
import { addToGroup } from "../../base/group-by.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { CanvasItem } from "../../formats/canvas/splice-canvas.ts";
import { type Box, beside, boxAt, boxOf, holds, PADDING, type Size, sizeOf, union, widened } from "./box.ts";
import type { Side } from "./canvas-edit.ts";
import { growGroup, type Neighbour, RoomSearch } from "./find-room.ts";
import { type Card, isGroup, Plane } from "./plane.ts";

/** An edge, seen from one of its cards: that card belongs on this side of the other. */
export interface Join {
  readonly other: CanvasItem;
  readonly side: Side;
}

export interface Wishes {
  /** The cards that need a place, with their sizes in their values. That of a group with members is its least. */
  readonly loose: ReadonlySet<CanvasItem>;
  /** The group that a card was named for. There is no circle. */
  readonly groupOf: ReadonlyMap<CanvasItem, CanvasItem>;
  readonly joins: ReadonlyMap<CanvasItem, readonly Join[]>;
}

/** What is placed as one: a card, or a new group with its members. The boxes of `parts` count from its corner. */
interface Block extends Size {
  readonly item: CanvasItem;
  readonly parts: readonly Card[];
}

/** Further neighbours, and further groups around them, have no say in where a card goes. */
const MOST_HEEDED = 4;

/** Gives each loose card a place in the plane that overlaps no other. Returns the groups drawn around placed cards. */
export async function placeCards(plane: Plane, wishes: Wishes, pacer: Pacer): Promise<CanvasItem[]> {
  const { loose, groupOf } = wishes;
  const members = new Map<CanvasItem, CanvasItem[]>();
  for (const [member, group] of groupOf) addToGroup(members, group, member);
  const drawn: CanvasItem[] = [];

  const fill = async (target: Plane, items: readonly CanvasItem[]) => {
    const blocks: Block[] = [];
    for (const item of items) if (!plane.cardOf(item)) blocks.push(await blockOf(item));
    await new Placer(target, wishes, blocks).placeAll(pacer);
  };

  const blockOf = async (item: CanvasItem): Promise<Block> => {
    const inside = new Plane();
    if (members.has(item)) await fill(inside, members.get(item) ?? []);
    const box = inside.bounds ? enclosing(item, inside.bounds) : boxOf(item.values);
    const parts = [{ ...box, item }, ...inside.cards];
    return { item, ...sizeOf(box), parts: parts.map((part) => shifted(part, -box.minX, -box.minY)) };
  };

  /** A new group cannot be put just anywhere if one of its members has a place. */
  const drawAround = async (group: CanvasItem): Promise<void> => {
    const own = members.get(group) ?? [];
    for (const member of own) if (loose.has(member)) await drawAround(member);
    const placed: Box[] = own.flatMap((member) => plane.cardOf(member) ?? []);
    if (placed.length === 0) return;
    plane.put(group, enclosing(group, placed.reduce(union)));
    drawn.push(group);
    await fill(plane, own);
  };

  const outermost = [...loose].filter((item) => !loose.has(groupOf.get(item) as CanvasItem));
  for (const item of outermost) await drawAround(item);
  await fill(plane, outermost);
  return drawn;
}

/** A group's label stands above its border, so the room at the top is enough for that of a group inside it. */
function enclosing(group: CanvasItem, contents: Box): Box {
  const box = widened(contents, 2 * PADDING);
  return union(box, boxAt(box.minX, box.minY, sizeOf(boxOf(group.values))));
}

const shifted = (card: Card, x: number, y: number): Card => ({
  ...boxAt(card.minX + x, card.minY + y, sizeOf(card)),
  item: card.item,
});

/** Places some blocks in one plane. */
class Placer {
  readonly #plane: Plane;
  readonly #wishes: Wishes;
  readonly #blocks: readonly Block[];
  readonly #searches = new Map<string, RoomSearch>();
  /** The latest row of the blocks that are joined to nothing. */
  #row: Box[] = [];

  constructor(plane: Plane, wishes: Wishes, blocks: readonly Block[]) {
    this.#plane = plane;
    this.#wishes = wishes;
    this.#blocks = blocks;
  }

  /** Works outwards from the cards that have a place, so that each block finds a neighbour if it has one. */
  async placeAll(pacer: Pacer): Promise<void> {
    const blockOf = new Map(this.#blocks.flatMap((block) => block.parts.map(({ item }) => [item, block] as const)));
    const joined = this.#blocks.filter((block) => this.#neighboursOf(block).length > 0);
    for (const first of [joined, ...this.#blocks.map((block) => [block])]) {
      const queue = new Set(first);
      for (const block of queue) {
        if (this.#plane.cardOf(block.item)) continue;
        if (pacer.due) await pacer.pause();
        const { minX, minY } = this.#findPlace(block);
        for (const part of block.parts) this.#plane.put(part.item, shifted(part, minX, minY));
        for (const next of this.#joinsOf(block).flatMap(({ other }) => blockOf.get(other) ?? [])) queue.add(next);
      }
    }
  }

  #joinsOf({ parts }: Block): Join[] {
    return parts.flatMap(({ item }) => this.#wishes.joins.get(item) ?? []);
  }

  #neighboursOf(block: Block): Neighbour[] {
    const neighbours = this.#joinsOf(block).flatMap(({ other, side }) => {
      const card = this.#plane.cardOf(other);
      return card ? { card, side } : [];
    });
    return neighbours.slice(0, MOST_HEEDED);
  }

  #findPlace(block: Block): Box {
    const neighbours = this.#neighboursOf(block);
    const named = this.#wishes.groupOf.get(block.item);
    const group = named && this.#plane.cardOf(named);
    if (group) {
      const place = this.#search(block, neighbours, group) ?? growGroup(this.#plane, group, block);
      if (place) return place;
      const message = `The group ${JSON.stringify(named.values.id)} has no room, and other cards keep it from growing. Move or enlarge it, or give the card x and y.`;
      throw new VaultError("input.invalid", message);
    }
    for (const shared of isGroup(block.item) ? [] : this.#groupsAround(neighbours)) {
      const place = this.#search(block, neighbours, shared);
      if (place) return place;
    }
    return (neighbours.length > 0 && this.#search(block, neighbours, undefined)) || this.#belowAll(block);
  }

  /** The groups that hold all of them. One that was just drawn around named cards takes no others. */
  #groupsAround(neighbours: readonly Neighbour[]): Card[] {
    const groups = neighbours[0] ? this.#plane.groupsAround(neighbours[0].card) : [];
    return groups
      .filter((group) => !this.#wishes.loose.has(group.item) && neighbours.every(({ card }) => holds(group, card)))
      .slice(0, MOST_HEEDED);
  }

  #search(size: Size, neighbours: readonly Neighbour[], group: Card | undefined): Box | undefined {
    const corners = (box: Box | undefined) => box && [box.minX, box.minY, box.maxX, box.maxY];
    const key = [size.width, size.height, corners(group), neighbours.map(({ card, side }) => [corners(card), side])];
    const search = this.#searches.get(key.join()) ?? new RoomSearch(this.#plane, size, neighbours, group);
    this.#searches.set(key.join(), search);
    return search.next();
  }

  /** Lone blocks form a grid. One that others will join starts a row, which leaves them room. */
  #belowAll(block: Block): Box {
    const { bounds } = this.#plane;
    const last = this.#row.at(-1);
    const own = new Set(block.parts.map(({ item }) => item));
    const isLone = this.#joinsOf(block).every(({ other }) => own.has(other));
    const next = last && isLone && this.#row.length ** 2 < this.#blocks.length && beside(last, "right", block);
    if (next && this.#plane.overlapping(widened(next, PADDING)).length === 0) {
      this.#row.push(next);
      return next;
    }
    const place = bounds ? beside(bounds, "bottom", block) : boxAt(0, 0, block);
    this.#row = isLone ? [place] : [];
    return place;
  }
}

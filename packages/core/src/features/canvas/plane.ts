import RBush from "rbush";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { CanvasItem } from "../../formats/canvas/splice-canvas.ts";
import { type Box, boxOf, holds, overlaps, sizeOf, union } from "./box.ts";

/** A node of a canvas, where it lies. A group is a card too. */
export interface Card extends Box {
  readonly item: CanvasItem;
}

export const isGroup = ({ values }: CanvasItem): boolean => values.type === "group";

const areaOf = ({ minX, minY, maxX, maxY }: Box): number => (maxX - minX) * (maxY - minY);

/** The cards of a canvas, by where they lie. As in Obsidian, a group's cards are those wholly inside it. */
export class Plane {
  readonly #all = new RBush<Card>();
  readonly #groups = new RBush<Card>();
  readonly #cards = new Map<CanvasItem, Card>();
  #bounds: Box | undefined;
  #overlapsLeft: number = LIMITS.canvasOverlaps.value;

  constructor(items: readonly CanvasItem[] = []) {
    const cards = items.map((item) => this.#record(item));
    this.#groups.load(cards.filter(({ item }) => isGroup(item)));
    this.#all.load(cards);
  }

  /** Undefined while there is no card. */
  get bounds(): Box | undefined {
    return this.#bounds;
  }

  get cards(): Card[] {
    return [...this.#cards.values()];
  }

  cardOf(item: CanvasItem): Card | undefined {
    return this.#cards.get(item);
  }

  /** Adds or moves a card, and writes its box into its values. */
  put(item: CanvasItem, box: Box): void {
    const old = this.#cards.get(item);
    item.values = { ...item.values, x: box.minX, y: box.minY, ...sizeOf(box) };
    const card = this.#record(item);
    for (const tree of isGroup(item) ? [this.#all, this.#groups] : [this.#all]) {
      if (old) tree.remove(old);
      tree.insert(card);
    }
  }

  overlapping(box: Box): Card[] {
    return this.#search(this.#all, box).filter((card) => overlaps(card, box));
  }

  /** The groups that hold a card, the innermost first. Of two old groups with one box, the lower holds the upper. */
  groupsAround(card: Card): Card[] {
    const placeOf = ({ item }: Card) => item.index ?? Number.MAX_SAFE_INTEGER;
    const isAround = (group: Card) => !isGroup(card.item) || !holds(card, group) || placeOf(group) < placeOf(card);
    return this.#search(this.#groups, card)
      .filter((group) => holds(group, card) && isAround(group))
      .sort((a, b) => areaOf(a) - areaOf(b) || placeOf(b) - placeOf(a));
  }

  #record(item: CanvasItem): Card {
    const { minX, minY, maxX, maxY } = boxOf(item.values);
    const card = { minX, minY, maxX, maxY, item };
    this.#cards.set(item, card);
    this.#bounds = union(this.#bounds ?? card, card);
    return card;
  }

  /** Thousands of cards on top of each other would make the time grow as their square. */
  #search(tree: RBush<Card>, box: Box): Card[] {
    const found = tree.search(box);
    this.#overlapsLeft -= found.length;
    if (this.#overlapsLeft >= 0) return found;
    const message = "Too many cards of this canvas lie on top of each other. Spread them out, or change fewer at once.";
    throw new VaultError("vault_semantic.too_complex", message);
  }
}

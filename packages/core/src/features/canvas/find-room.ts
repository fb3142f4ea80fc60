import { firstIndexWhere } from "../../base/sorted.ts";
import { type Box, beside, boxAt, holds, movedPast, PADDING, SIDES, type Size, sizeOf, union, widened } from "./box.ts";
import type { Side } from "./canvas-edit.ts";
import { type Card, isGroup, type Plane } from "./plane.ts";

/** A card that the new one is joined to, and the side of it on which the new one belongs. */
export interface Neighbour {
  readonly card: Card;
  readonly side: Side;
}

/** How many places are tried for one card, which bounds the time in a crowd of any size. */
const MOST_TRIES = 300;

/**
 * Finds free places of one size, the nearest to some neighbours first. From a place that is taken it steps past what is
 * in the way, in each direction. It goes on where it stopped, so a card's many satellites cost one search together.
 */
export class RoomSearch {
  readonly #plane: Plane;
  readonly #group: Card | undefined;
  readonly #ideals: readonly { readonly box: Box; readonly side: Side }[];
  /** The nearest comes last. */
  readonly #untried: { readonly box: Box; readonly distance: number }[] = [];
  readonly #seen = new Set<string>();

  /** The places lie inside `group`, or without it in no group. It needs a neighbour or a group. */
  constructor(plane: Plane, size: Size, neighbours: readonly Neighbour[], group: Card | undefined) {
    this.#plane = plane;
    this.#group = group;
    const corner =
      group && neighbours.length === 0 ? [{ box: boxAt(group.minX, group.minY, size), side: "right" as const }] : [];
    this.#ideals = [...corner, ...neighbours.map(({ card, side }) => ({ box: beside(card, side, size), side }))];
    for (const { box } of this.#ideals) this.#consider(box);
    for (const { card } of neighbours) for (const side of SIDES) this.#consider(beside(card, side, size));
  }

  /** Undefined if the group has no room. Outside groups there is always room, if only beyond all cards. */
  next(): Box | undefined {
    const group = this.#group;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const place = this.#untried.at(-1)?.box;
      if (!place) break;
      const inTheWay: Box[] = this.#plane
        .overlapping(widened(place, PADDING))
        .filter((card) => !(group && isGroup(card.item) && holds(card, group)));
      if (inTheWay.length === 0) return place;
      this.#untried.pop();
      const obstacle = inTheWay.reduce(union);
      for (const side of SIDES) this.#consider(movedPast(place, obstacle, side));
    }
    const ideal = this.#ideals[0]?.box;
    const { bounds } = this.#plane;
    if (group || !ideal || !bounds) return undefined;
    return SIDES.map((side) => movedPast(ideal, bounds, side)).sort((a, b) => this.#distance(a) - this.#distance(b))[0];
  }

  #consider(wanted: Box): void {
    const box = this.#group ? pushedInto(widened(this.#group, -PADDING), wanted) : wanted;
    if (!box || this.#seen.has(`${box.minX} ${box.minY}`)) return;
    this.#seen.add(`${box.minX} ${box.minY}`);
    const distance = this.#distance(box);
    const at = firstIndexWhere(this.#untried, (place) => place.distance <= distance);
    this.#untried.splice(at, 0, { box, distance });
  }

  /** Weighted so that the cards on one side of another line up, in the order in which they are read. */
  #distance({ minX, minY }: Box): number {
    return this.#ideals.reduce((sum, { box, side }) => {
      const [x, y] = [minX - box.minX, minY - box.minY];
      const [outOfLine, onward] = side === "left" || side === "right" ? [x, y] : [y, x];
      return sum + 2 * Math.abs(outOfLine) + (onward < 0 ? -5 * onward : onward);
    }, 0);
  }
}

/** Undefined if the box is too large. */
function pushedInto(room: Box, box: Box): Box | undefined {
  const size = sizeOf(box);
  const x = Math.min(Math.max(box.minX, room.minX), room.maxX - size.width);
  const y = Math.min(Math.max(box.minY, room.minY), room.maxY - size.height);
  return x < room.minX || y < room.minY ? undefined : boxAt(x, y, size);
}

/**
 * Enlarges a group by a place of this size, and the groups around it as far as they need. Undefined, with nothing
 * changed, if it would run into another card on every side.
 */
export function growGroup(plane: Plane, group: Card, size: Size): Box | undefined {
  const groups = [group, ...plane.groupsAround(group)];
  const [left, top] = [group.minX + PADDING, group.minY + PADDING];
  const places = [
    boxAt(left, group.maxY + PADDING, size),
    boxAt(group.maxX + PADDING, top, size),
    boxAt(left, group.minY - PADDING - size.height, size),
    boxAt(group.minX - PADDING - size.width, top, size),
  ];
  for (const place of places) {
    let inner = place;
    const grown = groups.map((old) => {
      inner = holds(old, inner) ? old : union(old, widened(inner, PADDING));
      return { old, box: inner };
    });
    const isFree = (strip: Box) => plane.overlapping(strip).every((card) => groups.includes(card));
    if (!grown.every(({ old, box }) => addedStrips(old, box).every(isFree))) continue;
    for (const { old, box } of grown) if (box !== old) plane.put(old.item, box);
    return place;
  }
  return undefined;
}

/** What a box covers beyond a smaller one inside it. */
const addedStrips = (old: Box, box: Box): Box[] =>
  [
    { ...box, maxX: old.minX },
    { ...box, minX: old.maxX },
    { ...box, maxY: old.minY },
    { ...box, minY: old.maxY },
  ].filter(({ minX, minY, maxX, maxY }) => minX < maxX && minY < maxY);

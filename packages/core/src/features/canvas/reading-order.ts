import { groupBy } from "../../base/group-by.ts";
import type { JsonObject } from "../../base/json.ts";
import { type Card, Plane } from "./plane.ts";

export interface ListedCard {
  readonly card: Card;
  /** How many groups are listed around it. */
  readonly depth: number;
}

/** Row by row from the top, each row from the left, and each group followed by its cards. */
export function inReadingOrder(nodes: readonly JsonObject[]): ListedCard[] {
  const plane = new Plane(nodes.map((values, index) => ({ values, index })));
  const held = groupBy(plane.cards, (card) => plane.groupsAround(card)[0]);
  const listed: ListedCard[] = [];
  const waiting: ListedCard[] = [];
  const open = (group: Card | undefined, depth: number) => {
    for (const card of inRows(held.get(group) ?? []).reverse()) waiting.push({ card, depth });
  };
  open(undefined, 0);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    listed.push(next);
    open(next.card, next.depth + 1);
  }
  return listed;
}

/** A card joins a row if its top is above the middle of each card in it, so a few pixels do not change the order. */
function inRows(cards: readonly Card[]): Card[] {
  const rows: Card[][] = [];
  let rowEnd = -Infinity;
  for (const card of cards.toSorted((a, b) => a.minY - b.minY)) {
    const middle = (card.minY + card.maxY) / 2;
    const joins = card.minY <= rowEnd;
    if (!joins) rows.push([]);
    rows.at(-1)?.push(card);
    rowEnd = joins ? Math.min(rowEnd, middle) : middle;
  }
  return rows.flatMap((row) => row.sort((a, b) => a.minX - b.minX));
}

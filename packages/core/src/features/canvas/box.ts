import type { JsonObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Side } from "./canvas-edit.ts";

/** A rectangle in whole pixels. `y` grows downwards. */
export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const SIDES: readonly Side[] = ["right", "bottom", "left", "top"];
export const OPPOSITE: Readonly<Record<Side, Side>> = { right: "left", bottom: "top", left: "right", top: "bottom" };

/** The least room around a placed card, and between a group's border and its cards. */
export const PADDING = 20;
/** The usual room between placed cards. An edge's label is wider than it is high. */
const GAP = { x: 100, y: 60 };

export const boxAt = (x: number, y: number, { width, height }: Size): Box => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + height,
});

export const sizeOf = (box: Box): Size => ({ width: box.maxX - box.minX, height: box.maxY - box.minY });

/** A node's box. What is no number, in quotes or not, counts as 0, so that one odd node spoils no other. */
export function boxOf(node: JsonObject): Box {
  // A card can be placed beyond the furthest position that a caller may give.
  const far = LIMITS.canvasCoordinate.value ** 2;
  const read = (key: string, least: number) => {
    const value = typeof node[key] === "number" || typeof node[key] === "string" ? Number(node[key]) : 0;
    return Math.round(Math.min(Math.max(value || 0, least), far));
  };
  return boxAt(read("x", -far), read("y", -far), { width: read("width", 0), height: read("height", 0) });
}

export const widened = (box: Box, margin: number): Box => ({
  minX: box.minX - margin,
  minY: box.minY - margin,
  maxX: box.maxX + margin,
  maxY: box.maxY + margin,
});

export const union = (a: Box, b: Box): Box => ({
  minX: Math.min(a.minX, b.minX),
  minY: Math.min(a.minY, b.minY),
  maxX: Math.max(a.maxX, b.maxX),
  maxY: Math.max(a.maxY, b.maxY),
});

export const holds = (outer: Box, inner: Box): boolean =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

/** Boxes that only touch do not. */
export const overlaps = (a: Box, b: Box): boolean =>
  a.minX < b.maxX && b.minX < a.maxX && a.minY < b.maxY && b.minY < a.maxY;

/** A box moved along one axis, until it is a gap away from that side of `other`. */
export function movedPast(box: Box, other: Box, side: Side): Box {
  const size = sizeOf(box);
  const x = side === "right" ? other.maxX + GAP.x : side === "left" ? other.minX - GAP.x - size.width : box.minX;
  const y = side === "bottom" ? other.maxY + GAP.y : side === "top" ? other.minY - GAP.y - size.height : box.minY;
  return boxAt(x, y, size);
}

/** A box at one side of another, with their tops or their left sides in line. */
export const beside = (other: Box, side: Side, size: Size): Box =>
  movedPast(boxAt(other.minX, other.minY, size), other, side);

/**
 * The side of `from` that faces `to`, which is `wanted` if that does. A gap between columns counts more than one
 * between rows, so that an edge runs in it and over no card.
 */
export function sideFacing(from: Box, to: Box, wanted: Side | undefined): Side {
  const gaps = {
    right: 8 * (to.minX - from.maxX),
    bottom: to.minY - from.maxY,
    left: 8 * (from.minX - to.maxX),
    top: from.minY - to.maxY,
  };
  if (wanted && gaps[wanted] >= 0) return wanted;
  return SIDES.reduce((widest, side) => (gaps[side] > gaps[widest] ? side : widest));
}

import { LIMITS } from "@vault/core";
import * as v from "valibot";
import { optionalString, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";

const side = v.optional(v.picklist(["top", "right", "bottom", "left"]));
const end = v.optional(v.picklist(["none", "arrow"]));
const pixels = v.optional(v.number());
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item));

export const canvasEdit = defineWriter({
  name: "canvas_edit",
  group: "notes",
  topics: ["write"],
  description:
    "Make or change a .canvas. A card has text, file or url; a group has label. Without x and y it is placed beside those it is joined to. update takes the id of a card or edge, and fields as in add or connect. Read with render for the ids.",
  help: [
    "A canvas that does not exist is made. The lists take effect in the order `disconnect`, `remove`, `add`, `connect`, `update`, so one call can add cards and join them by the ids that it gives them. Ids that are left out are made up, and the result's `ids` has them. All that is not named keeps its bytes. `ifMatch` is optional.",
    '`file` is a path or a unique name, and `subpath` a heading or block of it, as in `#Plan`. `color` is "1" to "6", red, orange, yellow, green, cyan, purple or `#rrggbb`. `fromSide` and `toSide` are top, right, bottom or left, and by default face each other. `fromEnd` and `toEnd` are none or arrow.',
    "Leave out `x` and `y`, and a card overlaps none: it goes beside the cards that it is joined to, inside their group if there is room, or else below all cards. `group` puts a card in the group with that id, which grows if it must. `around` draws a new group around the cards with those ids. Giving a group another `x` or `y` moves its cards too, unless its size changes as well.",
    'In `update`, `""` removes a label, colour, subpath, side or end. `remove` takes the ids of cards, whose edges go with them, or of edges; a removed group leaves its cards. `disconnect` takes the id of an edge, or `{from, to}` for all edges from one card to another.',
    `One call holds up to ${LIMITS.canvasChanges.value} changes.`,
  ],
  examples: [
    {
      path: "Season.canvas",
      add: [{ id: "shed", file: "Projects/Tool shed.md" }],
      connect: [{ from: "tank", to: "shed", label: "then" }],
    },
    {
      path: "Season.canvas",
      add: [{ label: "Building", around: ["compost", "tank"] }],
      update: [{ id: "spring", color: "green" }],
      disconnect: [{ from: "spring", to: "compost" }],
    },
  ],
  input: {
    path: v.string(),
    ifMatch: optionalString,
    add: listOf(
      v.strictObject({
        id: optionalString,
        type: v.optional(v.picklist(["text", "file", "link", "group"])),
        text: optionalString,
        file: optionalString,
        subpath: optionalString,
        url: optionalString,
        label: optionalString,
        color: optionalString,
        x: pixels,
        y: pixels,
        width: pixels,
        height: pixels,
        group: optionalString,
        around: v.optional(strings),
      }),
    ),
    update: listOf(v.looseObject({ id: v.string() })),
    remove: v.optional(strings),
    connect: listOf(
      v.strictObject({
        from: v.string(),
        to: v.string(),
        id: optionalString,
        label: optionalString,
        color: optionalString,
        fromSide: side,
        toSide: side,
        fromEnd: end,
        toEnd: end,
      }),
    ),
    disconnect: listOf(v.union([v.string(), v.strictObject({ from: v.string(), to: v.string() })])),
  },
  output: {
    ids: v.optional(v.object({ add: v.optional(strings), connect: v.optional(strings) })),
    edgesRemoved: v.optional(v.number()),
  },
  destructive: true,
  idempotent: false,
  operation: (request) => ({ type: "editCanvas", ...request }),
});

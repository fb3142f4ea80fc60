import assert from "node:assert/strict";
import { createMemoryStore, createWritableVault, type JsonObject } from "@vault/core";
import { type Target, unlessRefused, words } from "../target.ts";

const PATH = "C.canvas";
const SAMPLE = {
  nodes: [
    { id: "g", type: "group", label: "G", x: -20, y: -20, width: 700, height: 300 },
    { id: "a", type: "text", text: 'Say "ho"\n[[N]]', x: 0, y: 0, width: 250, height: 60, mine: { list: [1, "]"] } },
    { id: "f", type: "file", file: "N.md", subpath: "#H", x: 900, y: 0, width: 400, height: 400, color: "2" },
  ],
  edges: [{ id: "e", fromNode: "a", toNode: "f", toEnd: "none" }],
};

function parse(text: string): { nodes: JsonObject[]; edges: JsonObject[] } {
  const canvas = JSON.parse(text.trim() || "{}");
  return { ...canvas, nodes: canvas.nodes ?? [], edges: canvas.edges ?? [] };
}

export const target: Target = {
  samples: [JSON.stringify(SAMPLE), JSON.stringify(SAMPLE, null, 1), '\uFEFF{\r\n\t"nodes":[]\r\n}', "{}"],
  tokens: [
    ...words(String.raw`{ } [ ] , : " \" \\ \n \ud800 %% null 0 -1 0.5 1e999 {}, "nodes":[], "edges":null, "id":"a",
      "x":1e308, "width":-5, "type":"group", "text":"t", "__proto__":1, {"id":"a"}, {"type":"group","width":900,"height":900},`),
    ..." \t\r\n",
  ],
  pumpedLength: 200_000,
  async check(text, dice) {
    const vault = createWritableVault(createMemoryStore({ [PATH]: text, "N.md": "" }));
    await unlessRefused(vault.read({ path: PATH, render: true }));
    const add = [{ id: "new card", text: "}]", ...dice.pick([{}, {}, { group: "g" }]) }];
    const connect = dice.pick([[], [{ id: "new edge", from: "a", to: "new card" }]]);
    const update = dice.pick([[], [{ id: "a", text: "Changed", color: "" }]]);
    if (!(await unlessRefused(vault.apply({ type: "editCanvas", path: PATH, add, connect, update })))) return;

    const expected = parse(Buffer.from(text).toString());
    const after = parse((await vault.read({ path: PATH })).content);
    const card = after.nodes.pop();
    assert.ok(card?.text === "}]" && [card.x, card.y].every(Number.isSafeInteger), "The card was not placed.");
    if (connect.length > 0) assert.equal(after.edges.pop()?.id, "new edge");
    for (const node of update.length > 0 ? expected.nodes.filter(({ id }) => id === "a") : []) {
      node.text = "Changed";
      delete node.color;
    }
    if (!add.some((added) => "group" in added)) assert.deepEqual(after, expected);
  },
};

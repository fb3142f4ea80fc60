import assert from "node:assert/strict";
import { test } from "node:test";
import { rendered, renderingOf, warningsOf } from "../rendering/testing/render.ts";
import { canvasOf, card, edge, group } from "./testing/canvases.ts";

const HOST = { path: "Maps/C.canvas" };
const file = (id, y, path, rest) => ({ id, type: "file", file: path, x: 0, y, width: 9, height: 9, ...rest });

test("a canvas reads row by row, each group with its cards, and then its edges", async () => {
  const nodes = [
    { id: "l", type: "link", url: "https://example.com/a_b", x: 0, y: 900, width: 9, height: 9 },
    card("right", 400, -5, { color: "4" }),
    card("held", 20, 220),
    file("f", 800, "Note.md", { subpath: "#Plan" }),
    group("g", 0, 200, 300, 100),
    card("left", 0, 0, { text: "# Start\n\nSee [[Note]]" }),
  ];
  const edges = [
    edge("2", "held", "gone", { toEnd: "none" }),
    edge("1", "left", "f", { label: "a\n*b*", fromEnd: "arrow" }),
  ];
  assert.deepEqual((await rendered({ "Maps/C.canvas": canvasOf(nodes, edges), "Note.md": "" }, HOST)).split("\n"), [
    "## Cards",
    "",
    "- `left` text (at 0, 0, 250 × 60)",
    "  > # Start",
    "  >",
    "  > See [[Note]]",
    "- `right` text (at 400, -5, 250 × 60, green)",
    "  > right",
    "- `g` group g (at 0, 200, 300 × 100)",
    "  - `held` text (at 20, 220, 250 × 60)",
    "    > held",
    "- `f` file [[Note#Plan|Note > Plan]] (at 0, 800, 9 × 9)",
    "- `l` link https://example.com/a_b (at 0, 900, 9 × 9)",
    "",
    "## Edges",
    "",
    "- `1` `left` (Start) <--> `f` (Note.md): a<br>\\*b\\*",
    "- `2` `held` (held) -- `gone` (no such card)",
  ]);
});

test("no text, label or id can pass for another card", async () => {
  const forged = "x\r- `fake` text\n## Edges\n```\n%%";
  const nodes = [card(forged, 0, 0), { ...group("g", 0, 200, 9, 9), label: forged }, file("f", 300, forged)];
  const text = await rendered(
    { "Maps/C.canvas": canvasOf(nodes, [edge(forged, forged, "g", { label: forged })]) },
    HOST,
  );
  assert.deepEqual([text.match(/^ *- /gm).length, text.match(/^## /gm).length], [4, 2]);
  assert.match(text, /^ {2}> \\%\\%$/m);
});

test("an embedded canvas keeps its links leading to the same files", async () => {
  const files = { "Home.md": "![[C.canvas]]", "Maps/C.canvas": canvasOf([card("a", 0, 0, { text: "[n](./N.md)" })]) };
  assert.match(await rendered({ ...files, "Maps/N.md": "", "N.md": "" }), /> \[n\]\(Maps\/N\)$/);
});

test("a card of a hidden file reads like that of a missing one", async () => {
  const files = { "Maps/C.canvas": canvasOf([file("f", 0, "Hush/P.md")]) };
  const missing = await renderingOf(files, HOST);
  assert.match(missing.rendered, /Hush\/P.md, which does not exist/);
  assert.deepEqual(await renderingOf({ ...files, "Hush/P.md": "" }, HOST, { hide: ["Hush"] }), missing);
});

test("an empty, broken or odd canvas says what it is", async () => {
  const of = (text) => renderingOf({ "Maps/C.canvas": text }, HOST);
  for (const text of ["", "\uFEFF{}"]) assert.equal((await of(text)).rendered, "No cards.");
  const broken = await of("{");
  assert.deepEqual([broken.rendered, warningsOf(broken)], ["{", [["failed", HOST.path, []]]]);
  const odd = await of(canvasOf([group("g", 0, 0, 9, 9), group("g", 0, 0, 9, 9), { x: "?" }]));
  assert.equal(odd.rendered.match(/^ *- /gm).length, 3);
  assert.match(odd.rendered, /`g` \(shared id\) group/);
});

// Set MODEL_SEED and MODEL_RUNS for a longer search.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { memoryVault } from "../../testing/writing.ts";
import { canvasOf, card, edge, group, inside, overlap } from "./testing/canvases.ts";

const SIDES = ["top", "right", "bottom", "left"];
const TEXTS = ["", "Hi", 'Say "ho" \\ $& }]', "# Head\r\n\n- 日本語 🌱\u2028\0", "word ".repeat(60)];
const LAYOUTS = [
  ({ nodes, edges }) => canvasOf(nodes, edges).replace("{", '{\n\t"mine":{"nodes":[1.0]},'),
  (canvas) => JSON.stringify({ ...canvas, mine: 1 }),
  (canvas) => `\uFEFF${JSON.stringify({ mine: null, ...canvas }, null, 2)}\n`.replaceAll("\n", "\r\n"),
  ({ nodes }) => JSON.stringify({ nodes, mine: [] }, null, "\t"),
];

/** The rules of JSON Canvas 1.0, written from its specification. */
function assertValid({ nodes = [], edges = [] }) {
  const isText = (value) => typeof value === "string";
  const optional = (value, holds) => value === undefined || holds(value);
  const isColor = (color) => isText(color) && /^(?:[1-6]|#[\da-f]{6})$/i.test(color);
  for (const list of [nodes, edges]) assert.equal(new Set(list.map(({ id }) => id)).size, list.length);
  for (const item of [...nodes, ...edges]) {
    assert.ok(isText(item.id) && optional(item.color, isColor) && optional(item.label, isText));
  }
  for (const node of nodes) {
    assert.ok([node.x, node.y, node.width, node.height].every(Number.isInteger) && node.width > 0 && node.height > 0);
    assert.ok(isText({ text: node.text, file: node.file, link: node.url, group: "" }[node.type]));
    assert.ok(optional(node.subpath, (subpath) => subpath.startsWith("#")));
  }
  for (const { fromNode, toNode, fromSide, toSide, fromEnd, toEnd } of edges) {
    assert.ok(
      [fromNode, toNode].every((end) => nodes.some(({ id }) => id === end)),
      "An edge dangles.",
    );
    assert.ok([fromSide, toSide].every((side) => [undefined, ...SIDES].includes(side)));
    assert.ok([fromEnd, toEnd].every((end) => [undefined, "none", "arrow"].includes(end)));
  }
}

function diceOf(numbers) {
  let next = 0;
  const below = (bound) => numbers[next++ % numbers.length] % bound;
  const some = (most, item) => Array.from({ length: below(most + 1) }, (_, n) => item(n));
  return {
    below,
    some,
    pick: (items) => items[below(items.length)],
    maybe: (fields) => (below(3) === 0 ? fields : {}),
  };
}

function randomCanvas({ below, some, pick }) {
  const at = () => below(30) * 50 - 500;
  const mine = { mine: { deep: ["}", 1] } };
  const groups = some(2, (n) => ({ ...group(`g${n}`, at(), at(), 300 + below(900), 100 + below(900)), ...mine }));
  const nodes = [...groups, ...some(8, (n) => card(`c${n}`, at(), at(), mine))];
  const edges = nodes.length === 0 ? [] : some(5, (n) => edge(`e${n}`, pick(nodes).id, pick(nodes).id, mine));
  return pick(LAYOUTS)({ nodes, edges });
}

function randomEdit({ below, some, pick, maybe }, { nodes = [], edges = [] }, round) {
  const among = (items, most) => (items.length === 0 ? [] : [...new Set(some(most, () => pick(items)))]);
  const remove = among(nodes, 1).map(({ id }) => id);
  const kept = nodes.filter(({ id }) => !remove.includes(id));
  const place = () => ({ x: below(2_000) - 999.5, y: below(2_000) - 1_000 });
  const look = () => maybe({ color: pick(["1", "cyan", "#A0b1c2", ""]) });
  const groups = kept.filter(({ type }) => type === "group").map(({ id }) => id);
  const add = some(5, (n) => {
    const id = `n${round}.${n}`;
    const around = among(kept, 2).map((node) => node.id);
    const content = pick([
      { text: pick(TEXTS) },
      { text: pick(TEXTS), width: 1 + below(600) },
      { file: "Note.md", ...maybe({ subpath: "#Plan" }) },
      { url: "https://example.com/?a=b" },
      { label: "G", ...(around.length > 0 && maybe({ around })) },
    ]);
    const where = content.around ? {} : pick([{}, {}, place(), groups.length > 0 ? { group: pick(groups) } : {}]);
    if (content.label) groups.push(id);
    return { id, ...content, ...where, ...look() };
  });
  const ends = [...kept, ...add];
  const connect = among(ends, 5).map(({ id }) => ({
    from: pick(ends).id,
    to: id,
    ...maybe({ fromSide: pick(SIDES), label: pick(TEXTS) }),
    ...maybe({ toSide: pick(SIDES), fromEnd: "arrow" }),
  }));
  const update = among(kept, 2).map(({ id, type }) => ({
    id,
    ...look(),
    ...(type !== "group" && groups.length > 0 && below(4) === 0 ? { group: pick(groups) } : maybe(place())),
    ...(type === "text" && maybe({ text: pick(TEXTS) })),
  }));
  return { add, update, remove, connect, disconnect: among(edges, 1).map(({ id }) => id) };
}

/** The exact text of an item that was not made by an edit, or that was and so holds no object. */
const sourceOf = (text, { id }) =>
  new RegExp(`\\{\\s*"id": ?"${id}"(?:"(?:[^"\\\\]|\\\\.)*"|[^{}"]|\\{[^[]*\\[[^\\]]*\\]\\s*\\})*\\}`, "s").exec(
    text,
  )[0];
const parse = (text) => ({ nodes: [], edges: [], ...JSON.parse(text.replace("\uFEFF", "")) });

function assertKept(oldText, text, { add, update, remove, disconnect }) {
  const [old, now] = [parse(oldText), parse(text)];
  assert.deepEqual(now.mine, old.mine);
  assert.equal(text.startsWith("\uFEFF"), oldText.startsWith("\uFEFF"));
  assert.equal(/[^\r]\n/.test(text), /[^\r]\n/.test(oldText));
  const moved = old.nodes.filter(({ id, type }) => type === "group" && update.some((it) => it.id === id && "x" in it));
  const mayGrow = [...add, ...update].some((it) => it.group);
  for (const item of [...old.nodes, ...old.edges]) {
    const after = [...now.nodes, ...now.edges].find(({ id }) => id === item.id);
    const isGone =
      [item.id, item.fromNode, item.toNode].some((id) => remove.includes(id)) || disconnect.includes(item.id);
    assert.equal(after === undefined, isGone);
    if (isGone) continue;
    assert.deepEqual(after.mine, item.mine);
    const isMoved = moved.some((each) => inside(item, each)) || (item.type === "group" && mayGrow);
    if (!isMoved && !update.some(({ id }) => id === item.id))
      assert.equal(sourceOf(text, item), sourceOf(oldText, item));
  }
}

/** A group that was drawn around cards which had a place lies where they do, whatever else is there. */
function assertPlaced({ nodes }, { add }) {
  const nodeOf = (id) => nodes.find((node) => node.id === id);
  const isDrawn = (id) =>
    add.some((it) => (it.id === id && it.around) || (it.group === id && ("x" in it || isDrawn(it.id))));
  for (const { id, x, group: named, around = [] } of add) {
    const node = nodeOf(id);
    assert.ok(around.every((member) => inside(nodeOf(member), node)) && (!named || inside(node, nodeOf(named))));
    if (x !== undefined || isDrawn(id)) continue;
    for (const other of nodes.filter((each) => each !== node && overlap(each, node) && !isDrawn(each.id))) {
      const nests = (other.type === "group" && inside(node, other)) || (node.type === "group" && inside(other, node));
      assert.ok(nests, `${id} overlaps ${other.id}`);
    }
  }
}

test("random edits give valid JSON Canvas, place cards on no other, and keep all that they do not name", async (t) => {
  const count = { applied: 0, refused: 0 };
  const check = async (numbers) => {
    const dice = diceOf(numbers);
    let text = randomCanvas(dice);
    const { vault, files } = memoryVault({ "C.canvas": text, "Note.md": "# Plan" });
    for (let round = 0; round < 6; round++) {
      const [before, edit] = [text, randomEdit(dice, parse(text), round)];
      const refusal = await vault.apply({ type: "editCanvas", path: "C.canvas", ...edit }).then(
        () => undefined,
        (error) => error,
      );
      text = (await files())["C.canvas"];
      count[refusal ? "refused" : "applied"]++;
      if (refusal) {
        assert.match(refusal.message, /no room|two groups|outside its group|inside itself/);
        assert.equal(text, before);
        continue;
      }
      assertValid(parse(text));
      assertKept(before, text, edit);
      assertPlaced(parse(text), edit);
      const { rendered, warnings } = await vault.read({ path: "C.canvas", render: true });
      assert.equal(warnings, undefined);
      assert.equal(rendered.match(/^ *- `/gm)?.length ?? 0, parse(text).nodes.length + parse(text).edges.length);
    }
  };
  const numbers = fc.noBias(fc.array(fc.nat(), { minLength: 997, maxLength: 997 }));
  const runs = { seed: Number(process.env.MODEL_SEED ?? 1), numRuns: Number(process.env.MODEL_RUNS ?? 100) };
  await fc.assert(fc.asyncProperty(numbers, check), { ...runs, endOnFailure: true });
  t.diagnostic(JSON.stringify(count));
  assert.ok(count.applied > 5 * count.refused, JSON.stringify(count));
});

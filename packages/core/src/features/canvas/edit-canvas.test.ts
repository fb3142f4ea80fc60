import assert from "node:assert/strict";
import { test } from "node:test";
import { failure } from "../../testing/fixtures.ts";
import { applyTo, batch, memoryVault, stateIn, versionOfText, write } from "../../testing/writing.ts";
import { canvasOf, card, edge, group, inside, overlap } from "./testing/canvases.ts";

const change = (request) => ({ type: "editCanvas", path: "C.canvas", ...request });
const times = (count, item) => Array.from({ length: count }, (_, n) => item(n));

async function edited(text, request, others = {}, options = {}) {
  const given = { ...others, ...(text !== undefined && { "C.canvas": text }) };
  const { receipt, files } = await applyTo(given, change(request), options);
  const { nodes = [], edges = [] } = JSON.parse(files["C.canvas"].replace("\uFEFF", ""));
  const byId = Object.fromEntries(nodes.map((node) => [node.id, node]));
  return { receipt, text: files["C.canvas"], nodes, edges, byId, codes: receipt.warnings?.map(({ code }) => code) };
}

const A = canvasOf([card("a", 0, 0)]);
const JOIN_B = { add: [{ id: "b", text: "b" }], connect: [{ id: "e", from: "a", to: "b" }] };
const JOINED = {
  nodes: [card("a", 0, 0), card("b", 350, 0)],
  edges: [{ id: "e", fromNode: "a", fromSide: "right", toNode: "b", toSide: "left" }],
};

test("new items are laid out like the rest of the file", async () => {
  const layouts = [
    ({ nodes, edges }) => canvasOf(nodes, edges),
    ({ nodes, edges }) => `\uFEFF${canvasOf(nodes, edges)}\n`.replaceAll("\n", "\r\n"),
    (canvas) => JSON.stringify(canvas),
    (canvas) => JSON.stringify(canvas, null, 2),
    (canvas) => JSON.stringify(canvas, null, "\t").replaceAll("\n", "\r\n"),
  ];
  for (const print of layouts) {
    const before = print({ nodes: [card("a", 0, 0)], edges: [] });
    assert.equal((await edited(before, JOIN_B)).text, print(JOINED));
    assert.equal((await edited(print(JOINED), { remove: ["b"] })).text, before);
    assert.equal((await edited(print({ nodes: [], edges: [] }), { add: [{ id: "a", text: "a" }] })).text, before);
  }
});

test("a missing, empty or listless canvas gets Obsidian's layout, and a missing list is added", async () => {
  for (const text of [undefined, "", " \n", "{}", "{\n}"]) {
    assert.equal((await edited(text, { add: [{ id: "a", text: "a" }] })).text, A);
  }
  assert.equal((await edited(undefined, {})).text, canvasOf([]));
  assert.equal((await edited("{}", {})).receipt.changed, 0);
  for (const rest of [{}, { edges: null }]) {
    const { text } = await edited(JSON.stringify({ nodes: [card("a", 0, 0)], ...rest }, null, 2), JOIN_B);
    assert.equal(text, JSON.stringify(JOINED, null, 2));
  }
  await failure("vault_read.not_found", edited(undefined, { remove: ["a"] }));
});

test("an update changes only its values, whatever else the item holds", async () => {
  const before = `{"meta":{"nodes":[1e3]},"nodes":[ {"id":"a", "n":12345678901234567890,"text":"old","type":"text","color":"1",
    "__proto__":{"text":"\\u00e9]"},"text" : "caf\\u00e9","x":0.5,"y":0,"width":1,"height":1,"color":"2"} ]}`;
  const { text } = await edited(before, { update: [{ id: "a", text: '$& "new"\n', color: "" }] });
  const after = before.replace('"caf\\u00e9"', () => '"$& \\"new\\"\\n"').replace(/,"color":"\d"/g, "");
  assert.equal(text, after);
});

test("the receipt tells the ids that were made up, and a dry run tells the same", async () => {
  const { vault, files } = memoryVault({ "C.canvas": A }, { state: stateIn() });
  const operation = change({
    add: [{ text: "x" }, { id: "b", url: "https://a.example" }],
    connect: [{ from: "a", to: "b" }],
  });
  const preview = await vault.preview(operation);
  const { ids, changeId } = await vault.apply(operation);
  const { nodes, edges } = JSON.parse((await files())["C.canvas"]);
  assert.deepEqual(ids, { add: [nodes[1].id, "b"], connect: [edges[0].id] });
  assert.deepEqual(preview.ids, ids);
  assert.match(ids.add[0], /^[\da-f]{16}$/);
  await vault.apply({ type: "restore", id: changeId });
  assert.deepEqual(await files(), { "C.canvas": A });
});

test("edges are removed by id, by their ends or with their cards, and can be changed", async () => {
  const edges = [edge("1", "a", "b"), edge("2", "a", "b"), edge("3", "b", "a"), edge("4", "b", "c")];
  const text = canvasOf([card("a", 0, 0), card("b", 400, 0), card("c", 0, 400)], edges);
  const left = async (request) => (await edited(text, request)).edges.map(({ id }) => id).join("");
  assert.equal(await left({ disconnect: [{ from: "a", to: "b" }, "1"] }), "34");
  assert.equal(await left({ disconnect: ["3"], remove: ["4"] }), "12");
  assert.equal(await left({ remove: ["a", "a"] }), "4");
  assert.equal((await edited(text, { remove: ["a"] })).receipt.edgesRemoved, 3);
  const { message } = await failure("vault_semantic.target_not_found", left({ disconnect: [{ from: "c", to: "b" }] }));
  assert.match(message, /other way/);
  const { edges: after } = await edited(text, { update: [{ id: "1", to: "c", label: "so", toEnd: "none" }] });
  assert.deepEqual(after[0], edge("1", "a", "c", { label: "so", toEnd: "none", fromSide: "bottom", toSide: "top" }));
});

test("a card goes on the side that its edge implies", async () => {
  const placed = async (connection) => {
    const { byId, edges } = await edited(A, { add: [{ id: "b", text: "b" }], connect: [connection] });
    return [byId.b.x, byId.b.y, edges[0].fromSide, edges[0].toSide];
  };
  assert.deepEqual(await placed({ from: "b", to: "a" }), [-350, 0, "right", "left"]);
  assert.deepEqual(await placed({ from: "a", to: "b", fromSide: "bottom" }), [0, 120, "bottom", "top"]);
  assert.deepEqual(await placed({ from: "a", to: "b", toSide: "bottom" }), [0, -120, "top", "bottom"]);
});

test("the cards that one leads to line up in their order", async () => {
  const add = ["b", "c", "d", "e"].map((id) => ({ id, text: id }));
  const { nodes, edges } = await edited(A, { add, connect: add.map(({ id }) => ({ from: "a", to: id })) });
  assert.deepEqual(
    nodes.slice(1),
    add.map(({ id }, n) => card(id, 350, n * 120)),
  );
  assert.ok(edges.every(({ fromSide, toSide }) => fromSide === "right" && toSide === "left"));
});

test("a chain is laid out from the card that has a place, in whatever order it was added", async () => {
  const add = ["d", "c", "b"].map((id) => ({ id, text: id }));
  const connect = ["cd", "bc", "ab"].map(([from, to]) => ({ from, to }));
  const { byId } = await edited(A, { add, connect });
  assert.deepEqual([byId.b, byId.c, byId.d], [card("b", 350, 0), card("c", 700, 0), card("d", 1050, 0)]);
});

test("a card joined to one in a group lies wholly inside it if there is room, and wholly outside if not", async () => {
  const roomy = await edited(canvasOf([group("g", -20, -20, 300, 400), card("a", 0, 0)]), JOIN_B);
  assert.ok(inside(roomy.byId.b, roomy.byId.g) && !overlap(roomy.byId.b, roomy.byId.a));
  const tight = await edited(canvasOf([group("g", -20, -20, 290, 100), card("a", 0, 0)]), JOIN_B);
  assert.ok(!overlap(tight.byId.b, tight.byId.g));
  assert.deepEqual(tight.byId.g, group("g", -20, -20, 290, 100));
});

test("a group grows for a card that is put in it, with the groups around it, unless it is hemmed in", async () => {
  const nodes = [
    group("out", -40, -40, 330, 140),
    group("g", -20, -20, 290, 100),
    card("a", 0, 0),
    card("far", 0, 120),
  ];
  const request = { add: [{ id: "b", text: "b", group: "g" }], update: [{ id: "m", group: "g" }] };
  const { byId } = await edited(canvasOf([...nodes, card("m", 5000, 0)]), request);
  assert.ok([byId.a, byId.b, byId.m].every((each) => inside(each, byId.g)) && inside(byId.g, byId.out));
  assert.ok(!overlap(byId.out, byId.far) && !overlap(byId.b, byId.m));
  const walls = [card("1", 300, 0), card("2", -300, 0), card("3", 0, -110)];
  const { message } = await failure("input.invalid", edited(canvasOf([...nodes, ...walls]), { add: request.add }));
  assert.match(message, /no room/);
});

test("a new group is drawn around its cards and below them, and says if it takes in another", async () => {
  const text = canvasOf([card("z", 0, 900), card("a", 0, 0), card("b", 400, 0), card("c", 800, 0)]);
  const { nodes, codes } = await edited(text, { add: [{ id: "g", label: "g", around: ["a", "b"] }] });
  assert.deepEqual([nodes[1], nodes.length, codes], [group("g", -40, -40, 730, 140), 5, undefined]);
  const { receipt } = await edited(text, { add: [{ id: "g", around: ["a", "c"] }] });
  assert.match(receipt.warnings[0].message, /"g" also takes in "b"/);
});

test("new groups of new cards are placed as wholes", async () => {
  const add = [
    { id: "b", text: "b", group: "in" },
    { id: "c", text: "c" },
    { id: "in", label: "in", group: "out" },
    { id: "out", around: ["c"] },
  ];
  const { nodes, byId, codes } = await edited(A, { add, connect: [{ from: "a", to: "b" }] });
  assert.deepEqual([nodes.map(({ id }) => id), codes], [["a", "out", "in", "b", "c"], undefined]);
  assert.ok(inside(byId.b, byId.in) && inside(byId.in, byId.out) && inside(byId.c, byId.out));
  assert.ok(!overlap(byId.c, byId.in) && byId.out.x === 350);
});

test("a group that moves carries its cards, and one that is resized or removed leaves them", async () => {
  const text = canvasOf([group("g", -20, -20, 700, 100), card("a", 0, 0), card("b", 400, 0), card("c", 0, 900)]);
  const places = async (request) => (await edited(text, request)).nodes.map(({ x, y }) => `${x},${y}`).join(" ");
  assert.equal(
    await places({
      update: [
        { id: "b", x: 405 },
        { id: "g", x: 80, y: 0 },
      ],
    }),
    "80,0 100,20 405,20 0,900",
  );
  assert.equal(await places({ update: [{ id: "g", x: -120, width: 800 }] }), "-120,-20 0,0 400,0 0,900");
  assert.equal(await places({ remove: ["g"] }), "0,0 400,0 0,900");
  assert.deepEqual((await edited(text, { update: [{ id: "g", y: 880 }] })).codes, ["cards_overlap"]);
});

test("a file card gets the exact path, and a hidden file is treated as a missing one", async () => {
  const files = { "Sub/Note.md": "", "A/Twin.md": "", "B/Twin.md": "" };
  const adding = (file, more, options) => edited(A, { add: [{ id: "f", file }] }, { ...files, ...more }, options);
  for (const file of ["Sub/Note.md", "sub/note.md", "Note"])
    assert.equal((await adding(file)).byId.f.file, "Sub/Note.md");
  await failure("vault_semantic.ambiguous_target", adding("Twin"));
  await failure("vault_path.invalid", adding("../Out.md"));
  for (const file of ["Hush/Plan.md", "Plan"]) {
    const missing = await adding(file);
    assert.deepEqual(missing.codes, ["file_missing"]);
    assert.deepEqual(await adding(file, { "Hush/Plan.md": "" }, { hide: ["Hush"] }), missing);
  }
  const { receipt } = await applyTo({}, batch(write("New.md", ""), change({ add: [{ file: "New" }] })));
  assert.equal(receipt.warnings, undefined);
});

test("an id that several cards have cannot be named, and stops no other edit", async () => {
  const text = canvasOf([card("a", 0, 0), card("t", 350, 0), card("t", 350, 120), { id: 7 }], [edge("x", "a", "gone")]);
  for (const request of [{ remove: ["t"] }, { update: [{ id: "t", x: 1 }] }, { connect: [{ from: "a", to: "t" }] }]) {
    await failure("vault_semantic.ambiguous_target", edited(text, request));
  }
  const { nodes, edges } = await edited(text, JOIN_B);
  assert.deepEqual([nodes.length, edges.length], [5, 2]);
});

test("a faulty request is refused with its place", async () => {
  const refusals = [
    [{ add: [{}] }, /add\[0\]: Give text, file or url/],
    [{ add: [{ text: "x", url: "https://a.example" }] }, /cannot have "url"/],
    [{ add: [{ type: "file", text: "x" }] }, /needs "file"/],
    [{ add: [{ id: "a", text: "x" }] }, /"a" exists/],
    [{ add: [{ text: "x", x: 1 }] }, /both x and y/],
    [{ add: [{ text: "x", width: 0 }] }, /"width" takes a number from 1/],
    [{ add: [{ text: "x", color: "pink" }] }, /"color" takes/],
    [{ add: [{ text: "\ud800" }] }, /"text" takes/],
    [{ add: [{ url: "example.com" }] }, /whole URL/],
    [{ add: [{ file: "N.md", subpath: "Plan" }] }, /"#Plan"/],
    [{ add: [{ text: "x", group: "a" }] }, /not a group/],
    [{ add: [{ id: "g", around: ["g"] }] }, /inside itself/],
    [{ add: [{ around: ["a"] }, { around: ["a"] }] }, /two groups/],
    [{ add: [group("g", 0, 200, 300, 300), { text: "x", x: 900, y: 0, group: "g" }] }, /outside its group/],
    [{ update: [{ id: "a", label: "x" }] }, /update\[0\]: It cannot have "label"/],
    [{ connect: [{ from: "a", to: "a", toSide: "up" }] }, /right, bottom, left, top/],
    [{ remove: times(2_001, () => "a") }, /up to 2000/],
  ];
  for (const [request, message] of refusals)
    assert.match((await failure("input.invalid", edited(A, request))).message, message);
  await failure("vault_semantic.target_not_found", edited(A, { connect: [{ from: "a", to: "b" }] }));
  await failure("vault_path.invalid", edited(A, { path: "C.md" }));
  await failure("vault_path.locked", edited(A, JOIN_B, {}, { lock: ["C.canvas"] }));
  await failure("vault_mutation.version_conflict", edited(A, { ...JOIN_B, ifMatch: await versionOfText("") }));
  for (const text of ["{", "[]", '{"nodes":{}}', '{"nodes":[1]}', '{"nodes":[],}', "{} // c", "\u00a0"]) {
    await failure("vault_semantic.invalid_canvas", edited(text, JOIN_B));
  }
});

test("hundreds of cards around one, amid thousands, overlap none", async () => {
  const crowd = times(2_500, (n) => card(`c${n}`, (n % 50) * 300, Math.floor(n / 50) * 100));
  const add = times(300, (n) => ({ id: `n${n}`, text: "word ".repeat(n % 30) }));
  const { nodes } = await edited(canvasOf(crowd), { add, connect: add.map(({ id }) => ({ from: "c1275", to: id })) });
  assert.ok(nodes.slice(crowd.length).every((a) => nodes.every((b) => a === b || !overlap(a, b))));
});

test("a card whose note lacks its heading or block gets a warning, also when only one of the two is given", async () => {
  const files = { "N.md": "# A\nText ^b\n", "M.md": "# Z\n", "P.pdf": "" };
  const shown = canvasOf([{ id: "f", type: "file", file: "N.md", subpath: "#A", x: 0, y: 0, width: 9, height: 9 }]);
  const codes = async (request) => (await edited(shown, request, files)).codes;
  assert.deepEqual(await codes({ add: [{ file: "N", subpath: "#Z" }] }), ["anchor_missing"]);
  assert.deepEqual(await codes({ update: [{ id: "f", file: "M" }] }), ["anchor_missing"]);
  assert.deepEqual(await codes({ update: [{ id: "f", subpath: "#^c" }] }), ["anchor_missing"]);
  assert.equal(await codes({ update: [{ id: "f", subpath: "#^b" }] }), undefined);
  assert.equal(await codes({ update: [{ id: "f", file: "M", subpath: "" }] }), undefined);
  assert.equal(await codes({ add: [{ file: "P.pdf", subpath: "#page=2" }] }), undefined);
});

test("an id that would name both a card and an edge is refused, and so is null for a value that is there", async () => {
  const text = canvasOf([card("a", 0, 0, { color: "1" })], [edge("e", "a", "a")]);
  for (const request of [
    { add: [{ id: "e", text: "x" }] },
    { connect: [{ id: "a", from: "a", to: "a" }] },
    { update: [{ id: "a", color: null }] },
  ]) {
    await assert.rejects(edited(text, request), { code: "input.invalid" }, JSON.stringify(request));
  }
});

test("a position that another program wrote as text keeps its bytes, and counts as a number", async () => {
  const { byId } = await edited(canvasOf([card("a", "1000", "0", { width: "250" })]), JOIN_B);
  assert.deepEqual([byId.a.x, byId.b.x], ["1000", 1350]);
});

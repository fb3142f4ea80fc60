import assert from "node:assert/strict";
import { createMemoryStore, createWritableVault, type JsonObject, type JsonValue, type Operation } from "@vault/core";
import type { Dice } from "../../dice.ts";
import { type Target, unlessRefused, words } from "../target.ts";

const path = "Note.md";
const paths = [path];
const BODY = "Body, which no property edit may touch.\n";
const TOKENS = [
  ...words(
    `: - ? , [ ] { } " ' # | > |- >+ |2 &a *a !!str ! % @ ~ --- ... << null true 1 0x1F 1e3 .inf {{date}} [[x]] a b`,
  ),
  ...[": ", "- ", " #", "\n", "\n  ", "\n- ", "\n  - ", "\nk: ", "\n# note\n", ", ", " "],
];

function chooseValue(dice: Dice, depth = 0): JsonValue {
  const text = () => Array.from({ length: dice.below(4) }, () => dice.pick(TOKENS)).join("");
  const list = () => Array.from({ length: dice.below(3) }, () => chooseValue(dice, depth + 1));
  const scalars = [text, text, () => dice.pick([null, true, 0, -1.5, 1e21, "2024-01-02", "é😀\u2028"])];
  const map = () => Object.fromEntries(list().map((value) => [text(), value]));
  return dice.pick<() => JsonValue>(depth < 2 ? [...scalars, list, map] : scalars)();
}

/** An edit, and the properties that it must leave. */
function chooseEdit(held: JsonObject, dice: Dice): [Operation, JsonObject] {
  const key = dice.pick([...Object.keys(held), "fresh"]);
  const { [key]: old, ...others } = held;
  const value = chooseValue(dice);
  const patch = { type: "patch", path, targetType: "frontmatter", target: key } as const;
  const edits: [Operation, JsonObject][] = [
    [
      { type: "editProperties", paths, set: { [key]: value } },
      { ...held, [key]: value },
    ],
    [{ type: "editProperties", paths, unset: [key] }, others],
    [
      { ...patch, operation: "replace", value },
      { ...held, [key]: value },
    ],
    [
      { ...patch, operation: "delete" },
      { ...held, [key]: null },
    ],
    [
      { ...patch, operation: "replace", scope: "marker", content: "new: name" },
      { ...others, "new: name": old ?? null },
    ],
    [
      { ...patch, operation: "prepend", scope: "markerAndContent", value: { extra: value } },
      { ...held, extra: value },
    ],
  ];
  if (Array.isArray(old)) {
    edits.push(
      [
        { ...patch, operation: "append", value: [value] },
        { ...held, [key]: [...old, value] },
      ],
      [
        { ...patch, operation: "replace", value: old.slice(1) },
        { ...held, [key]: old.slice(1) },
      ],
    );
  }
  return dice.pick(edits);
}

export const target: Target = {
  samples: [
    "title: Tide # why\nrating: 4\nwhen: 2024-01-02\nempty:\n",
    "tags:\n  - a # first\n  # between\n  - 'b c'\naliases: [x, \"y\", ]\n",
    "text: |\n  one\n\n  two\nfolded: >-\n  three\nplain: four\n  five\n",
    'map:\n  inner: {a: 1, b: [2]}\n  list:\n  - k: v\n    l: w\n"quoted key": "[[Link]]"\n',
    "base: &a [1]\ncopy: *a\n? long\n: value\ncreated: {{date}}\n",
    "  indented: yes\n  list: [\n    a, # one\n    b\n  ]\n",
  ],
  tokens: TOKENS,
  pumpedLength: 128_000,
  async check(yaml, dice) {
    const store = createMemoryStore({ [path]: `---\n${yaml.toWellFormed()}\n---\n${BODY}` });
    const vault = createWritableVault(store, { ifMatch: "overwrite" });
    const before = await unlessRefused(vault.read({ path }));
    if (!before) return;
    const [operation, expected] = chooseEdit(before.frontmatter, dice);
    const receipt = await unlessRefused(vault.apply(operation));
    const after = await vault.read({ path });
    if (!receipt) return assert.equal(after.content, before.content);
    assert.ok(after.content.endsWith(BODY), "The body has changed.");
    assert.deepEqual(after.frontmatter, expected);
  },
};

import assert from "node:assert/strict";
import { test } from "node:test";
import { closestPaths } from "./suggest-paths.ts";

test("a slip of the keys is suggested, and a word that only rhymes is not", () => {
  const paths = ["Games/Catan.md", "Plants/Tomato.md"];
  assert.deepEqual(
    ["Tomtao", "omato.md", "catan", "Japan"].map((name) => closestPaths(name, paths)),
    [["Plants/Tomato.md"], ["Plants/Tomato.md"], ["Games/Catan.md"], []],
  );
});

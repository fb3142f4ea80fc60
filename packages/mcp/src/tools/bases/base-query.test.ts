import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../testing/connect.ts";

const files = {
  "Beds.base":
    "formulas:\n  bad: kg.lower()\nviews:\n  - name: Heavy\n    filters: kg > 1\n    order: [kg, formula.bad]\n    groupBy: {property: bed}\n    summaries: {kg: Sum}\n",
  "Leek.md": "---\nkg: 3\n---\n",
};

test("base_query lists the bases when it is given none", async (t) => {
  const vault = await connect(t, files);
  assert.deepEqual(await vault.call("base_query", {}), { bases: [{ path: "Beds.base", views: ["Heavy"] }], total: 1 });
});

test("base_query gives a client rows, error cells, groups and summaries", async (t) => {
  const vault = await connect(t, files);
  assert.deepEqual(await vault.call("base_query", { path: "Beds.base" }), {
    view: "Heavy",
    views: ["Heavy"],
    columns: [
      { id: "kg", name: "kg" },
      { id: "formula.bad", name: "bad" },
    ],
    total: 1,
    rows: [
      { path: "Leek.md", values: { kg: 3, "formula.bad": { error: 'Cannot find function "lower" on type number.' } } },
    ],
    groups: [{ key: null, count: 1, offset: 0, summaries: { kg: 3 } }],
    summaries: { kg: 3 },
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { rendered, renderingOf, warningsOf } from "../../features/rendering/testing/render.ts";

const PROPERTIES = "---\n\nexcalidraw-plugin: parsed\n\n---\n";
const NOTICE =
  "==⚠  Switch to EXCALIDRAW VIEW in the MORE OPTIONS menu of this document. ⚠== You can decompress it\n\n\n";
const TEXTS = "Pump ^aB3dE6gH\n\nTo the\n# beds, x ^2\n ^Zy-8xW_7\n\n";
const PACKED = "```compressed-json\nN4KAkARALgng\n\nDgUwgLgAQQQD\n```\n%%";
const SCENE = JSON.stringify({
  elements: [
    { type: "text", text: "Old\npump", rawText: "Old pump" },
    { type: "text", text: "Gone", isDeleted: true },
    { type: "rectangle", link: "[[Tank]]" },
  ],
});
const PLAIN = `\`\`\`json\n${SCENE}\n\`\`\`\n%%`;
const LISTED = "## Text on the drawing\n\n- Pump\n- To the<br># beds, x ^2";

test("every layout of the plugin gives the text without the data", async () => {
  const layouts = [
    `# Excalidraw Data\n\n## Text Elements\n${TEXTS}%%\n## Drawing\n${PACKED}`,
    `# Excalidraw Data\n## Text Elements\n${TEXTS}%%\n## Drawing\n${PLAIN}\n`,
    `#\n%%\n# Excalidraw Data\n\n## Text Elements\n\n^_dummy!_\n\n${TEXTS}## Drawing\n\n${PACKED}`,
    `# Text Elements\n${TEXTS}%%\n# Drawing\n${PLAIN}`,
    `%%\n# Text Elements\n${TEXTS}# Drawing\n${PACKED}`,
    `# Text Elements\n${TEXTS}# Drawing\n${SCENE}`,
  ];
  for (const layout of layouts) {
    const note = PROPERTIES + NOTICE + layout;
    for (const text of [note, `\uFEFF${note.replaceAll("\n", "\r\n")}`]) {
      assert.deepEqual(await renderingOf({ "Home.md": text }), {
        path: "Home.md",
        rendered: `${PROPERTIES}\n${LISTED}`,
      });
      assert.equal(await rendered({ "Home.md": "![[D]]", "D.md": text }), LISTED);
    }
  }
});

test("the note's own text is filled in, and the drawing's links and files are listed", async () => {
  const lists =
    '## Element Links\nq1w2e3r4: [[./Tank]]\n\n## Embedded Files\n9f86d0: [[p.svg]] {"#000":"#fff"}\n\n1b4f0e: $$x^2$$\n\n';
  const own = "# Back\n![[Tank]] %%mine%%\n\n![[None]]\n\n";
  const drawing = `${PROPERTIES}${NOTICE}${own}# Excalidraw Data\n## Text Elements\n${TEXTS}${lists}%%\n## Drawing\n${PACKED}\nAdded`;
  const files = {
    "Art/D.excalidraw.md": drawing,
    "Art/Tank.md": "Full",
    "Home.md": "![[D.excalidraw#^group=aB3dE6gH]]",
  };
  const rendering = await renderingOf(files);
  assert.equal(
    rendering.rendered,
    `# Back\nFull %%mine%%\n\n![[None]]\n\n${LISTED}\n- Added\n\n## Links on the drawing\n\n- [[Art/Tank|./Tank]]\n\n` +
      "## Files on the drawing\n\n- [[p.svg]]\n- $$x^2$$",
  );
  assert.deepEqual(warningsOf(rendering), [["not_found", "Art/D.excalidraw.md", [12]]]);
  assert.equal(await rendered({ ...files, "Home.md": "![[D.excalidraw#^aB3dE6gH]]" }), "Pump");
});

test("a drawing that embeds itself is named as a circle", async () => {
  const rendering = await renderingOf({ "Home.md": `${PROPERTIES}![[Home]]\n\n# Text Elements\n${TEXTS}` });
  assert.deepEqual(warningsOf(rendering), [["circle", "Home.md", [6]]]);
});

test("without a list, plain data is read and compressed data is named", async () => {
  const shown = "## Text on the drawing\n\n- Old pump\n\n## Links on the drawing\n\n- [[Tank]]";
  assert.equal(await rendered({ "D.excalidraw": SCENE }, { path: "D.excalidraw" }), shown);
  const of = (text) => renderingOf({ "D.excalidraw.md": text }, { path: "D.excalidraw.md" });
  assert.equal((await of(`%%\n# Drawing\n${PLAIN}`)).rendered, shown);
  assert.match((await of(`%%\n# Drawing\n${PACKED}`)).warnings[0].message, /not listed/);
  const wordless = await of(`# Excalidraw Data\n## Text Elements\n%%\n## Drawing\n${PACKED}`);
  assert.deepEqual([wordless.rendered, wordless.warnings], ["The drawing has no text.", undefined]);
});

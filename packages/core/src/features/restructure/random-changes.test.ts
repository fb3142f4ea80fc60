import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import * as fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { withLf } from "../../formats/markdown/lines.ts";
import { parseLinkTarget } from "../../formats/markdown/link-target.ts";
import { outlineOf } from "../../formats/markdown/outline.ts";
import { parseStructure } from "../../formats/markdown/parse-structure.ts";
import { AnchorIndex, parseAnchor } from "../../graph/anchors.ts";
import { resolverOver } from "../../graph/resolver.ts";
import { memoryVault, stateIn, versionOfText } from "../../testing/writing.ts";

// Names are few, so that they collide. Each heading, block, definition and link has a word of its own, such as w12, by
// which the test knows what a link reaches.
const oneOf = (...values) => fc.constantFrom(...values);
const PATHS = ["N.md", "M.md", "a/N.md", "a/O.md", "a/b/Two words.md", "c/M.md"];
const name = oneOf("A", "B", "C d", "N");
const subpath = fc.oneof(
  oneOf("", "#^x", "#^y"),
  fc.array(name, { minLength: 1, maxLength: 2 }).map((steps) => `#${steps.join("#")}`),
);
const STYLES = [
  () => "",
  (file) => posix.basename(file, ".md"),
  (file) => file,
  (file, source) => `./${posix.relative(`/${posix.dirname(source)}`, `/${file}`)}`,
];
const href = fc.tuple(oneOf(...PATHS), oneOf(...STYLES), subpath).map(
  ([file, style, anchor]) =>
    (source) =>
      style(file, source) + anchor || "N",
);
const label = oneOf("1", "2");
const block = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(fc.integer({ min: 1, max: 4 }), name).map(
      ([level, text]) =>
        (w) =>
          `${"#".repeat(level)} ${text}\n${w()}`,
    ),
  },
  name.map((text) => (w) => `${text}\n---\n${w()}`),
  fc.tuple(oneOf("", "- ", "> "), oneOf("x", "y")).map(
    ([lead, id]) =>
      (w) =>
        `${lead}${w()} ^${id}`,
  ),
  {
    weight: 3,
    arbitrary: fc.tuple(oneOf("", "- !", "> ", "%% "), href).map(
      ([lead, to]) =>
        (w, at) =>
          `${lead}[[${to(at)}|${w()}]]${lead === "%% " ? " %%" : ""}`,
    ),
  },
  { weight: 2, arbitrary: href.map((to) => (w, at) => `[${w()}](${encodeURI(to(at))})`) },
  label.map((id) => (w) => `${w()}[^${id}]`),
  label.map((id) => (w) => `[${w()}][r${id}]`),
  fc.tuple(label, label).map(
    ([id, used]) =>
      (w) =>
        `[^${id}]: ${w()}[^${used}]`,
  ),
  fc.tuple(label, href).map(
    ([id, to]) =>
      (w, at) =>
        `[r${id}]: ${encodeURI(to(at))} "${w()}"`,
  ),
  oneOf("```\n# A\n[[N]] @\n```", "    @", "***").map((model) => (w) => model.replace("@", w)),
);
const note = fc.record({
  blocks: fc.array(block, { minLength: 3, maxLength: 14, size: "max" }),
  head: oneOf("", "", "\uFEFF", "---\ntags: t\n---\n"),
  tail: oneOf("", "\n", "\n\n", "\n\n```\nopen"),
  ending: oneOf("\n", "\n", "\r\n", "\r"),
});
const step = fc.record({
  isMerge: fc.boolean(),
  picks: fc.tuple(fc.nat(), fc.nat()),
  destination: oneOf("New.md", "O.md", "a/M.md", "d/N.md"),
  leave: oneOf("link", "embed", "nothing"),
  heading: oneOf(undefined, undefined, "H", "N"),
});

function buildVault(notes) {
  let words = 0;
  const word = () => `w${++words}`;
  return Object.fromEntries(
    notes.map(({ blocks, head, tail, ending }, index) => {
      const body = blocks.map((write) => write(word, PATHS[index])).join("\n\n");
      return [PATHS[index], (head + body + tail).replaceAll("\n", ending)];
    }),
  );
}

const parse = (text) => parseStructure(text, (markdown) => fromMarkdown(markdown));
const wordAt = (text, offset) => /w\d+/.exec(text.slice(offset))?.[0];

/** For the word of each link or footnote that resolves, the words or files that its copies reach. */
function readReaches(files) {
  const paths = Object.keys(files).sort();
  const resolver = resolverOver(paths.map((path) => ({ path })));
  const structures = new Map(paths.map((path) => [path, parse(files[path])]));
  const reaches = new Map();
  const add = (word, reached) => reaches.set(word, [...(reaches.get(word) ?? []), reached]);
  for (const [path, { links, inert }] of structures) {
    const text = withLf(files[path]);
    for (const link of links.filter(
      ({ start, end, syntax }) => syntax === "definition" || /w\d/.test(text.slice(start, end)),
    )) {
      const { target, subpath } = parseLinkTarget(link.href, link.syntax);
      const file = resolver.resolve(target, path);
      const [place] = file && subpath ? new AnchorIndex(structures.get(file)).find(parseAnchor(subpath)) : [];
      add(wordAt(text, link.start), { file, isWhole: !subpath, word: place && wordAt(files[file], place.start) });
    }
    for (const { 1: word, 2: id, index } of text.matchAll(/(w\d+)(\[\^[\d-]+\])/g)) {
      const definition = text.indexOf(`${id}:`);
      if (!inert.some(({ start, end }) => start <= index && index < end)) {
        add(word, { word: definition < 0 ? undefined : wordAt(text, definition) });
      }
    }
  }
  return reaches;
}

const visible = (files) => Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith(".")));
const wordsIn = (files) => [...new Set(Object.values(files).join(" ").match(/w\d+/g))].sort();

async function operationOf({ isMerge, picks: [one, other], destination, leave, heading }, files) {
  const path = PATHS[one % PATHS.length];
  if (isMerge) return { type: "merge", path, into: PATHS.filter((into) => into !== path)[other % 5], heading };
  const outline = outlineOf(parse(files[path]).headings);
  const target = outline[other % outline.length]?.path;
  return target && { type: "extract", path, ifMatch: await versionOfText(files[path]), target, destination, leave };
}

test("after a random extract or merge each link reaches the same text, no word is lost, and undo is exact", async () => {
  const seen = { changes: 0, refusals: 0, links: 0 };
  const notes = fc.array(note, { minLength: PATHS.length, maxLength: PATHS.length });
  const property = fc.asyncProperty(notes.map(buildVault), step, async (before, step) => {
    const operation = await operationOf(step, before);
    if (!operation) return;
    const { vault, files } = memoryVault(before, { state: stateIn() });
    const receipt = await vault.apply(operation).catch((error) => {
      assert.match(error.message, /from a namesake|headings fit/);
      seen.refusals++;
    });
    if (!receipt) return;
    const after = visible(await files());
    assert.deepEqual(wordsIn(after), wordsIn(before));
    assert.deepEqual(
      [
        ...(receipt.warnings ?? []).filter(({ code }) => !/^(?:embeds_|repeated_text)/.test(code)),
        ...receipt.notUpdated,
      ],
      [],
    );
    const now = readReaches(after);
    for (const [word, [old]] of readReaches(before)) {
      if (!old.word && !(old.isWhole && old.file)) continue;
      for (const reached of now.get(word) ?? [{}]) {
        if (old.word) assert.equal(reached.word, old.word, word);
        else assert.equal(reached.file, old.file === operation.path ? (operation.into ?? old.file) : old.file, word);
      }
    }
    await vault.apply({ type: "restore", id: receipt.changeId });
    assert.deepEqual(visible(await files()), before);
    seen.changes++;
    seen.links += receipt.linksUpdated;
  });
  await fc.assert(property, { seed: 20, numRuns: 150 });
  assert.ok(seen.links > seen.changes && seen.refusals < seen.changes / 10, JSON.stringify(seen));
});

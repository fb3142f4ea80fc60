import { LIMITS } from "@vault/core";
import * as v from "valibot";
import { count, optionalBoolean, optionalString, pageInput, pageOutput, scanOutput } from "../fields.ts";
import { defineReader } from "../tool.ts";

const place = { line: v.number(), text: v.string() };

export const linkGraph = defineReader({
  name: "link_graph",
  group: "links",
  topics: ["references"],
  description:
    "Backlinks (direction in) and outgoing links (out) of a file, as Obsidian resolves them; without path, all links. mentions adds unlinked mentions, mermaid a diagram.",
  help: [
    "There is one edge for each link, in path and source order: in the body, in properties, in `%%` comments, as an embed, and in canvases. As in Obsidian, `[label][ref]` is no edge and an alias resolves no link. `to` is null when the link is unresolved, `link` is its target as written, and `text` a short context.",
    "`direction` is `both` by default. A `depth` of 2 or 3 adds the links of the files that are reached. A page holds 50 edges unless `limit` says otherwise.",
    "`mentions` lists where other notes hold the file's name or an alias as whole words, outside links, properties and code. They are paged along with the edges, and counted in `totalMentions`. `mermaid` draws the edges of the page.",
  ],
  examples: [
    { path: "Plants/Tomato.md", direction: "in", mentions: true },
    { path: "Home.md", direction: "out", depth: 2, mermaid: true, limit: 20 },
  ],
  input: {
    path: optionalString,
    direction: v.optional(v.picklist(["in", "out", "both"])),
    depth: v.optional(v.pipe(count(1), v.maxValue(LIMITS.linkDepth.value))),
    mentions: optionalBoolean,
    mermaid: optionalBoolean,
    ...pageInput,
  },
  output: {
    ...pageOutput,
    edges: v.array(v.object({ from: v.string(), to: v.nullable(v.string()), link: v.string(), ...place })),
    mentions: v.optional(v.array(v.object({ path: v.string(), ...place }))),
    totalMentions: v.optional(v.number()),
    mermaid: optionalString,
    ...scanOutput,
  },
  run: (vault, request, call) => vault.listLinks(request, call),
});

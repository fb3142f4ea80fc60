import { groupBy } from "../../base/group-by.ts";
import type { JsonObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { parseCanvas, textAt } from "../../formats/canvas/parse-canvas.ts";
import { type Resolver, resolverOf } from "../../graph/resolver.ts";
import { nameOf } from "../../path/names.ts";
import { type Answer, type HostLinks, listItem, literal, type RenderContext } from "../rendering/index.ts";
import { sizeOf } from "./box.ts";
import { COLORS } from "./check-fields.ts";
import { inReadingOrder, type ListedCard } from "./reading-order.ts";

interface Printing {
  readonly path: string;
  readonly links: HostLinks;
  readonly resolver: Resolver;
  readonly printId: (node: JsonObject) => string;
}

const TITLE_LENGTH = 40;

/** The cards as a list that nests by group, and then the edges in the order of their cards. */
export async function printCanvas(path: string, { view, call, links }: RenderContext): Promise<Answer> {
  const { nodes, edges } = parseCanvas(path, (await view.files.readText(path, LIMITS.raisedTextBytes.value)).text);
  const printing = {
    path,
    links,
    printId: idPrinter(nodes),
    resolver: await resolverOf(view, await view.snapshot(call), call),
  };
  const cards = inReadingOrder(nodes);
  const ends = new Map(
    cards.map(({ card: { item } }, place) => [item.values.id, { place, title: titleOf(item.values) }]),
  );
  const placeOf = (id: JsonObject[string] | undefined) => ends.get(id)?.place ?? cards.length;
  const printEnd = (edge: JsonObject, key: string) => {
    const title = ends.get(edge[key])?.title ?? "no such card";
    return `${asCode(textAt(edge, key))}${title && ` (${title})`}`;
  };
  const printEdgeId = idPrinter(edges);
  const printEdge = (edge: JsonObject) => {
    const arrow = `${edge.fromEnd === "arrow" ? "<" : ""}--${edge.toEnd === "none" ? "" : ">"}`;
    const label = literal(textAt(edge, "label") ?? "");
    const joined = `${printEnd(edge, "fromNode")} ${arrow} ${printEnd(edge, "toNode")}`;
    return listItem(`${printEdgeId(edge)} ${joined}${colorOf(edge)}${label && `: ${label}`}`);
  };
  const ordered = edges.toSorted(
    (a, b) => placeOf(a.fromNode) - placeOf(b.fromNode) || placeOf(a.toNode) - placeOf(b.toNode),
  );

  function* parts(): Generator<string> {
    yield cards.length > 0 ? "## Cards\n" : "No cards.";
    for (const card of cards) yield printCard(card, printing);
    if (edges.length > 0) yield "\n## Edges\n";
    for (const edge of ordered) yield printEdge(edge);
  }
  const warnings: string[] = [];
  let markdown = "";
  for (const part of parts()) {
    if (markdown.length + part.length >= LIMITS.renderLength.value) {
      warnings.push(`It is cut before ${LIMITS.renderLength.value} characters. Read its source by lines for the rest.`);
      break;
    }
    markdown += `${part}\n`;
  }
  return { markdown: markdown.trimEnd(), warnings };
}

function printCard({ card, depth }: ListedCard, printing: Printing): string {
  const node = card.item.values;
  const { width, height } = sizeOf(card);
  const level = Math.min(depth, LIMITS.canvasGroupDepth.value);
  const what = [literal(textAt(node, "type") ?? "card"), subjectOf(node, printing)].join(" ").trim();
  const where = `at ${card.minX}, ${card.minY}, ${width} × ${height}`;
  const head = listItem(`${printing.printId(node)} ${what} (${where}${colorOf(node)})`, level);
  const text = node.type === "text" && textAt(node, "text")?.trimEnd();
  if (!text) return head;
  const lines = closed(printing.links.adoptBlocks(text, printing.path)).split(/\r\n?|\n/);
  return [head, ...lines.map((line) => `${"  ".repeat(level + 1)}>${line && ` ${line}`}`)].join("\n");
}

/** A quote ends a fence, a formula or HTML that a card leaves open, but a comment would hide the cards below. */
function closed(text: string): string {
  const marks = Array.from(text.matchAll(/%%/g));
  const open = marks.length % 2 === 1 ? marks.at(-1)?.index : undefined;
  return open === undefined || !/(?:^|[\r\n])[ \t>]*$/.test(text.slice(Math.max(0, open - 200), open))
    ? text
    : `${text.slice(0, open)}\\%\\%${text.slice(open + 2)}`;
}

function subjectOf(node: JsonObject, { links, resolver }: Printing): string {
  if (node.type === "link") return literal(textAt(node, "url") ?? "");
  if (node.type !== "file") return node.type === "text" ? "" : literal(textAt(node, "label") ?? "");
  const file = textAt(node, "file") ?? "";
  const subpath = /^#.*/.exec(textAt(node, "subpath") ?? "")?.[0] ?? "";
  const found = resolver.find(file);
  return found === undefined ? `${literal(file + subpath)}, which does not exist` : links.to(found, subpath);
}

/** A few words by which an edge recalls a card. */
function titleOf(node: JsonObject): string {
  const whole =
    textAt(node, "text") ?? textAt(node, "label") ?? textAt(node, "url") ?? nameOf(textAt(node, "file") ?? "");
  const line = /[^\s#].*/.exec(whole)?.[0].replace(/\[\[|\]\]|\*\*/g, "") ?? "";
  return literal(line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH).toWellFormed()}…` : line);
}

function colorOf(item: JsonObject): string {
  const color = textAt(item, "color");
  return color ? `, ${literal(COLORS[Number(color) - 1] ?? color)}` : "";
}

/** An id that a plain span of code cannot show exactly is written as a JSON string. */
function asCode(id: string | undefined): string {
  if (id === undefined) return "(no id)";
  const isPlain = id !== "" && id === id.trim() && !/^"|[`\p{Cc}]/u.test(id);
  return `\`${isPlain ? id : JSON.stringify(id).replaceAll("`", "\\u0060")}\``;
}

/** Prints the id of one of these items, and says if it cannot name that one alone. */
function idPrinter(items: readonly JsonObject[]): (item: JsonObject) => string {
  const byId = groupBy(items, ({ id }) => id);
  return (item) => `${asCode(textAt(item, "id"))}${item.id && byId.get(item.id)?.[1] ? " (shared id)" : ""}`;
}

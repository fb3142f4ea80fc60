import { isJsonObject, type JsonValue } from "../../base/json.ts";
import type { Span } from "../../base/span.ts";
import { bodyStart } from "../../formats/markdown/find-frontmatter.ts";

/** What can be read on a drawing, as Markdown. */
export interface Drawing {
  readonly texts: readonly string[];
  /** Those that shapes carry. */
  readonly links: readonly string[];
  /** Images, notes, web pages and formulas. */
  readonly files: readonly string[];
  /** Why text may be missing. */
  readonly doubt?: string;
}

export interface DrawingNote extends Drawing {
  /** Where the note's own text ends and the plugin's data begins. */
  readonly ownEnd: number;
  /** The plugin's request to switch views, which stands in the note's own text. */
  readonly notice: Span | undefined;
}

// Older versions of the plugin write these headings at level 1, and have no "Excalidraw Data" above them.
const DATA_HEADING = /^#{1,2} Excalidraw Data[ \t]*$/m;
const LIST_HEADING = /^#{1,3} (Text Elements|Element Links|Embedded [Ff]iles)[ \t]*$/m;
const SCENE = /^#{1,3} Drawing[ \t]*\n\s*(?:```(compressed-json|json)[ \t]*\n|(?=\{))/gm;
const NOTICE = /^==⚠\uFE0F? +Switch to EXCALIDRAW VIEW.*\n*/m;
/** The block id that ends a text element. The plugin's own have 8 characters, and other programs' any number. */
const PLUGIN_ID = /(?:^|[ \t])\^[\w!-]{8}[ \t]*$/m;
const ANY_ID = /(?:^|[ \t])\^[\w!-]+[ \t]*$/m;
const OLD_ELEMENT_LINK = /%%\*\*\*>>>text element-link:(\[\[[^<\n]*\]\])<<<\*\*\*%%/g;

/**
 * Reads a note of the Excalidraw plugin, with LF endings. The plugin lists a drawing's text above the scene, and takes
 * that list over the scene when they differ, so a compressed scene never needs unpacking.
 */
export function parseDrawingNote(text: string): DrawingNote {
  const body = bodyStart(text);
  const scene = Array.from(text.matchAll(SCENE)).findLast(({ index }) => index >= body);
  const listsEnd = scene?.index ?? text.length;
  const above = text.slice(body, listsEnd);
  const heading = DATA_HEADING.exec(above) ?? LIST_HEADING.exec(above);
  const dataStart = heading ? body + heading.index : listsEnd;
  const ownEnd = heading || scene ? withoutOpeners(text, body, dataStart) : text.length;
  const found = NOTICE.exec(text.slice(0, ownEnd));
  const notice = found ? { start: found.index, end: found.index + found[0].length } : undefined;

  const [, ...parts] = text.slice(dataStart, listsEnd).trimEnd().replace(/\n%%$/, "").split(LIST_HEADING);
  const listed = (name: string) => parts.filter((_, at) => at % 2 === 1 && parts[at - 1]?.startsWith(name));
  const elements = listed("Text").flatMap((list) => list.split(PLUGIN_ID.test(list) ? PLUGIN_ID : ANY_ID));
  const valuesOf = (name: string) =>
    listed(name).flatMap((list) => list.split(/^[\w-]+: /m).map((value) => value.replace(/(?<=\]\]) \{".*/, "")));
  const oldLinks = elements.flatMap((element) =>
    Array.from(element.matchAll(OLD_ELEMENT_LINK), ([, link = ""]) => link),
  );
  const texts = filled(elements.map((element) => element.replace(OLD_ELEMENT_LINK, "")));

  const rest = scene ? text.slice(scene.index + scene[0].length) : "";
  const closer = /^(?:```(?:\s*%%)?|%%)/m.exec(rest);
  const below = closer ? filled([rest.slice(closer.index + closer[0].length)]) : [];
  const isCompressed = scene?.[1] === "compressed-json";
  // Programs other than the plugin leave the list out.
  const unlisted = scene && !isCompressed && texts.length === 0 ? parseScene(rest.slice(0, closer?.index)) : undefined;
  const isUnread = isCompressed && listed("Text").length === 0;
  return {
    ownEnd,
    notice,
    texts: [...(unlisted?.texts ?? texts), ...below],
    links: [...new Set([...oldLinks, ...filled(valuesOf("Element")), ...(unlisted?.links ?? [])])],
    files: filled(valuesOf("Embedded")),
    doubt: isUnread ? "Its text is not listed beside its compressed data. Save it in Obsidian." : unlisted?.doubt,
  };
}

/** Reads Excalidraw's own JSON. */
export function parseScene(json: string): Drawing {
  let scene: JsonValue;
  try {
    scene = JSON.parse(json);
  } catch {
    return { texts: [], links: [], files: [], doubt: "Its data is not valid JSON." };
  }
  const all = isJsonObject(scene) && Array.isArray(scene.elements) ? scene.elements : [];
  const elements = all.filter(isJsonObject).filter(({ isDeleted }) => !isDeleted);
  // `text` has the line breaks of wrapping, and `rawText` alone keeps links as they were typed.
  const texts = filled(elements.map(({ rawText, originalText, text }) => rawText || originalText || text));
  return { texts, links: filled(elements.map(({ link }) => link)), files: [] };
}

const filled = (values: readonly unknown[]): string[] =>
  values.flatMap((value) => (typeof value === "string" && value.trim()) || []);

/** Steps back over the `%%` that hides the data, and the empty heading with which the plugin ends the last section. */
function withoutOpeners(text: string, start: number, end: number): number {
  let own = text.slice(start, end).trimEnd();
  if (own.endsWith("%%") && own.split("%%").length % 2 === 0) own = own.slice(0, -2).trimEnd();
  if (own === "#" || own.endsWith("\n#")) own = own.slice(0, -1).trimEnd();
  return start + own.length;
}

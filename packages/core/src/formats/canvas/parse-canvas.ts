import { isJsonObject, type JsonObject, type JsonValue } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import { textStart } from "../markdown/lines.ts";

/** The two lists of a JSON Canvas. Nothing is known of their objects, since other programs write them too. */
export interface Canvas {
  /** From the bottom to the top. */
  readonly nodes: readonly JsonObject[];
  readonly edges: readonly JsonObject[];
}

/** Reads strict JSON, as Obsidian does. An empty text is an empty canvas, and a missing list an empty one. */
export function parseCanvas(path: string, text: string): Canvas {
  const invalid = (fault: string) => {
    const message = `"${path}" is not a canvas: ${fault}. Mend its text, or restore an earlier version.`;
    return new VaultError("vault_semantic.invalid_canvas", message, { path });
  };
  const json = text.slice(textStart(text));
  let root: JsonValue;
  try {
    root = /^[ \t\r\n]*$/.test(json) ? {} : JSON.parse(json);
  } catch (error) {
    throw invalid(`it is not valid JSON (${(error as Error).message.toWellFormed()})`);
  }
  const listAt = (key: string): JsonObject[] => {
    if (!isJsonObject(root)) throw invalid("it is not a JSON object");
    const list = root[key] ?? [];
    if (!Array.isArray(list) || !list.every(isJsonObject)) throw invalid(`"${key}" is not a list of objects`);
    return list;
  };
  const canvas = { nodes: listAt("nodes"), edges: listAt("edges") };
  checkCanvasSize(path, canvas.nodes.length + canvas.edges.length);
  return canvas;
}

export function checkCanvasSize(path: string, items: number): void {
  const most = LIMITS.canvasItems.value;
  if (items <= most) return;
  const message = `A canvas can have ${most} cards and edges, and "${path}" comes to ${items}. Split it.`;
  throw new VaultError("vault_semantic.too_complex", message, { path });
}

/** Undefined for a missing key, and for a value that is not text. */
export function textAt(item: JsonObject, key: string): string | undefined {
  const value = item[key];
  return typeof value === "string" ? value : undefined;
}

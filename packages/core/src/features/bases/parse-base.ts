import { isJsonObject, type JsonObject, type JsonValue } from "../../base/json.ts";
import { depthFault } from "../../base/query-faults.ts";
import { VaultError } from "../../base/vault-error.ts";
import { textStart } from "../../formats/markdown/lines.ts";
import type { Base, Filter, SortRule, View } from "./base.ts";
import { parseBaseYaml } from "./parse-base-yaml.ts";
import { canonicalId } from "./property-id.ts";

/** Reads a base's YAML, which starts on that line of its file. Expressions stay text, and unknown keys are ignored. */
export function parseBase(source: string, firstLine = 1): Base {
  const base = mapAt(parseBaseYaml(source.slice(textStart(source)), firstLine), "The base");
  const views = listAt(base.views).map(parseView);
  return {
    filter: parseFilter(base.filters, "filters", 1),
    formulas: textsAt(base.formulas, "formulas"),
    summaries: textsAt(base.summaries, "summaries"),
    displayNames: parseDisplayNames(base),
    views: views.length > 0 ? views : [parseView({ name: "Table" }, 0)],
  };
}

function parseView(data: JsonValue, index: number): View {
  const place = `views[${index}]`;
  const view = mapAt(data, place);
  const limit = Number(textAt(view.limit, `${place}.limit`));
  if (!Number.isInteger(limit) || limit < 0) throw malformed(`${place}.limit`, "a whole number, or 0 for no limit");
  return {
    name: textAt(view.name, `${place}.name`) || `View ${index + 1}`,
    filter: parseFilter(view.filters, `${place}.filters`, 1),
    order: listAt(view.order ?? "file.name").map((id) => textAt(id, `Each member of ${place}.order`)),
    sort: listAt(view.sort).map((rule, position) => parseSortRule(rule, `${place}.sort[${position}]`)),
    limit: limit || Number.POSITIVE_INFINITY,
    groupBy: view.groupBy ? parseSortRule(view.groupBy, `${place}.groupBy`) : undefined,
    summaries: textsAt(view.summaries, `${place}.summaries`),
  };
}

function parseSortRule(data: JsonValue, place: string): SortRule {
  const rule = typeof data === "string" ? { property: data } : mapAt(data, place);
  // Early versions of Obsidian wrote `column`.
  const property = textAt(rule.property ?? rule.column, `${place}.property`);
  if (property === "") throw malformed(place, 'a map with "property" and "direction"');
  const direction = textAt(rule.direction ?? "ASC", `${place}.direction`).toUpperCase();
  if (direction !== "ASC" && direction !== "DESC") throw malformed(`${place}.direction`, "ASC or DESC");
  return { property, direction: direction === "ASC" ? 1 : -1 };
}

/** A list of filters, and a map with several operators, mean that all must hold. */
function parseFilter(data: JsonValue | undefined, place: string, depth: number): Filter {
  const tooDeep = depthFault(depth);
  if (tooDeep) throw new VaultError("base_query.invalid_query", `A filter ${tooDeep}`);
  const operandsOf = (list: JsonValue | undefined, at: string) =>
    listAt(list).map((operand, index) => parseFilter(operand, `${at}[${index}]`, depth + 1));
  if (isJsonObject(data)) {
    const operands = Object.entries(data).map(([operator, list]): Filter => {
      if (operator === "and" || operator === "or" || operator === "not") {
        return { operator, operands: operandsOf(list, `${place}.${operator}`) };
      }
      throw malformed(place, 'an expression (in quotes if it holds ": "), or a map with "and", "or" or "not"');
    });
    return { operator: "and", operands };
  }
  if (Array.isArray(data)) return { operator: "and", operands: operandsOf(data, place) };
  const source = textAt(data, place);
  return source.trim() === "" ? { operator: "and", operands: [] } : { source, place };
}

function parseDisplayNames({ display, properties }: JsonObject): Map<string, string> {
  // Early versions of Obsidian wrote `display`, and `property.` for `note.`. Today's forms come later, and so win.
  const configured = Object.entries(mapAt(properties, "properties"))
    .sort(([a], [b]) => Number(b.startsWith("property.")) - Number(a.startsWith("property.")))
    .map(([id, settings]) => [id, textAt(mapAt(settings, `properties.${id}`).displayName, "A displayName")] as const);
  const named = [...textsAt(display, "display"), ...configured].filter(([, name]) => name !== "");
  return new Map(named.map(([id, name]) => [canonicalId(id), name]));
}

const malformed = (place: string, wanted: string): VaultError =>
  new VaultError("base_query.invalid_query", `${place.slice(0, 200).toWellFormed()} must be ${wanted}.`);

function mapAt(data: JsonValue | undefined, place: string): JsonObject {
  if (data === undefined || data === null) return {};
  if (!isJsonObject(data)) throw malformed(place, 'a map of "key: value" lines');
  return data;
}

/** One value stands for a list of one, and blank members are left out. */
const listAt = (data: JsonValue | undefined): JsonValue[] =>
  (Array.isArray(data) ? data : [data ?? null]).filter((item) => item !== null);

function textAt(data: JsonValue | undefined, place: string): string {
  if (typeof data === "object" && data !== null) throw malformed(place, "text. Put it in quotes");
  return String(data ?? "");
}

const textsAt = (data: JsonValue | undefined, place: string): Map<string, string> =>
  new Map(Object.entries(mapAt(data, place)).map(([key, value]) => [key, textAt(value, `${place}.${key}`)]));

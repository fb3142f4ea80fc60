import { isJsonObject, type JsonObject, type JsonValue } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import { SIDES } from "./box.ts";
import type { CardType, NewCard } from "./canvas-edit.ts";

/** The names of the preset colours `"1"` to `"6"`. */
export const COLORS: readonly string[] = ["red", "orange", "yellow", "green", "cyan", "purple"];

/** `read` gives the value to store, or undefined for one that is not what the field `takes`. */
interface Field {
  readonly takes: string;
  read(value: unknown): JsonValue | undefined;
}

const textLike = (takes: string, pattern: RegExp): Field => ({
  takes,
  read: (value) => (typeof value === "string" && value.isWellFormed() && pattern.test(value) ? value : undefined),
});
const oneOf = (choices: readonly string[]) => textLike(choices.join(", "), new RegExp(`^(?:${choices.join("|")})$`));

const FAR = LIMITS.canvasCoordinate.value;
const numberFrom = (least: number): Field => ({
  takes: `a number from ${least} to ${FAR}`,
  read: (value) => (typeof value === "number" && value >= least && value <= FAR ? Math.round(value) : undefined),
});

const TEXT = textLike("text", /^/);
const ID = textLike("an id, which is text on one line", /^.+$/);
const STORED_COLOR = textLike("", /^(?:[1-6]|#[\da-f]{3}|#[\da-f]{6})$/i);

const FIELDS = {
  id: ID,
  type: oneOf(["text", "file", "link", "group"]),
  text: TEXT,
  file: textLike("a path", /\S/),
  subpath: textLike('a heading or block, as in "#Plan" or "#^id"', /^#./),
  url: textLike('a whole URL, as in "https://example.com"', /^[a-z][a-z\d+.-]*:[^\r\n]+$/i),
  label: TEXT,
  color: {
    takes: `"1" to "6", ${COLORS.join(", ")} or "#rrggbb"`,
    read: (value) => STORED_COLOR.read(`${COLORS.indexOf(value as string) + 1 || value}`),
  },
  x: numberFrom(-FAR),
  y: numberFrom(-FAR),
  width: numberFrom(1),
  height: numberFrom(1),
  group: ID,
  around: {
    takes: "a list of ids",
    read: (value) => (Array.isArray(value) && value.length > 0 && value.every(ID.read) ? value : undefined),
  },
  from: ID,
  to: ID,
  fromSide: oneOf(SIDES),
  toSide: oneOf(SIDES),
  fromEnd: oneOf(["none", "arrow"]),
  toEnd: oneOf(["none", "arrow"]),
} satisfies Record<string, Field>;

type FieldName = keyof typeof FIELDS;

const OF_TYPE = new Map<unknown, readonly FieldName[]>([
  ["text", ["text"]],
  ["file", ["file", "subpath"]],
  ["link", ["url"]],
  ["group", ["label"]],
]);
const OF_ANY_CARD: readonly FieldName[] = ["id", "x", "y", "width", "height", "color", "group"];
const REMOVABLE = new Set(["subpath", "label", "color", "fromSide", "toSide", "fromEnd", "toEnd"]);

export const EDGE_FIELDS: readonly FieldName[] = [
  "id",
  "from",
  "to",
  "label",
  "color",
  "fromSide",
  "toSide",
  "fromEnd",
  "toEnd",
];

/** A card of a type that another program made up has only those that all cards have. */
export const cardFields = (type: unknown): FieldName[] => [...OF_ANY_CARD, ...(OF_TYPE.get(type) ?? [])];

/** `argument` names a place in the request, as in `add[2]`. */
export const invalidAt = (argument: string, fault: string): VaultError =>
  new VaultError("input.invalid", `${argument}: ${fault}`, { argument });

/** The fields as they are stored, with null for one that is to be removed. */
export function checkFields(argument: string, given: unknown, allowed: readonly FieldName[]): JsonObject {
  if (!isJsonObject(given)) throw invalidAt(argument, "Give an object.");
  const checked: JsonObject = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    const name = allowed.find((field) => field === key);
    if (!name) throw invalidAt(argument, `It cannot have "${key.slice(0, 40)}". It takes ${allowed.join(", ")}.`);
    const stored = value === "" && REMOVABLE.has(name) ? null : FIELDS[name].read(value);
    if (stored === undefined) throw invalidAt(argument, `"${name}" takes ${FIELDS[name].takes}.`);
    checked[name] = stored;
  }
  return checked;
}

/** As {@link checkFields}, and the card has its `type` and what that type requires. */
export function checkNewCard(argument: string, card: NewCard): JsonObject {
  const all = checkFields(argument, card, [...OF_ANY_CARD, "type", "around", ...[...OF_TYPE.values()].flat()]);
  const implied = [...OF_TYPE].find(([, [field = ""]]) => field in all)?.[0] ?? (all.around && "group");
  const type = (all.type ?? implied) as CardType | undefined;
  if (!type) throw invalidAt(argument, "Give text, file or url; or for a group, label or around.");
  const [required = ""] = OF_TYPE.get(type) ?? [];
  if (type !== "group" && !(required in all)) throw invalidAt(argument, `A ${type} card needs "${required}".`);
  checkFields(argument, card, [...cardFields(type), "type", ...(type === "group" ? (["around"] as const) : [])]);
  if ("x" in all !== "y" in all) throw invalidAt(argument, "Give both x and y, or neither to have the card placed.");
  if ("x" in all && all.around)
    throw invalidAt(argument, "A group around cards goes where they are: leave out x and y.");
  return { ...all, type };
}

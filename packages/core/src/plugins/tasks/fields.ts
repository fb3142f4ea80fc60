import { LIMITS } from "../../base/limits.ts";

export type TaskFormat = "emoji" | "dataview";

export const DATE_FIELDS = ["created", "start", "scheduled", "due", "cancelled", "done"] as const;
export type DateField = (typeof DATE_FIELDS)[number];

/** In the order in which the plugin writes them. */
export const FIELD_NAMES = ["id", "dependsOn", "priority", "recurrence", "onCompletion", ...DATE_FIELDS] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

/** The values as they are written, which need not make sense. A priority is its name. */
export type Fields = { readonly [Name in FieldName]?: string };

/** From the highest down. */
export const PRIORITIES = ["highest", "high", "medium", "none", "low", "lowest"];
const PRIORITY_SIGNS = ["🔺", "⏫", "🔼", "", "🔽", "⏬"];

const ID = "[A-Za-z0-9_-]+";
const DATE = String.raw`\d{4}-\d{2}-\d{2}`;

/** For each field: its emoji, of which the first is written; its Dataview key; and the pattern of its value. */
const SPELLINGS: Readonly<Record<FieldName, readonly [signs: string, key: string, value: string]>> = {
  id: ["🆔", "id", ID],
  dependsOn: ["⛔", "dependsOn", `${ID}(?: *, *${ID})*`],
  priority: [PRIORITY_SIGNS.join(""), "priority", "highest|high|medium|low|lowest"],
  recurrence: ["🔁", "repeat", "[A-Za-z0-9,! ]+"],
  onCompletion: ["🏁", "onCompletion", "[A-Za-z]+"],
  created: ["➕", "created", DATE],
  start: ["🛫", "start", DATE],
  scheduled: ["⏳⌛", "scheduled", DATE],
  due: ["📅📆🗓", "due", DATE],
  cancelled: ["❌", "cancelled", DATE],
  done: ["✅", "completion", DATE],
};

const BY_SIGN = new Map(FIELD_NAMES.flatMap((name) => [...SPELLINGS[name][0]].map((sign) => [sign, name] as const)));
const BY_KEY = new Map(FIELD_NAMES.map((name) => [SPELLINGS[name][1], name]));
const VALUES = new Map(FIELD_NAMES.map((name) => [name, new RegExp(`^(?:${SPELLINGS[name][2]})$`)]));

/** Matches where a field may start: an emoji, or a bracket and a Dataview key. */
export const FIELD_OPENING = String.raw`(${[...BY_SIGN.keys()].join("|")})\uFE0F?|[[(] *(${[...BY_KEY.keys()].join("|")})::`;

/** The start of what may be a field, from a match of {@link FIELD_OPENING}. */
export interface Opening {
  readonly name: FieldName;
  readonly format: TaskFormat;
  /** The emoji, or the bracket. */
  readonly sign: string;
}

export function openingOf([whole, sign, key]: RegExpMatchArray): Opening | undefined {
  const name = sign ? BY_SIGN.get(sign) : BY_KEY.get(key ?? "");
  return name && { name, format: sign ? "emoji" : "dataview", sign: sign ?? whole.charAt(0) };
}

export const isWritable = (name: FieldName, value: string): boolean =>
  value.length <= LIMITS.taskFieldLength.value && (VALUES.get(name)?.test(value) ?? false);

/** The field's value, if `rest` is all of it: what follows the opening, up to the end of the field. */
export function parseValue({ name, format, sign }: Opening, rest: string): string | undefined {
  let value = rest.trim();
  if (format === "dataview") {
    if (value.endsWith(",")) value = value.slice(0, -1).trimEnd();
    if (!value.endsWith(sign === "[" ? "]" : ")")) return undefined;
    value = value.slice(0, -1).trimEnd();
  } else if (name === "priority") {
    return value === "" ? PRIORITIES[PRIORITY_SIGNS.indexOf(sign)] : undefined;
  }
  return isWritable(name, value) ? value : undefined;
}

/** The emoji that the plugin writes for a field with this value. */
export const signOf = (name: FieldName, value: string): string =>
  (name === "priority" ? PRIORITY_SIGNS[PRIORITIES.indexOf(value)] : [...SPELLINGS[name][0]][0]) ?? "";

export function printField(name: FieldName, value: string, format: TaskFormat): string {
  if (format === "dataview") return `[${SPELLINGS[name][1]}:: ${value}]`;
  return name === "priority" ? signOf(name, value) : `${signOf(name, value)} ${value}`;
}

/** What the plugin puts before a field. Obsidian would take Dataview fields with one space between for a link. */
export const gapBefore = (format: TaskFormat): string => (format === "dataview" ? "  " : " ");

export const idsIn = (dependsOn: string | undefined): string[] => dependsOn?.split(",").map((id) => id.trim()) ?? [];

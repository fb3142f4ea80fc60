import { isJsonObject, type JsonValue } from "../../json.ts";
import { foldName } from "../../path/names.ts";
import { readSettings } from "../../store/read-settings.ts";
import type { VaultFiles } from "../../store/vault-files.ts";

const RESERVED_TYPES = [
  ["tags", "tags"],
  ["aliases", "aliases"],
  ["cssclasses", "multitext"],
] as const;

/** The types that the vault fixes, by folded name. */
export async function readDeclaredTypes(files: VaultFiles): Promise<Map<string, string>> {
  const { types } = await readSettings(files, "types.json");
  const declared = Object.entries(isJsonObject(types) ? types : {}).flatMap(([name, type]) =>
    typeof type === "string" ? [[foldName(name), type] as const] : [],
  );
  return new Map([...declared, ...RESERVED_TYPES]);
}

/** Undefined for a missing value, which fits every type. */
export function inferType(value: JsonValue): string | undefined {
  if (value === null) return undefined;
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "checkbox";
  if (typeof value === "object") return Array.isArray(value) ? "multitext" : "object";
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return "date";
  return /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?$/.test(value) ? "datetime" : "text";
}

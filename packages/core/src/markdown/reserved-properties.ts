import type { JsonObject } from "../json.ts";

/** The tags that the `tags` property gives, without `#`, duplicates kept. */
export function propertyTags(_values: JsonObject): string[] {
  return [];
}

export function propertyAliases(_values: JsonObject): string[] {
  return [];
}

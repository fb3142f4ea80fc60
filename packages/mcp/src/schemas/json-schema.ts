import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import type { ObjectSchema } from "../protocol.ts";

const ANY_JSON: JsonSchema[] = [
  { type: "string" },
  { type: "number" },
  { type: "boolean" },
  { type: "null" },
  { type: "array", items: {} },
  { type: "object" },
];

/** A JSON Schema that strict clients accept: no `$schema`, a type for each property, and no keyword that says nothing. */
export function toClientSchema(schema: v.GenericSchema): ObjectSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, { errorMode: "ignore" });
  return { ...tidy(converted), type: "object" };
}

function tidy(schema: JsonSchema): JsonSchema {
  const { properties, required, propertyNames: _, additionalProperties: rest, items, anyOf, oneOf, ...tidied } = schema;
  const result: JsonSchema = tidied;
  if (properties) {
    result.properties = Object.fromEntries(
      Object.entries(properties).map(([name, one]) => [name, typed(one as JsonSchema)]),
    );
  }
  if (required?.length) result.required = required;
  if (rest === false) result.additionalProperties = false;
  if (typeof rest === "object" && Object.keys(rest).length > 0) result.additionalProperties = tidy(rest);
  if (items) result.items = Array.isArray(items) ? {} : tidy(items as JsonSchema);
  const options = (anyOf ?? oneOf)?.map((option) => typed(option as JsonSchema));
  if (options) result.anyOf = options.flatMap((option) => option.anyOf ?? [option]);
  return result;
}

function typed(schema: JsonSchema): JsonSchema {
  const tidied = tidy(schema);
  if (tidied.type || tidied.anyOf) return tidied;
  const sample = tidied.const ?? tidied.enum?.[0];
  return sample === undefined ? { ...tidied, anyOf: ANY_JSON } : { type: typeof sample as "string", ...tidied };
}

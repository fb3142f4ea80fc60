import * as v from "valibot";
import { optionalString, pageInput } from "../fields.ts";

export const gitInput = { path: optionalString, ...pageInput };

/** Outside a repository, these are the only fields. */
export const gitOutput = { repository: v.boolean(), note: optionalString, nextOffset: v.optional(v.number()) };

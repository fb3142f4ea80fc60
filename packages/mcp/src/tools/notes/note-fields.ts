import * as v from "valibot";
import { anyObject, count, optionalBoolean, optionalString, scanOutput, strings } from "../fields.ts";

export const targetType = v.picklist(["heading", "block", "frontmatter"]);

/** A label, id or key; a heading path; or null for the note's body. */
export const address = v.union([v.string(), strings, v.null()]);

export const optionalInteger = v.optional(v.pipe(v.number(), v.integer()));

export const statOutput = { ctime: v.number(), mtime: v.number(), size: v.number() };

export const textInput = { path: v.string(), content: v.string(), ifMatch: optionalString };

export const readInput = {
  path: v.string(),
  targetType: v.optional(targetType),
  target: v.optional(address),
  scope: v.optional(v.picklist(["content", "marker", "markerAndContent"])),
  startLine: optionalInteger,
  endLine: optionalInteger,
  links: optionalBoolean,
  render: optionalBoolean,
  maxRows: v.optional(count(1)),
  maxBytes: v.optional(count(1)),
};

/** Whole, targeted, line and rendered reads share only the path. */
export const readOutput = {
  path: v.string(),
  ...v.partial(
    v.object({
      version: v.string(),
      content: v.string(),
      tags: strings,
      frontmatter: anyObject,
      frontmatterError: v.string(),
      structureError: v.string(),
      stat: v.object(statOutput),
      result: v.unknown(),
      rendered: v.string(),
      warnings: v.array(
        v.object({ code: v.string(), message: v.string(), path: v.string(), lines: v.array(v.number()) }),
      ),
      startLine: v.number(),
      endLine: v.number(),
      totalLines: v.number(),
      links: strings,
      backlinks: strings,
      unresolvedLinks: strings,
    }),
  ).entries,
  ...scanOutput,
};

import * as v from "valibot";
import { optionalString, repairOutput, strings } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const vaultExtract = defineWriter({
  name: "vault_extract",
  group: "notes",
  topics: ["files"],
  destructive: true,
  idempotent: false,
  description:
    "Move the section at the heading target to a new note, leaving a link. Links and footnotes follow. Needs ifMatch.",
  help: [
    "`target` is a heading's text, or a path of headings. The heading and its subsections move as they are written. `destination` is the whole path of a note that does not exist yet. `ifMatch` is the version of `path`.",
    "Links to the section's headings, blocks and footnotes are pointed at the new note, in every note and canvas, and its own links still reach what they did. The footnotes and link definitions that it uses go with it, and also stay where they are still used. Properties and a board's settings stay.",
    'An embed of the old note goes on showing the section only with `leave: "embed"`. Otherwise the warning `embeds_changed` names those that do not.',
    "`notUpdated` lists the files whose links could not be seen or changed, such as locked notes and queries. If a link could not reach the same text, nothing changes and the error is `vault_mutation.unlinkable`.",
  ],
  examples: [
    { path: "Guides/Watering.md", ifMatch: "<version>", target: "Spring", destination: "Guides/Spring watering.md" },
  ],
  input: {
    path: v.string(),
    ifMatch: optionalString,
    target: v.union([v.string(), strings]),
    destination: v.string(),
    leave: v.optional(v.picklist(["link", "embed", "nothing"])),
  },
  output: { newPath: v.string(), ...repairOutput },
  operation: (request) => ({ type: "extract", ...request }),
});

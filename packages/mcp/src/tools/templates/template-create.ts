import * as v from "valibot";
import { optionalString, variablesInput } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const templateCreate = defineWriter({
  name: "template_create",
  group: "templates",
  topics: ["write"],
  description:
    "Create a note at path from a template (name or path), filling in {{title}}, {{date}}, {{time}} and Templater commands. variables: your own, and answers to its prompts. Never overwrites.",
  help: [
    "`{{title}}` is the new note's name, unless `variables` has a `title`. `.md` is added unless the path ends in `.md`, `.base` or `.canvas`, and missing folders are created.",
    "With Templater on, `variables` answers the template's prompts by their text; if one has no answer, nothing is written and the error names it. Without `template`, Templater's template for that folder is used. A template can rename or move the note, so take its path from the receipt.",
    "To see the text first, or to list the templates, use template_render.",
  ],
  examples: [{ template: "Project", path: "Projects/Herb spiral.md" }],
  input: { template: optionalString, path: v.string(), variables: variablesInput },
  output: { template: v.string() },
  destructive: false,
  idempotent: true,
  operation: (request) => ({ type: "createFromTemplate", ...request }),
});

import * as v from "valibot";
import { optionalString, strings, variablesInput, warningsOutput } from "../fields.ts";
import { defineReader } from "../tool.ts";

export const templateRender = defineReader({
  name: "template_render",
  group: "templates",
  description:
    "Preview a template's text, filled in, and the prompts that it asks. Without template, list the templates. Writes nothing.",
  help: [
    "`template` is a name in the templates folder or a path in the vault; `.md` is optional. `{{date:FORMAT}}` and `{{time:FORMAT}}` take Moment.js formats. `title` is `Untitled` by default.",
    "Unknown variables stay as they are. A value is never expanded again or run, and in the properties it is quoted where YAML needs that.",
    "Where the vault has Templater switched on, the `<% %>` commands of its templates run in a sandbox. `variables` answers `tp.system.prompt` and `suggester` by the prompt's text, and a warning names those that have no answer. A command that needs Obsidian, the network or a user script stays as it is, with a warning. `path` is set if the template renames or moves the note.",
  ],
  examples: [{}, { template: "Meeting", title: "Autumn meeting" }],
  input: { template: optionalString, title: optionalString, variables: variablesInput },
  output: {
    template: optionalString,
    content: optionalString,
    path: optionalString,
    templates: v.optional(strings),
    ...warningsOutput,
  },
  run: (vault, { template, ...values }, call) =>
    template ? vault.renderTemplate({ template, ...values }, call) : vault.listTemplates(call),
});

import * as v from "valibot";
import { optionalString } from "../fields.ts";
import { defineReader } from "../tool.ts";
import { helpText } from "./help-text.ts";

export const obsidianHelp = defineReader({
  name: "obsidian_help",
  group: "always",
  core: true,
  description: "How to use these tools, with examples. Give a tool's name or a topic; without one, the index.",
  help: ["The text is bundled with the server. It reads no vault and covers only the tools that are offered."],
  examples: [{}, { topic: "paths" }],
  input: { topic: optionalString },
  output: { text: v.string() },
  run: async (_vault, { topic }, context) => ({ text: helpText(topic, context) }),
});

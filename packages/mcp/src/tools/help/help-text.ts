import { VaultError } from "@vault/core";
import { argumentNames, inputOf } from "../../schemas/tool-schemas.ts";
import type { Tool, ToolContext } from "../tool.ts";
import { TOPICS, type TopicText } from "./topics.ts";

const MODE_NOTES = {
  "read-only": "This server is read-only: no tool changes the vault.",
  propose: "This server never changes the vault. It stages proposals, which a person applies.",
  full: "This server can change the vault.",
};

/** The index, a topic or one tool's page. */
export function helpText(asked: string | undefined, offer: ToolContext): string {
  const name = asked?.trim();
  if (!name) return indexPage(offer);
  const tool = offer.offered.find((candidate) => candidate.name === name);
  if (tool) return toolSection(tool, offer, "#");
  const topic = Object.entries(TOPICS).find(([key]) => key === name.toLowerCase());
  if (topic) return topicPage(...topic, offer);
  throw new VaultError("input.invalid", `There is no such topic. Choose one from this index.\n\n${indexPage(offer)}`, {
    topics: [...Object.keys(TOPICS), ...offer.offered.map((offered) => offered.name)],
  });
}

function indexPage({ mode, offered, vaultNames, severalVaults }: ToolContext): string {
  const groups = [...new Set(offered.map((tool) => tool.group))];
  const namesIn = (group: string) => offered.filter((tool) => tool.group === group).map((tool) => tool.name);
  return [
    "# Obsidian vault tools",
    MODE_NOTES[mode],
    ...(severalVaults ? [`Every tool takes \`vault\`, one of ${JSON.stringify(vaultNames)}.`] : []),
    "## Topics",
    Object.entries(TOPICS)
      .map(([name, { summary }]) => `- ${name}: ${summary}`)
      .join("\n"),
    "## Tools, each a topic too",
    groups.map((group) => `- ${group}: ${namesIn(group).join(", ")}`).join("\n"),
  ].join("\n\n");
}

function topicPage(name: string, { summary, paragraphs }: TopicText, offer: ToolContext): string {
  const tools = offer.offered.filter((tool) => tool.topics?.some((topic) => topic === name));
  const introduction = name === "write" && offer.mode !== "full" ? [MODE_NOTES[offer.mode]] : paragraphs;
  return [
    `# ${summary}`,
    ...introduction.filter((paragraph) => offer.mentions.allows(paragraph)),
    ...tools.map((tool) => toolSection(tool, offer, "##")),
  ].join("\n\n");
}

function toolSection(tool: Tool, { mentions }: ToolContext, level: string): string {
  const examples = tool.examples.map((example) => `Example: ${tool.name} ${JSON.stringify(example)}`);
  return [
    `${level} ${tool.name}`,
    mentions.trim(tool.description),
    `Arguments: ${argumentNames(inputOf(tool)) || "none"}`,
    ...[...tool.help, ...examples].filter((paragraph) => mentions.allows(paragraph)),
  ].join("\n\n");
}

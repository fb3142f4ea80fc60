import { TOOLS } from "../tools/index.ts";
import { readsPdfs } from "../tools/pdf/index.ts";
import { GROUPS, type Mode, STANDARD_GROUPS, type Tool } from "../tools/tool.ts";
import { checkChoice } from "./options.ts";

const SETS: Readonly<Record<string, (tool: Tool) => boolean>> = {
  core: (tool) => tool.core === true,
  standard: (tool) => STANDARD_GROUPS.some((group) => group === tool.group),
  all: () => true,
  none: () => false,
};

/** Everything that the `tools` option takes: sets, then groups, then tool names. */
export const TOOL_CHOICES: readonly string[] = [...Object.keys(SETS), ...GROUPS, ...TOOLS.map((tool) => tool.name)];

/** The tools that are asked for, whatever the mode. */
export function chooseTools(choices: readonly string[]): Tool[] {
  for (const choice of choices) checkChoice("group or tool", choice, TOOL_CHOICES);
  const isChosen = (tool: Tool) =>
    choices.some((choice) => choice === tool.name || choice === tool.group || SETS[choice]?.(tool));
  return TOOLS.filter((tool) => tool.group === "always" || isChosen(tool));
}

/** Whether a `tools` option turns on the reading of PDFs, for whoever builds a server's cache ahead. */
export const choosesPdfs = (choices: readonly string[]): boolean => readsPdfs(chooseTools(choices));

/** Of the chosen tools, writers are offered in `full` mode only. `propose` mode always adds the proposal tools. */
export function offerTools(chosen: readonly Tool[], mode: Mode): Tool[] {
  return TOOLS.filter((tool) => {
    if (tool.needs === "staging") return mode === "propose";
    return chosen.includes(tool) && (tool.needs === "reader" || mode === "full");
  });
}

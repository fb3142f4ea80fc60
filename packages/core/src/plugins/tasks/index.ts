import type { Call } from "../../base/call.ts";
import { expectVaultError } from "../../base/vault-error.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { TasksPlugin } from "../../features/tasks/index.ts";
import type { QueryBlock, QueryBlockResult } from "./query-block.ts";
import type { TasksSettings } from "./settings.ts";

// The Tasks plugin. All but this file is loaded on first use.

export type { Layout, LayoutElement } from "./query/layout.ts";
export type { QueryBlock, QueryBlockResult, ShownTask } from "./query-block.ts";

const TASKS_PLUGIN_ID = "obsidian-tasks-plugin";

/** Undefined while the plugin is off. */
async function readSettings(view: VaultView): Promise<TasksSettings | undefined> {
  const saved = await view.settings.plugin(TASKS_PLUGIN_ID);
  return saved && (await import("./settings.ts")).parseTasksSettings(saved);
}

/** A query also runs while the plugin is off, with its defaults. */
const readQuerySettings = async (view: VaultView): Promise<TasksSettings> =>
  (await readSettings(view)) ?? (await import("./settings.ts")).parseTasksSettings(undefined);

/** For what can be done without the plugin too: broken settings then count as off, and give a warning. */
async function readSettingsIfSound(view: VaultView, consequence: string) {
  try {
    return { settings: await readSettings(view), warnings: [] };
  } catch (error) {
    const message = `${expectVaultError(error).message} ${consequence}`;
    return { settings: undefined, warnings: [{ code: "settings_ignored", message }] };
  }
}

/** Runs the text of a `tasks` block as the plugin would in that note. A bad line is `task_list.invalid_query`. */
export async function runTasksBlock(view: VaultView, block: QueryBlock, call: Call): Promise<QueryBlockResult> {
  return (await import("./query-block.ts")).runQueryBlock(view, await readQuerySettings(view), block, call);
}

export const tasksPlugin: TasksPlugin = {
  async openSelector(view, request, call) {
    if (request.filter !== undefined) {
      const { openQuerySelector } = await import("./select-tasks.ts");
      return { select: await openQuerySelector(view, await readQuerySettings(view), request, call), warnings: [] };
    }
    const { settings, warnings } = await readSettingsIfSound(view, "Tasks are listed as without the Tasks plugin.");
    if (!settings) return { warnings };
    const { openPlainSelector } = await import("./select-tasks.ts");
    return { select: await openPlainSelector(view, settings, request, call), warnings };
  },

  async isFilter(text) {
    return (await import("./query/open-query.ts")).holdsFilters(text);
  },

  async loadFieldReader() {
    return (await import("./describe-fields.ts")).readFields;
  },

  async editTask(draft, task, edit) {
    const setsOnlyCharacter = !edit.set && edit.status !== "toggle";
    const { settings, warnings } = setsOnlyCharacter
      ? await readSettingsIfSound(draft, "Only the character in the brackets was set: no date, and no next occurrence.")
      : { settings: await readSettings(draft), warnings: [] };
    for (const warning of warnings) draft.warn(warning);
    if (!settings && !edit.set) return undefined;
    return (await import("./edit/edit-task.ts")).editTask(draft, settings, task, edit);
  },
};

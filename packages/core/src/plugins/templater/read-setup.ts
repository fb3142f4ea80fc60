import { LIMITS } from "../../base/limits.ts";
import type { Settings } from "../../engine/settings.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type PluginSetup, withNoteExtension } from "../../features/templates/index.ts";
import { foldName, isWithin } from "../../path/names.ts";

interface Rule {
  /** A folder, or a regex for a note's path. */
  readonly pattern: string;
  readonly template: string;
}

/** What Templater's settings mean for new notes. */
export function readSetup(view: VaultView, settings: Settings): PluginSetup {
  const mode = matchingMode(settings);
  const rules = mode === "folder" ? folderRules(settings) : mode === "regex" ? regexRules(settings) : [];
  const excluded = settings.groups("ignore_folders_on_creation").map((entry) => folderIn(entry) ?? "");
  // Newer versions keep this switch outside the vault, so only a stored "off" counts.
  const isTriggered = settings.values.trigger_on_file_creation !== false;
  const fillsNewNote = (path: string) => isTriggered && !excluded.some((folder) => folder && holds(folder, path));
  return {
    file: settings.file,
    folder: settings.pathIfShown("templates_folder") ?? "",
    namedTemplates: rules.map(({ template }) => template),
    fillsNewNote,
    templateFor(path) {
      if (!fillsNewNote(path)) return undefined;
      if (mode === "regex") return firstMatch(view, settings, rules, path)?.template;
      return rules.find(({ pattern }) => holds(pattern, path))?.template;
    },
    run: async (job) => (await import("./run-template.ts")).runTemplate(view, job),
  };
}

const holds = (folder: string, path: string): boolean => isWithin(foldName(path), foldName(folder));

/** Older versions have a switch for each mode. */
function matchingMode(settings: Settings): string {
  const mode = settings.text("trigger_on_file_creation_mode");
  if (mode !== undefined) return mode;
  if (settings.isOn("enable_file_templates") && !settings.isOn("enable_folder_templates")) return "regex";
  return settings.values.enable_folder_templates === false ? "none" : "folder";
}

/** `""` for the root, and undefined for a row that was left blank. It is only compared, so it may be hidden. */
const folderIn = (entry: Settings): string | undefined =>
  entry.text("folder")?.split(/[\\/]/).filter(Boolean).join("/");

function ruleOf(entry: Settings, pattern: string | undefined): Rule[] {
  const template = entry.text("template")?.replaceAll("\\", "/").replace(/^\/+/, "");
  return pattern === undefined || !template ? [] : [{ pattern, template: withNoteExtension(template) }];
}

/** The deepest folder first. */
const folderRules = (settings: Settings): Rule[] =>
  settings
    .groups("folder_templates")
    .flatMap((entry) => ruleOf(entry, folderIn(entry)))
    .sort((a, b) => b.pattern.length - a.pattern.length);

const regexRules = (settings: Settings): Rule[] =>
  settings.groups("file_templates").flatMap((entry) => ruleOf(entry, entry.text("regex")));

function firstMatch(view: VaultView, settings: Settings, rules: readonly Rule[], path: string): Rule | undefined {
  let match: Rule | undefined;
  const search = () => {
    match = rules.find(({ pattern }) => {
      try {
        return new RegExp(pattern).test(path);
      } catch {
        throw settings.invalid("file_templates", `holds ${JSON.stringify(pattern)}, which is no valid regex`);
      }
    });
  };
  if (view.guard(search, LIMITS.evaluationTime.value)) return match;
  throw settings.invalid("file_templates", "holds a regex that takes too long");
}

import type { Call } from "../../base/call.ts";
import { expectVaultError } from "../../base/vault-error.ts";
import { firstFew } from "../../change/receipt.ts";
import { Locale, WEEKDAYS } from "../../engine/locale.ts";
import { tidyPath } from "../../engine/settings.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { Calendar, PERIODS, type PeriodicPlugins } from "../daily/index.ts";
import { readTemplateSettings, type TemplatePlugin } from "../templates/index.ts";

export interface KnownPlugins {
  /** The ids of the community plugins whose settings or syntax have a say. */
  readonly understood: readonly string[];
  readonly periodic: PeriodicPlugins;
  readonly templates: TemplatePlugin;
}

const NOTES_OF = { day: "daily", week: "weekly", month: "monthly", quarter: "quarterly", year: "yearly" } as const;

type Locations = {
  /** Longer periods are listed only if a plugin has settings for them. */
  [Name in (typeof NOTES_OF)[keyof typeof NOTES_OF]]?: { folder: string; format: string };
} & {
  templates?: string;
  /** `./` is beside the note, and `./name` a folder below the note's. */
  attachments?: string;
};

interface SettingsInForce {
  /** The configuration folder that is read. */
  folder?: string;
  /** Further configuration folders, which are not. */
  otherFolders?: string[];
  locale?: string;
  weekStart?: string;
  /** How many filters Obsidian has for excluded files. */
  exclusions?: number;
  /** For these and for each location: a file in `folder`, `option`, `system`, `locale` or `default`. */
  sources: Record<string, string>;
  /** Why settings are left out. */
  problems?: string[];
}

export interface SettingsOverview {
  /** Each is left out when its settings are broken or lead to a protected path. `""` is the root. */
  readonly locations: Readonly<Locations>;
  readonly settings: Readonly<SettingsInForce>;
  /** The community plugins that are switched on. Left out when there are none. */
  readonly plugins?: {
    /** Those whose settings or syntax have a say here. */
    readonly understood: string[];
    /** The first of the rest. */
    readonly other: string[];
    readonly total: number;
  };
}

const LIST_BYTES = 150;
const PLUGIN_BYTES = 450;
const PROBLEM_BYTES = 300;

export async function describeSettings(view: VaultView, known: KnownPlugins, call: Call): Promise<SettingsOverview> {
  const locations: Locations = {};
  const settings: SettingsInForce = { sources: {} };
  const problems = new Set<string>();
  /** One broken file leaves out only what depends on it. A hidden folder leaves no trace. */
  const attempt = <Value>(read: () => Promise<Value>) =>
    read().catch((error) => {
      const { code, message } = expectVaultError(error);
      if (code !== "vault_path.protected") problems.add(message);
      return undefined;
    });
  const credit = (name: string, source = "default") => {
    settings.sources[name] = source.replace(`${settings.folder}/`, "");
  };

  await attempt(async () => {
    settings.folder = await view.settings.folder();
    const others = (await view.settings.otherFolders()).filter((folder) => folder !== settings.folder);
    if (others.length > 0) settings.otherFolders = firstFew(others, LIST_BYTES);
  });
  await attempt(async () => {
    const { locale, sources, refusal } = await view.locale(call);
    settings.locale = locale.name;
    settings.weekStart = WEEKDAYS[locale.weekStart];
    for (const [name, source] of Object.entries(sources)) credit(name, source);
    if (refusal) throw refusal;
  });
  for (const period of PERIODS) {
    await attempt(async () => {
      const { folder, format, file } = await Calendar.readIn(await Locale.english(), view, known.periodic, period);
      if (period !== "day" && file === undefined) return;
      locations[NOTES_OF[period]] = { folder, format };
      credit(NOTES_OF[period], file);
    });
  }
  await attempt(async () => {
    const templates = await readTemplateSettings(view);
    if (templates.path("folder") === "") return;
    locations.templates = templates.path("folder");
    credit("templates", templates.file);
  });
  await attempt(async () => {
    const plugin = await known.templates(view);
    if (!plugin?.folder || locations.templates !== undefined) return;
    locations.templates = plugin.folder;
    credit("templates", plugin.file);
  });
  await attempt(async () => {
    const app = await view.settings.file("app.json");
    const given = app.text("attachmentFolderPath");
    const folder = app.pathIfShown("attachmentFolderPath");
    // A folder below each note's own is not left out with the top folder of that name.
    if (given?.startsWith("./")) locations.attachments = `./${folder ?? tidyPath(given)}`;
    else if (folder !== undefined) locations.attachments = folder;
    if (locations.attachments !== undefined) credit("attachments", given && app.file);
    if (app.texts("userIgnoreFilters").length === 0) return;
    settings.exclusions = app.texts("userIgnoreFilters").length;
    credit("exclusions", app.file);
  });
  const ids = (await attempt(() => view.settings.pluginsOn())) ?? [];
  const understood = ids.filter((id) => known.understood.includes(id));
  const other = ids.filter((id) => !known.understood.includes(id));
  if (problems.size > 0) settings.problems = firstFew([...problems], PROBLEM_BYTES);
  return {
    locations,
    settings,
    ...(ids.length > 0 && { plugins: { understood, other: firstFew(other, PLUGIN_BYTES), total: ids.length } }),
  };
}

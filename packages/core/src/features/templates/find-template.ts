import type { Call } from "../../base/call.ts";
import { VaultError } from "../../base/vault-error.ts";
import { closestPaths } from "../../catalog/suggest-paths.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { foldName, joinPath, kindOf } from "../../path/names.ts";
import type { FileText } from "../../store/vault-files.ts";
import type { TemplateSetup } from "./template-setup.ts";

export const withNoteExtension = (path: string): string => (kindOf(path) === "note" ? path : `${path}.md`);

/** Those that exist of Obsidian's templates folder, or else a top folder called `Templates`, and the plugin's. */
export async function findTemplateFolders(view: VaultView, { settings, plugin }: TemplateSetup): Promise<string[]> {
  const named = settings.pathIfShown("folder");
  const own =
    named === undefined
      ? undefined
      : named || (await view.files.list("")).find(({ name }) => foldName(name) === "templates")?.name;
  const folders = new Set<string>();
  for (const folder of [own, plugin?.folder]) {
    const { path = "", stat } = folder ? await view.files.locate(folder) : {};
    if (stat?.isFolder) folders.add(path);
  }
  return [...folders];
}

/** The paths of the notes in the templates folders, at any depth. */
export async function listTemplates(view: VaultView, setup: TemplateSetup, call: Call): Promise<string[]> {
  const templates = new Set<string>();
  for (const directory of await findTemplateFolders(view, setup)) {
    const snapshot = await view.snapshot(call, directory);
    for (const { path } of snapshot.select({ directory, recursive: true }, ["note"])) templates.add(path);
  }
  return [...templates];
}

/** Tries a name as a path in a templates folder, as a path in the vault, and as the ending of one template's path. */
export async function readTemplate(view: VaultView, setup: TemplateSetup, name: string, call: Call): Promise<FileText> {
  const wanted = withNoteExtension(view.policy.checkUnhidden(name));
  for (const folder of [...(await findTemplateFolders(view, setup)), ""]) {
    const path = joinPath(folder, wanted);
    const file = view.policy.isProtected(path) ? undefined : await view.files.readTextIfPresent(path);
    if (file) return file;
  }
  const templates = await listTemplates(view, setup, call);
  const [fit, ...others] = templates.filter((path) => foldName(`/${path}`).endsWith(foldName(`/${wanted}`)));
  if (fit === undefined) throw noSuchTemplate(name, closestPaths(wanted, templates));
  if (others.length === 0) return view.files.readText(fit);
  const candidates = [fit, ...others].slice(0, 10);
  const message = `Several templates are called "${name}". Give one's path: ${candidates.join(", ")}.`;
  throw new VaultError("vault_semantic.ambiguous_target", message, { candidates });
}

function noSuchTemplate(name: string, suggestions: string[]): VaultError {
  const advice = suggestions[0] ? `Did you mean "${suggestions[0]}"?` : "List the templates, or give a note's path.";
  return new VaultError("vault_read.not_found", `There is no template "${name}". ${advice}`, { suggestions });
}

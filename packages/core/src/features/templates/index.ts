import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { listTemplates } from "./find-template.ts";
import { type RenderedTemplate, type RenderTemplateRequest, renderTemplate } from "./render-template.ts";
import type { TemplatePlugin } from "./template-plugin.ts";
import { readTemplateSetup } from "./template-setup.ts";

export type { FilledNote } from "./fill-note.ts";
export { checkAnswered, fillNote } from "./fill-note.ts";
export { withNoteExtension } from "./find-template.ts";
export type { CommandJob, CommandOutcome, PluginSetup, Question, TemplatePlugin } from "./template-plugin.ts";
export { readPluginSetup, readTemplateSettings } from "./template-setup.ts";
export type { DateFormats, Variables } from "./variables.ts";
export { coreVariables, dateFormatsOf, formatted, splitExpression, withValues } from "./variables.ts";

export interface TemplateApi {
  /** The paths of the notes in the vault's templates folders. */
  listTemplates(call?: Call): Promise<{ readonly templates: string[] }>;
  /** Fills a template's variables and, where Templater is on, runs its commands in a sandbox. It writes nothing. */
  renderTemplate(request: RenderTemplateRequest, call?: Call): Promise<RenderedTemplate>;
}

export const createTemplateApi = (view: VaultView, plugin: TemplatePlugin): TemplateApi => ({
  listTemplates: async (call = {}) => ({
    templates: await listTemplates(view, await readTemplateSetup(view, plugin), call),
  }),
  renderTemplate: async (request, call = {}) =>
    renderTemplate(view, await readTemplateSetup(view, plugin), request, call),
});

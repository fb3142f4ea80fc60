import type { Call } from "../../call.ts";
import type { VaultView } from "../../catalog/vault-view.ts";
import { loadMoment } from "../load-moment.ts";
import { VaultSettings } from "../vault-settings.ts";
import type { RenderedTemplate, RenderTemplateRequest } from "./api.ts";
import { fillTemplate } from "./fill-template.ts";
import { readTemplate } from "./find-template.ts";
import { coreVariables, dateFormatsOf, withValues } from "./variables.ts";

export const readTemplateSettings = (view: VaultView): Promise<VaultSettings> =>
  VaultSettings.read(view, "templates.json");

export async function renderTemplate(
  view: VaultView,
  { template, title = "Untitled", variables = {} }: RenderTemplateRequest,
  call: Call,
): Promise<RenderedTemplate> {
  const settings = await readTemplateSettings(view);
  const { path, text } = await readTemplate(view, settings, template, call);
  const moment = await loadMoment();
  const core = coreVariables(title, moment(view.now()), dateFormatsOf(settings));
  return { template: path, content: fillTemplate(text, withValues(variables, core)) };
}

import type { VaultView } from "../../catalog/vault-view.ts";

export type TemplateApi = object;

export const createTemplateApi = (_view: VaultView): TemplateApi => ({});

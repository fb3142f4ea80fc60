import type { VaultView } from "../catalog/vault-view.ts";

export type LinkApi = object;

export const createLinkApi = (_view: VaultView): LinkApi => ({});

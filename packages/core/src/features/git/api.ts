import type { VaultView } from "../../catalog/vault-view.ts";

export type GitOptions = object;

export type GitApi = object;

export const createGitApi = (_view: VaultView, _options: GitOptions): GitApi => ({});

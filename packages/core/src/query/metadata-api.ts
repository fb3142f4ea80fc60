import type { VaultView } from "../catalog/vault-view.ts";

export type MetadataApi = object;

export const createMetadataApi = (_view: VaultView): MetadataApi => ({});

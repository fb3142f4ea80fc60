import type { VaultView } from "../../catalog/vault-view.ts";

export type ProtocolApi = object;

export const createProtocolApi = (_view: VaultView): ProtocolApi => ({});

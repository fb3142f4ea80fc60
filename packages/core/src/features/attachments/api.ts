import type { VaultView } from "../../catalog/vault-view.ts";

export type AttachmentOptions = object;

export type AttachmentApi = object;

export const createAttachmentApi = (_view: VaultView, _options: AttachmentOptions): AttachmentApi => ({});

import { LiveVault, type ViewOptions } from "./catalog/live-vault.ts";
import { type AttachmentApi, type AttachmentOptions, createAttachmentApi } from "./features/attachments/api.ts";
import { type BaseApi, createBaseApi } from "./features/bases/api.ts";
import { createDailyApi, type DailyApi } from "./features/daily/api.ts";
import { createGitApi, type GitApi, type GitOptions } from "./features/git/api.ts";
import { createProtocolApi, type ProtocolApi } from "./features/protocol/api.ts";
import { createTaskApi, type TaskApi } from "./features/tasks/api.ts";
import { createTemplateApi, type TemplateApi } from "./features/templates/api.ts";
import { createLinkApi, type LinkApi } from "./links/api.ts";
import { createMetadataApi, type MetadataApi } from "./query/metadata-api.ts";
import { createNoteApi, type NoteApi } from "./query/note-api.ts";
import { createSearchApi, type SearchApi } from "./query/search-api.ts";
import type { StoreReader } from "./store/store-reader.ts";

export type VaultOptions = ViewOptions & AttachmentOptions & GitOptions;

/** A vault that can be read and queried. It has no method that writes. */
export interface Vault
  extends NoteApi,
    SearchApi,
    MetadataApi,
    LinkApi,
    AttachmentApi,
    DailyApi,
    TemplateApi,
    TaskApi,
    BaseApi,
    GitApi,
    ProtocolApi {
  /** Stops watching the vault's folders. */
  close(): Promise<void>;
}

export function createVault(store: StoreReader, options: VaultOptions = {}): Vault {
  const view = new LiveVault(store, options);
  return {
    ...createNoteApi(view),
    ...createSearchApi(view),
    ...createMetadataApi(view),
    ...createLinkApi(view),
    ...createAttachmentApi(view, options),
    ...createDailyApi(view),
    ...createTemplateApi(view),
    ...createTaskApi(view),
    ...createBaseApi(view),
    ...createGitApi(view, options),
    ...createProtocolApi(view),
    close: () => view.catalog.close(),
  };
}

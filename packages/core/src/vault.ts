import type { Call } from "./call.ts";
import { LiveVault, type ViewOptions } from "./catalog/live-vault.ts";
import type { WriteRules } from "./change/draft.ts";
import { formatDiff } from "./change/format-diff.ts";
import { type Preview, summarise } from "./change/receipt.ts";
import { writeRules } from "./change/write-rules.ts";
import { type AttachmentApi, type AttachmentOptions, createAttachmentApi } from "./features/attachments/api.ts";
import { type BaseApi, createBaseApi } from "./features/bases/api.ts";
import { createDailyApi, type DailyApi } from "./features/daily/api.ts";
import { createGitApi, type GitApi, type GitOptions } from "./features/git/api.ts";
import { createHistoryApi, type HistoryApi } from "./features/history/api.ts";
import type { Operation, OperationDetails } from "./features/operations.ts";
import { createOverviewApi, type OverviewApi } from "./features/overview/api.ts";
import { planOperation } from "./features/plan-operation.ts";
import { INTERNALS } from "./features/proposals/vault-internals.ts";
import { createProtocolApi, type ProtocolApi } from "./features/protocol/api.ts";
import { createTaskApi, type TaskApi } from "./features/tasks/api.ts";
import { createTemplateApi, type TemplateApi } from "./features/templates/api.ts";
import { createLinkApi, type LinkApi } from "./links/api.ts";
import { createMetadataApi, type MetadataApi } from "./query/metadata-api.ts";
import { createNoteApi, type NoteApi } from "./query/note-api.ts";
import { createSearchApi, type SearchApi } from "./query/search-api.ts";
import type { StoreReader } from "./store/store-reader.ts";

export interface VaultOptions extends ViewOptions, AttachmentOptions, GitOptions, Partial<WriteRules> {
  /** Where history can be read. `open` gives nothing while there is none. */
  readonly state?: { open(): StoreReader | undefined };
}

/** A preview lists more files than a receipt, since looking them over is its purpose. */
const PREVIEW_LIST_BYTES = 6_000;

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
    HistoryApi,
    OverviewApi,
    ProtocolApi {
  /** Tells what an operation would do, and touches nothing. */
  preview<Given extends Operation>(operation: Given, call?: Call): Promise<Preview & OperationDetails<Given["type"]>>;
  /** Waits for any writes in flight, and stops watching the vault's folders. */
  close(): Promise<void>;
}

export function createVault(store: StoreReader, options: VaultOptions = {}): Vault {
  return vaultOver(new LiveVault(store, options), options);
}

export function vaultOver(view: LiveVault, options: VaultOptions): Vault {
  const { state } = options;
  const openState = state && (() => state.open());
  const rules = writeRules(options);

  async function preview(operation: Operation, call: Call = {}): Promise<Preview> {
    const { plan, details } = await planOperation(view, operation, { rules, call, openState });
    const outcome = summarise(plan, plan.warnings, PREVIEW_LIST_BYTES);
    return { dryRun: true, ...details, ...outcome, diff: await formatDiff(plan.files, call) };
  }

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
    ...createOverviewApi(view),
    ...createHistoryApi(view, openState),
    ...{ [INTERNALS]: { view, rules } },
    preview: preview as Vault["preview"],
    close: () => view.catalog.close(),
  };
}

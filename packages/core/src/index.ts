export type { Call } from "./call.ts";
export type { ScanReport } from "./catalog/scan-report.ts";
export type { Warning } from "./change/draft.ts";
export type { ChangedFile, Preview, Receipt } from "./change/receipt.ts";
export type * from "./features/attachments/api.ts";
export type * from "./features/bases/api.ts";
export type * from "./features/daily/api.ts";
export type * from "./features/git/api.ts";
export type * from "./features/history/api.ts";
export type { Operation } from "./features/operations.ts";
export type * from "./features/overview/api.ts";
export type * from "./features/proposals/api.ts";
export type * from "./features/protocol/api.ts";
export type * from "./features/tasks/api.ts";
export type * from "./features/templates/api.ts";
export type { JsonObject, JsonValue } from "./json.ts";
export { LIMITS } from "./limits.ts";
export type * from "./links/api.ts";
export type * from "./query/metadata-api.ts";
export type * from "./query/note-api.ts";
export type * from "./query/search-api.ts";
export { createMemoryStore } from "./store/memory-store.ts";
export type { StoreReader } from "./store/store-reader.ts";
export type { Store } from "./store/store-writer.ts";
export { createVault, type Vault, type VaultOptions } from "./vault.ts";
export { ERROR_CODES, type ErrorCode, VaultError } from "./vault-error.ts";
export {
  type ApplyCall,
  createWritableVault,
  type WritableVault,
  type WritableVaultOptions,
} from "./writable-vault.ts";

export type { Call } from "./call.ts";
export type { ScanReport } from "./catalog/scan-report.ts";
export type { Warning } from "./change/draft.ts";
export type { ChangedFile, Preview, Receipt } from "./change/receipt.ts";
export type {
  AttachmentInfo,
  BytesDelivery,
  DownloadLink,
  ImageDelivery,
  ImagePreview,
  LinkDelivery,
  LinkProvider,
  LinkRequest,
  OpenAttachment,
  Previewer,
  ReadBinaryRequest,
  ReadBinaryResult,
} from "./features/attachments/api.ts";
export type {
  BaseGroup,
  BaseListing,
  BaseQueryRequest,
  BaseQueryResult,
  BaseRow,
  ListedBase,
} from "./features/bases/api.ts";
export type { DailyNote, Period, ReadDailyRequest } from "./features/daily/api.ts";
export type {
  GitChange,
  GitCommit,
  GitDiff,
  GitDiffRequest,
  GitFile,
  GitLog,
  GitRepository,
  GitRequest,
  GitRunner,
  GitStatus,
  NoRepository,
} from "./features/git/api.ts";
export type {
  HistoryChange,
  HistoryRequest,
  HistoryResult,
  PruneRequest,
  PruneResult,
  RestoreRequest,
  SnapshotRequest,
} from "./features/history/api.ts";
export type { Operation } from "./features/operations.ts";
export type { VaultOverview } from "./features/overview/api.ts";
export type {
  ProposalDetails,
  ProposalList,
  ProposalRequest,
  Proposals,
  StagedProposal,
  VaultProposals,
} from "./features/proposals/api.ts";
export type { ConfidenceSummary, Orientation } from "./features/protocol/api.ts";
export type { ListTasksRequest, Task, TaskList } from "./features/tasks/api.ts";
export type { RenderedTemplate, RenderTemplateRequest } from "./features/templates/api.ts";
export type { JsonObject, JsonValue } from "./json.ts";
export { LIMITS } from "./limits.ts";
export type {
  Audit,
  AuditCheck,
  AuditRequest,
  Edge,
  Finding,
  LinkList,
  LinkListRequest,
  Mention,
  Occurrence,
  ReferenceRequest,
  ReferenceStatus,
  References,
  ReferenceTarget,
} from "./links/api.ts";
export type {
  PropertyListRequest,
  PropertyListResult,
  SearchQueryRequest,
  SearchQueryResult,
  TagListRequest,
  TagListResult,
} from "./query/metadata-api.ts";
export type {
  FailedRead,
  FileRead,
  HeadingTree,
  LineRead,
  LineReadRequest,
  ListEntry,
  ListRequest,
  ListResult,
  MappedSection,
  MapRequest,
  NoteMap,
  NoteStat,
  ReadManyRequest,
  ReadManyResult,
  ReadRequest,
  ReadResult,
  TargetRead,
  TargetReadRequest,
  WholeRead,
  WholeReadRequest,
} from "./query/note-api.ts";
export type { SearchTextRequest, SearchTextResult } from "./query/search-api.ts";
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

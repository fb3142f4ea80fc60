export type { Call } from "./base/call.ts";
export type { JsonObject, JsonValue } from "./base/json.ts";
export { LIMITS } from "./base/limits.ts";
export { ERROR_CODES, type ErrorCode, VaultError } from "./base/vault-error.ts";
export type { Warning } from "./change/plan.ts";
export type { ChangedFile, Preview, Receipt } from "./change/receipt.ts";
export type { ScanReport } from "./facts/scan-report.ts";
export type { AttachmentInfo } from "./features/attachments/find-attachment.ts";
export type { OpenAttachment } from "./features/attachments/index.ts";
export type {
  BytesDelivery,
  ImageDelivery,
  ImagePreview,
  Previewer,
  ReadBinaryRequest,
  ReadBinaryResult,
} from "./features/attachments/read-binary.ts";
export type { DownloadLink, LinkDelivery, LinkProvider, LinkRequest } from "./features/attachments/request-link.ts";
export type { BaseGroup, BaseQueryRequest, BaseQueryResult, BaseRow } from "./features/bases/base-query.ts";
export type { BaseListing, ListedBase } from "./features/bases/list-bases.ts";
export type { Period } from "./features/daily/periodic-plugins.ts";
export type { DailyNote, ReadDailyRequest } from "./features/daily/read-daily.ts";
export type { GitDiff, GitDiffRequest } from "./features/git/read-diff.ts";
export type { GitCommit, GitLog } from "./features/git/read-log.ts";
export type { GitChange, GitFile, GitStatus } from "./features/git/read-status.ts";
export type { GitRepository, GitRequest, GitRunner, NoRepository } from "./features/git/visible-repository.ts";
export type { HistoryChange, HistoryRequest, HistoryResult } from "./features/history/list-history.ts";
export type { SnapshotRequest } from "./features/history/plan-snapshot.ts";
export type { PruneRequest, PruneResult } from "./features/history/prune.ts";
export type { RestoreRequest } from "./features/history/restore.ts";
export type { Audit, AuditCheck, AuditRequest, Finding } from "./features/links/audit.ts";
export type { Mention } from "./features/links/find-mentions.ts";
export type { Edge, LinkList, LinkListRequest } from "./features/links/list-links.ts";
export type {
  Occurrence,
  ReferenceRequest,
  ReferenceStatus,
  References,
  ReferenceTarget,
} from "./features/links/references/reference-query.ts";
export type { ListEntry, ListRequest, ListResult } from "./features/notes/list-folder.ts";
export type { FailedRead, ReadManyRequest, ReadManyResult } from "./features/notes/read-many.ts";
export type { HeadingTree, MappedSection, MapRequest, NoteMap } from "./features/notes/read-map.ts";
export type {
  FileRead,
  LineRead,
  LineReadRequest,
  NoteStat,
  ReadRequest,
  ReadResult,
  RenderRequest,
  TargetRead,
  TargetReadRequest,
  WholeRead,
  WholeReadRequest,
} from "./features/notes/read-note.ts";
export type { VaultOverview } from "./features/overview/describe-vault.ts";
export type { Embedder } from "./features/passages/embedder.ts";
export type { SearchPassagesRequest, SearchPassagesResult } from "./features/passages/search-passages.ts";
export type { ReadPdfRequest, ReadPdfResult } from "./features/pdf/read-pdf.ts";
export type { PropertyListRequest, PropertyListResult } from "./features/properties/list-properties.ts";
export type { ProposalDetails, ProposalList } from "./features/proposals/read-proposals.ts";
export type { ProposalOverview, ReviewedFile, ReviewedProposal } from "./features/proposals/show-proposal.ts";
export type { StagedProposal } from "./features/proposals/stage-proposal.ts";
export type { ConfidenceSummary, Orientation } from "./features/protocol/read-protocol.ts";
export type { Rendering, RenderWarning } from "./features/rendering/rendering.ts";
export type { SearchQueryRequest, SearchQueryResult } from "./features/rules/search-query.ts";
export type { SearchTextRequest, SearchTextResult } from "./features/search/search-text.ts";
export type { TagListRequest, TagListResult } from "./features/tags/list-tags.ts";
export type { ListTasksRequest, Task, TaskList } from "./features/tasks/task.ts";
export type { RenderedTemplate, RenderTemplateRequest } from "./features/templates/render-template.ts";
export type { DataviewRequest, DataviewResult } from "./plugins/dataview/query-dataview.ts";
export { createMemoryStore } from "./store/memory-store.ts";
export type { StoreReader } from "./store/store-reader.ts";
export type { Store } from "./store/store-writer.ts";
export type { Operation } from "./vault/operations.ts";
export type { ProposalReview } from "./vault/proposal-review.ts";
export type { ProposalRequest, Proposals, VaultProposals } from "./vault/proposals.ts";
export { sharePathRules } from "./vault/share-path-rules.ts";
export { createVault, type Vault, type VaultOptions } from "./vault/vault.ts";
export {
  type ApplyCall,
  createWritableVault,
  type WritableVault,
  type WritableVaultOptions,
} from "./vault/writable-vault.ts";

/** Every code that a {@link VaultError} can carry. Codes are added, never removed or renamed. */
export const ERROR_CODES = [
  "input.invalid",
  "input.unknown_tool",
  "input.too_large",
  "call.cancelled",
  "call.result_too_large",
  "call.internal",
  "vault_open.not_found",
  "vault_open.invalid_option",
  "vault_path.invalid",
  "vault_path.protected",
  "vault_path.symlink",
  "vault_path.locked",
  "vault_read.not_found",
  "vault_read.too_large",
  "vault_read.not_text",
  "vault_read.not_downloaded",
  "vault_read.permission_denied",
  "vault_read.too_many_files",
  "vault_read.io_error",
  "vault_semantic.target_not_found",
  "vault_semantic.ambiguous_target",
  "vault_semantic.invalid_instruction",
  "vault_semantic.invalid_frontmatter",
  "vault_semantic.too_complex",
  "vault_semantic.content_preexists",
  "vault_semantic.invalid_canvas",
  "vault_settings.invalid",
  "vault_mutation.if_match_required",
  "vault_mutation.version_conflict",
  "vault_mutation.destination_exists",
  "vault_mutation.match_count",
  "vault_mutation.permission_denied",
  "vault_mutation.cross_device",
  "vault_mutation.too_large",
  "vault_mutation.no_space",
  "vault_mutation.hard_linked",
  "vault_mutation.unlinkable",
  "vault_mutation.busy",
  "vault_mutation.io_error",
  "search_query.invalid_query",
  "search_query.evaluation_limit",
  "search_query.budget_exceeded",
  "search_query.incomplete_scan",
  "search_text.invalid_query",
  "search_text.evaluation_limit",
  "search_text.budget_exceeded",
  "tag_list.invalid_query",
  "tag_list.evaluation_limit",
  "tag_list.budget_exceeded",
  "tag_list.incomplete_scan",
  "reference_query.invalid_query",
  "reference_query.evaluation_limit",
  "reference_query.budget_exceeded",
  "reference_query.incomplete_scan",
  "reference_query.target_changed",
  "base_query.invalid_query",
  "base_query.evaluation_limit",
  "dataview_query.invalid_query",
  "dataview_query.evaluation_limit",
  "task_list.invalid_query",
  "task_list.evaluation_limit",
  "vault_read_binary.unsupported_pdf",
  "vault_read_binary.too_large",
  "vault_read_binary.link_unavailable",
  "vault_read_binary.link_failed",
  "vault_read_binary.invalid_link",
  "pdf_read.encrypted",
  "pdf_read.damaged",
  "pdf_read.too_complex",
  "pdf_read.unavailable",
  "history.not_found",
  "history.unavailable",
  "proposal.not_found",
  "proposal.unavailable",
  "git.failed",
  "cache.unavailable",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** The one error that the library throws. Its message says what to do next and holds no absolute path. */
export class VaultError extends Error {
  override readonly name = "VaultError";
  readonly code: ErrorCode;
  readonly details: Readonly<Record<string, unknown>>;

  constructor(code: ErrorCode, message: string, details: Record<string, unknown> = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
}

/** For a `catch` that handles coded errors only: anything else, and a cancellation, is thrown on. */
export function expectVaultError(error: unknown): VaultError {
  if (error instanceof VaultError && error.code !== "call.cancelled") return error;
  throw error;
}

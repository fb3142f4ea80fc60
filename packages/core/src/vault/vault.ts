import type { Call } from "../base/call.ts";
import { warnOfRefusal } from "../change/check-writable.ts";
import { formatDiff } from "../change/format-diff.ts";
import { altersNothing, type Plan } from "../change/plan.ts";
import { type Preview, summarise } from "../change/receipt.ts";
import { type WriteRules, writeRules } from "../change/write-rules.ts";
import { LiveVault, type ViewOptions } from "../engine/live-vault.ts";
import { HALF_CHANGED } from "../facts/scan-report.ts";
import { type AttachmentApi, createAttachmentApi } from "../features/attachments/index.ts";
import type { AttachmentOptions } from "../features/attachments/read-binary.ts";
import { type BaseApi, createBaseApi } from "../features/bases/index.ts";
import { createDailyApi, type DailyApi } from "../features/daily/index.ts";
import { createGitApi, type GitApi } from "../features/git/index.ts";
import type { GitOptions } from "../features/git/visible-repository.ts";
import { hasPendingChange } from "../features/history/history-reader.ts";
import { createHistoryApi, type HistoryApi } from "../features/history/index.ts";
import { createLinkApi, type LinkApi } from "../features/links/index.ts";
import { createNoteApi, type NoteApi } from "../features/notes/index.ts";
import { createOverviewApi, type OverviewApi } from "../features/overview/index.ts";
import type { PassageOptions } from "../features/passages/embedder.ts";
import { closestFinder, createPassageApi, type PassageApi } from "../features/passages/index.ts";
import { createPdfApi, type PdfApi } from "../features/pdf/index.ts";
import { createPropertyApi, type PropertyApi } from "../features/properties/index.ts";
import { createProtocolApi, type ProtocolApi } from "../features/protocol/index.ts";
import { createRuleApi, type RuleApi } from "../features/rules/index.ts";
import { createSearchApi, type SearchApi } from "../features/search/index.ts";
import { createTagApi, type TagApi } from "../features/tags/index.ts";
import { createTaskApi, type TaskApi } from "../features/tasks/index.ts";
import { createTemplateApi, type TemplateApi } from "../features/templates/index.ts";
import { createDataviewApi, type DataviewApi, INLINE_FIELDS } from "../plugins/dataview/index.ts";
import type { StoreReader } from "../store/store-reader.ts";
import type { Operation, OperationDetails } from "./operations.ts";
import { planOperation } from "./plan-operation.ts";
import { localeChooser, PERIODIC_PLUGINS, TASK_PLUGINS, TEMPLATE_PLUGIN, UNDERSTOOD_PLUGINS } from "./plugins.ts";
import { INTERNALS } from "./vault-internals.ts";

export interface VaultOptions extends ViewOptions, AttachmentOptions, GitOptions, PassageOptions, Partial<WriteRules> {
  /** Where history can be read. `open` gives nothing while there is none. */
  readonly state?: { open(): StoreReader | undefined };
}

/** A preview lists more files than a receipt, since looking them over is its purpose. */
const PREVIEW_LIST_BYTES = 6_000;

/** A vault that can be read and queried. It has no method that writes. */
export interface Vault
  extends NoteApi,
    SearchApi,
    PassageApi,
    RuleApi,
    TagApi,
    PropertyApi,
    LinkApi,
    AttachmentApi,
    PdfApi,
    DailyApi,
    TemplateApi,
    TaskApi,
    BaseApi,
    DataviewApi,
    GitApi,
    HistoryApi,
    OverviewApi,
    ProtocolApi {
  /** Tells what an operation would do, and touches nothing. */
  preview<Given extends Operation>(operation: Given, call?: Call): Promise<Preview & OperationDetails<Given["type"]>>;
  /** Waits for any writes in flight, stops watching the vault's folders, and frees what is known of its files. */
  close(): Promise<void>;
}

export function createVault(store: StoreReader, options: VaultOptions = {}): Vault {
  return vaultOver(new LiveVault(store, options, () => hasPendingChange(options.state)), options);
}

/** With `checkPlan`, a preview also fails wherever applying its plan would. Without, it warns of that. */
export function vaultOver(
  view: LiveVault,
  options: VaultOptions,
  checkPlan?: (plan: Plan, call: Call) => Promise<void>,
): Vault {
  const { state } = options;
  const openState = state && (() => state.open());
  const rules = writeRules(options);
  view.chooseLocale = localeChooser(options.locale);

  async function preview(operation: Operation, call: Call = {}): Promise<Preview> {
    const { plan, details } = await planOperation(view, operation, { rules, call, openState });
    if (!altersNothing(plan)) await checkPlan?.(plan, call);
    const refusal = checkPlan ? [] : await warnOfRefusal(view.store.writeChecks ?? {}, plan, call);
    const unfinished = (await view.isHalfChanged?.()) ? [{ code: "unfinished_change", message: HALF_CHANGED }] : [];
    const outcome = summarise(plan, [...unfinished, ...refusal, ...plan.warnings], PREVIEW_LIST_BYTES);
    return { dryRun: true, ...details, ...outcome, diff: await formatDiff(plan.files, call) };
  }

  return {
    ...createNoteApi(view, async (...read) => (await import("./renderers.ts")).render(...read)),
    ...createSearchApi(view, closestFinder(view)),
    ...createPassageApi(view, options),
    ...createRuleApi(view),
    ...createTagApi(view),
    ...createPropertyApi(view, INLINE_FIELDS),
    ...createLinkApi(view),
    ...createAttachmentApi(view, options),
    ...createPdfApi(view),
    ...createDailyApi(view, PERIODIC_PLUGINS),
    ...createTemplateApi(view, TEMPLATE_PLUGIN),
    ...createTaskApi(view, TASK_PLUGINS),
    ...createBaseApi(view),
    ...createDataviewApi(view),
    ...createGitApi(view, options),
    ...createProtocolApi(view),
    ...createOverviewApi(view, {
      understood: UNDERSTOOD_PLUGINS,
      inlineFields: INLINE_FIELDS,
      periodic: PERIODIC_PLUGINS,
      templates: TEMPLATE_PLUGIN,
    }),
    ...createHistoryApi(view, openState),
    // Spread, so that it stays out of the public type.
    ...{ [INTERNALS]: { view, rules } },
    preview: preview as Vault["preview"],
    close: () => view.close(),
  };
}

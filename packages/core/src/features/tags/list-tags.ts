import type { Call } from "../../base/call.ts";
import { asksForPage, type PageInfo, type PageRequest, takePage } from "../../base/paging.ts";
import { WHOLE_VAULT } from "../../catalog/snapshot.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { scanIndex } from "../../facts/scan.ts";
import { checkBudget, checkScanBudgets, checkStrictScan, type ScanBudgets } from "../../facts/scan-budgets.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { TAG_COUNTS } from "./tag-counts.ts";

export interface TagListRequest extends ScanBudgets, PageRequest {
  /** Fails on any note that `scan` would report. */
  readonly strict?: boolean;
  /** More tags than this are an error. */
  readonly maxTags?: number;
}

/** It has a `total` only when a page was asked for. */
export interface TagListResult extends Partial<PageInfo> {
  /** By name, without `#`. A count is of notes, those with a nested tag included. */
  readonly tags: { name: string; count: number }[];
  readonly scan?: ScanReport;
}

export async function listTags(view: VaultView, request: TagListRequest, call: Call): Promise<TagListResult> {
  const snapshot = await view.snapshot(call);
  checkScanBudgets("tag_list", request, snapshot, WHOLE_VAULT);
  const counted = await scanIndex(view, snapshot, TAG_COUNTS, call);
  const { tags } = counted.value;
  const scan = counted.scan.report;
  checkStrictScan("tag_list", request.strict, counted.scan.faults);
  checkBudget("tag_list", "maxTags", request.maxTags, tags.length);
  const { page, ...paging } = takePage(tags, request, tags.length);
  return { tags: page.map((tag) => ({ ...tag })), ...(asksForPage(request) && paging), ...(scan && { scan }) };
}

import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { OpenState } from "./history-reader.ts";
import { type HistoryRequest, type HistoryResult, listHistory } from "./list-history.ts";

export interface HistoryApi {
  /** Lists past changes and snapshots. Without a state folder it fails with `history.unavailable`. */
  listHistory(request?: HistoryRequest, call?: Call): Promise<HistoryResult>;
}

export const createHistoryApi = (view: VaultView, openState: OpenState | undefined): HistoryApi => ({
  listHistory: (request = {}, call = {}) => listHistory(view, openState, request, call),
});

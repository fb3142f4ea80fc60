import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type ConfidenceSummary, type Orientation, readConfidenceSummary, readOrientation } from "./read-protocol.ts";

/** The reading side of the MasterVault protocol. A missing file is part of the answer, never an error. */
export interface ProtocolApi {
  /** The notes that an assistant reads first. */
  orient(request?: Record<string, never>, call?: Call): Promise<Orientation>;
  /** The text of `_Meta/Confidence Summary.md`. */
  readConfidenceSummary(): Promise<ConfidenceSummary>;
}

export const createProtocolApi = (view: VaultView): ProtocolApi => ({
  orient: (_request, call = {}) => readOrientation(view, call),
  readConfidenceSummary: () => readConfidenceSummary(view),
});

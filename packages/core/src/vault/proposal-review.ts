import type { Call } from "../base/call.ts";
import { expectVaultError } from "../base/vault-error.ts";
import type { Receipt } from "../change/receipt.ts";
import { type ApplyRequest, draftProposal } from "../features/proposals/apply-proposal.ts";
import { type DiscardRequest, discardFiles, markFiles } from "../features/proposals/decide-proposal.ts";
import type { JudgedFile } from "../features/proposals/judge-proposal.ts";
import {
  listForReview,
  type ReviewedProposal,
  type ReviewList,
  type ReviewListRequest,
  showProposal,
} from "../features/proposals/show-proposal.ts";
import type { Staging } from "../features/proposals/stage-proposal.ts";
import { internalsOf, type VaultInternals, writerOf } from "./vault-internals.ts";

/** What a person does with the proposals for one vault. Do not hand it to an assistant. */
export interface ProposalReview {
  list(request?: ReviewListRequest, call?: Call): Promise<ReviewList>;
  show(id: string, call?: Call): Promise<ReviewedProposal>;
  /** Makes one change, which history can undo, or none if a chosen file has drifted. It needs a writable vault. */
  apply(id: string, request?: ApplyRequest, call?: Call): Promise<Receipt>;
  /** Marks files, and removes nothing. Gives the paths of the chosen ones that are discarded now. */
  discard(id: string, request?: DiscardRequest, call?: Call): Promise<{ paths: string[] }>;
}

export function createProposalReview(vault: object, place: Omit<Staging, keyof VaultInternals>): ProposalReview {
  const staging = { ...internalsOf(vault), ...place };

  async function apply(id: string, request: ApplyRequest = {}, call: Call = {}): Promise<Receipt> {
    let applied: JudgedFile[] = [];
    const receipt = await writerOf(vault)(
      async (draft) => {
        applied = await draftProposal(draft, staging, id, request);
      },
      { ...call, tool: `proposal ${id}` },
    );
    try {
      await markFiles(staging, id, applied, "applied", { changeId: receipt.changeId });
      return receipt;
    } catch (error) {
      const message = `The change was made, but will show as drift once its files are edited. ${expectVaultError(error).message}`;
      return { ...receipt, warnings: [{ code: "not_marked", message }, ...(receipt.warnings ?? [])] };
    }
  }

  return {
    list: (request = {}, call = {}) => listForReview(staging, request, call),
    show: (id, call = {}) => showProposal(staging, id, call),
    apply,
    discard: async (id, request = {}, call = {}) => ({ paths: await discardFiles(staging, id, request, call) }),
  };
}

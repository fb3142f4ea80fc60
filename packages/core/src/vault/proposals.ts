import type { Call } from "../base/call.ts";
import type { PageRequest } from "../base/paging.ts";
import {
  discardProposal,
  listProposals,
  type ProposalDetails,
  type ProposalList,
  readProposal,
} from "../features/proposals/read-proposals.ts";
import {
  type BatchPlanner,
  type Proposal,
  type StagedProposal,
  type Staging,
  stageProposal,
} from "../features/proposals/stage-proposal.ts";
import type { Operation } from "./operations.ts";
import { planOperation } from "./plan-operation.ts";
import { internalsOf, type VaultInternals } from "./vault-internals.ts";

export type ProposalRequest = Proposal<Operation>;

/** A folder of proposals, outside the vaults that it was opened for. */
export interface Proposals {
  /** Give the vault's name when several vaults share the folder. */
  of(vault: object, vaultName?: string): VaultProposals;
}

/** The proposals for one vault. Nothing here can write that vault. */
export interface VaultProposals {
  propose(request: ProposalRequest, call?: Call): Promise<StagedProposal>;
  list(request?: PageRequest): Promise<ProposalList>;
  read(id: string): Promise<ProposalDetails>;
  /** Marks a proposal, and removes nothing. */
  discard(id: string, reason?: string): Promise<void>;
}

export function createProposals(vault: object, place: Omit<Staging, keyof VaultInternals>): VaultProposals {
  const { view, rules } = internalsOf(vault);
  const staging = { view, rules, ...place };
  const planBatch: BatchPlanner<Operation> = (operations, call) =>
    planOperation(view, { type: "batch", operations }, { rules, call });
  return {
    propose: (request, call = {}) => stageProposal(staging, request, planBatch, call),
    list: (request = {}) => listProposals(staging, request),
    read: (id) => readProposal(staging, id),
    discard: (id, reason) => discardProposal(staging, id, reason),
  };
}

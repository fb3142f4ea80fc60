import type { Tool } from "../tool.ts";
import { discardProposal } from "./discard-proposal.ts";
import { listProposals } from "./list-proposals.ts";
import { proposeBatch } from "./propose-batch.ts";
import { proposeEdit } from "./propose-edit.ts";
import { proposeNewNote } from "./propose-new-note.ts";
import { readProposal } from "./read-proposal.ts";

export const proposalTools: Tool[] = [
  proposeEdit,
  proposeNewNote,
  proposeBatch,
  listProposals,
  readProposal,
  discardProposal,
];

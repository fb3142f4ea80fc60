import type { Vault } from "@vault/core";
import * as v from "valibot";
import { optionalString, warningsOutput } from "../fields.ts";
import type { StagingContext } from "../tool.ts";

export const provenanceInput = { source: v.pipe(v.string(), v.minLength(1)), rationale: optionalString };

export const stagedOutput = {
  id: v.string(),
  target: v.string(),
  diff: v.string(),
  ...warningsOutput,
};

export const statusOutput = v.picklist(["proposed", "discarded", "applied", "stale"]);

export const proposalsOf = (vault: Vault, { proposals, severalVaults, vaultName }: StagingContext) =>
  proposals.of(vault, severalVaults ? vaultName : undefined);

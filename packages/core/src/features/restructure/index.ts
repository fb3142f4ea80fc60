// Splits notes and joins them. Nothing here is loaded before the first such change.
import type { Draft } from "../../engine/draft.ts";
import type { Extracted, ExtractRequest } from "./extract.ts";
import type { Merged, MergeRequest } from "./merge.ts";

export const restructureSteps = {
  extract: async (draft: Draft, request: ExtractRequest): Promise<Extracted> =>
    (await import("./extract.ts")).extract(draft, request),
  merge: async (draft: Draft, request: MergeRequest): Promise<Merged> =>
    (await import("./merge.ts")).merge(draft, request),
};

import type { Problem } from "../../catalog/snapshot.ts";
import type { Draft } from "../../change/draft.ts";

export interface AnchorRename {
  /** As the store spells it. The draft already holds the renamed text. */
  readonly path: string;
  /** The note's text before one heading or block id was renamed. */
  readonly before: string;
  readonly updateLinks: boolean;
}

export interface AnchorRepair {
  readonly linksUpdated?: number;
  readonly notUpdated?: Problem[];
}

/** Points links at the renamed anchor, or without `updateLinks` warns how many break. */
export async function repairAnchorLinks(_draft: Draft, _rename: AnchorRename): Promise<AnchorRepair> {
  return {};
}

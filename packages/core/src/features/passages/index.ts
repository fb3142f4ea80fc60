import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { ClosestFinder } from "../search/index.ts";
import type { PassageOptions } from "./embedder.ts";
import type { SearchPassagesRequest, SearchPassagesResult } from "./search-passages.ts";

export interface PassageApi {
  /** The passages that best answer a plain question, or the notes that are most like one. */
  searchPassages(request: SearchPassagesRequest, call?: Call): Promise<SearchPassagesResult>;
}

/** The stemmers and stop words are large, so they wait for the first question. */
const load = () => import("./search-passages.ts");

export const createPassageApi = (view: VaultView, options: PassageOptions): PassageApi => ({
  searchPassages: async (request, call = {}) => (await load()).searchPassages(view, options, request, call),
});

export const closestFinder =
  (view: VaultView): ClosestFinder =>
  async (request, call) =>
    (await load()).findClosest(view, request, call);

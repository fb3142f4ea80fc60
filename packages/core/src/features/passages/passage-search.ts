import type { PageInfo, PageRequest } from "../../base/paging.ts";
import type { ExclusionReport, ExclusionRequest } from "../../engine/excluded-files.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import type { FoundPassage } from "../search/index.ts";

/** Give `query` or `like`. */
export interface SearchPassagesRequest extends PageRequest, ExclusionRequest {
  /** Plain language. No mark in it is syntax. */
  readonly query?: string;
  /** The path of a note whose relatives are sought. */
  readonly like?: string;
  readonly directory?: string;
  /** In the search language. */
  readonly filter?: string;
  /** Also searches the pages of PDFs. The first such call starts reading them all, in the background. */
  readonly includePdfs?: boolean;
}

export interface SearchPassagesResult extends PageInfo, ExclusionReport {
  /** Best first: one for each note, and up to three pages of each PDF, whose `line` counts within its `page`. */
  readonly results: (FoundPassage & { readonly page?: number })[];
  readonly scan?: ScanReport;
}

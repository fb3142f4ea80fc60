import { encodeText } from "../path/text-policy.ts";
import { type Plan, type PlannedFile, visibleFiles, type Warning } from "./plan.ts";

/** One file of a change. `save` is for a snapshot. */
export interface ChangedFile {
  readonly path: string;
  readonly action: "create" | "edit" | "move" | "delete" | "save";
  /** Where a moved file was. */
  readonly from?: string;
  /** The version of new text. */
  readonly version?: string;
}

interface Outcome {
  /** How many files change. */
  readonly changed: number;
  /** The first of them. */
  readonly files: ChangedFile[];
  readonly warnings?: Warning[];
}

/** What an operation would do. */
export interface Preview extends Outcome {
  readonly dryRun: true;
  /** A patch for `git apply`. */
  readonly diff: string;
}

/** The one text file that an operation was about, as it is afterwards. */
export interface TextFileOutcome {
  readonly path: string;
  readonly version: string;
  readonly sizeBytes: number;
  readonly created: boolean;
}

/** What an operation did. */
export interface Receipt extends Outcome, Partial<TextFileOutcome> {
  readonly message: "OK";
  /** Its id in history. Null when nothing changed, or when there is no history. */
  readonly changeId: string | null;
}

/** Each list in a receipt gets this many bytes of JSON, which keeps the whole under 4 KB. */
const LIST_BYTES = 900;

/** The first items, as many as fit in a receipt. */
export function firstFew<Item>(items: readonly Item[], maxBytes = LIST_BYTES): Item[] {
  let bytes = 0;
  const end = items.findIndex((item) => {
    bytes += encodeText(JSON.stringify(item)).length + 1;
    return bytes > maxBytes;
  });
  return items.slice(0, end < 0 ? items.length : Math.max(end, 1));
}

export function summarise(plan: Plan, warnings: readonly Warning[], maxFileBytes?: number): Outcome {
  const files = visibleFiles(plan.files).map(describeFile);
  const shown = firstFew(warnings);
  const more = warnings.length - shown.length;
  if (more > 0) shown.push({ code: "more_warnings", message: `There are ${more} more warnings.` });
  return { changed: files.length, files: firstFew(files, maxFileBytes), ...(shown.length > 0 && { warnings: shown }) };
}

function describeFile({ from, to, version, bytes }: PlannedFile): ChangedFile {
  if (to === undefined) return { path: from as string, action: "delete" };
  const written = bytes && { version };
  if (from === undefined) return { path: to, action: "create", ...written };
  if (from !== to) return { path: to, action: "move", from, ...written };
  return { path: to, action: bytes ? "edit" : "save", ...written };
}

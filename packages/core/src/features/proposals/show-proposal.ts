import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { type PageInfo, type PageRequest, takePage } from "../../base/paging.ts";
import { expectVaultError } from "../../base/vault-error.ts";
import { formatDiff } from "../../change/format-diff.ts";
import type { PlannedFile } from "../../change/plan.ts";
import { decodeText, encodeText, hasBinaryExtension, versionOf } from "../../path/text-policy.ts";
import {
  type FileCounts,
  type FileState,
  type JudgedFile,
  type Judgement,
  judgeProposal,
  versionOfProposal,
} from "./judge-proposal.ts";
import { type Manifest, PROPOSAL_FILES, type ProposalStatus, pathsOf } from "./manifest.ts";
import { getsNewBytes, readProposedBytes } from "./proposed-bytes.ts";
import { findManifest, PAGE_SIZE, readManifests } from "./read-proposals.ts";
import type { Staging } from "./stage-proposal.ts";

/** Its texts come from the assistant, and are not to be trusted. */
export interface ProposalOverview {
  readonly id: string;
  readonly status: ProposalStatus;
  /** The first file. */
  readonly target: string;
  readonly source: string;
  readonly rationale?: string;
  /** When it was staged, in ISO 8601. */
  readonly time?: string;
  readonly counts: FileCounts;
}

export interface ReviewedProposal extends ProposalOverview {
  /** Changes if the stored proposal does. Pass it to `apply` as `ifMatch`, so that what is applied is what was shown. */
  readonly version: string;
  readonly files: ReviewedFile[];
}

export interface ReviewedFile {
  readonly path: string;
  readonly action: "create" | "edit" | "move" | "delete";
  /** Where a moved file was. */
  readonly from?: string;
  readonly state: FileState;
  /** What else the person should know, such as how the file has drifted. */
  readonly remark?: string;
  /** Files with the same number are applied and discarded together. */
  readonly group: number;
  /** The hunks of a unified diff. Empty if no text changes; absent if the file is binary or its text is not known. */
  readonly diff?: string;
}

export interface ReviewListRequest extends PageRequest {
  /** Only those that wait for a decision, which are `proposed` or `stale`. */
  readonly open?: boolean;
}

export interface ReviewList extends PageInfo {
  /** Newest first. */
  readonly proposals: ProposalOverview[];
}

const NO_BYTES = new Uint8Array();

export async function listForReview(staging: Staging, request: ReviewListRequest, call: Call): Promise<ReviewList> {
  const describe = async (manifests: readonly Manifest[]) => {
    const overviews: ProposalOverview[] = [];
    const pacer = new Pacer(call);
    for (const manifest of manifests) {
      if (pacer.due) await pacer.pause();
      overviews.push(overviewOf(manifest, await judgeProposal(staging, manifest, call)));
    }
    return overviews;
  };
  const manifests = await readManifests(staging);
  if (!request.open) {
    const { page, ...paging } = takePage(manifests, request, PAGE_SIZE);
    return { proposals: await describe(page), ...paging };
  }
  const open = (await describe(manifests)).filter(({ status }) => status === "proposed" || status === "stale");
  const { page, ...paging } = takePage(open, request, PAGE_SIZE);
  return { proposals: page, ...paging };
}

function overviewOf(
  { id, target, source, rationale, time }: Manifest,
  { status, counts }: Judgement,
): ProposalOverview {
  return {
    id,
    status,
    target,
    source,
    ...(typeof rationale === "string" && { rationale }),
    ...(typeof time === "string" && !Number.isNaN(Date.parse(time)) && { time: new Date(time).toISOString() }),
    counts,
  };
}

/** The diffs are made anew from bytes with the manifest's versions, so that a stored diff cannot misstate the change. */
export async function showProposal(staging: Staging, id: string, call: Call): Promise<ReviewedProposal> {
  const manifest = await findManifest(staging, id);
  const judgement = await judgeProposal(staging, manifest, call);
  const quoted = await readQuotedFiles(staging, id);
  const files: ReviewedFile[] = [];
  const changes: PlannedFile[] = [];
  const pacer = new Pacer(call);
  for (const file of judgement.files) {
    if (pacer.due) await pacer.pause(files.length, judgement.files.length);
    const shown = describeFile(staging, file);
    try {
      const change = await readTextChange(staging, id, file, quoted);
      // Named by its place in the list, by which its part of the diff is found again.
      if (change) changes.push({ from: `${files.length}`, to: `${files.length}`, ...change });
      files.push(shown);
    } catch (error) {
      const { code, message } = expectVaultError(error);
      files.push(code === "proposal.unavailable" ? { ...shown, remark: message } : shown);
    }
  }
  for (const { header, hunks } of splitPatch(await formatDiff(changes, call))) {
    const place = Number(/\d+/.exec(header)?.[0]);
    files[place] = { ...(files[place] as ReviewedFile), diff: hunks.map((line) => `${line}\n`).join("") };
  }
  return { ...overviewOf(manifest, judgement), version: await versionOfProposal(judgement), files };
}

function describeFile(staging: Staging, file: JudgedFile): ReviewedFile {
  const { from, to, path, state, group } = file;
  const remark = remarkOn(staging, file);
  const shown = { state, ...(remark && { remark }), group };
  if (from === undefined || to === undefined) return { path, action: to ? "create" : "delete", ...shown };
  return from === to ? { path, action: "edit", ...shown } : { path, action: "move", from, ...shown };
}

function remarkOn({ view }: Staging, file: JudgedFile): string | undefined {
  const { state, drift } = file;
  if (drift)
    return state === "applied" ? "It was applied, and has changed again since." : `"${drift.path}" ${drift.fault}.`;
  const locked = state === "pending" ? pathsOf(file).find((path) => view.policy.isLocked(path)) : undefined;
  return locked && `"${locked}" is locked, so this cannot be applied.`;
}

/** Undefined, or an error, unless both sides are known and are text. */
async function readTextChange(
  staging: Staging,
  id: string,
  file: JudgedFile,
  quoted: ReadonlyMap<string | undefined, Uint8Array>,
): Promise<Pick<PlannedFile, "before" | "bytes"> | undefined> {
  const { from, to, base } = file;
  const bytes = getsNewBytes(file) ? await readProposedBytes(staging, id, file) : NO_BYTES;
  if (to !== undefined && !getsNewBytes(file)) return hasBinaryExtension(to) ? undefined : { before: bytes, bytes };
  const readUnquoted = async (path: string) => {
    const { text, version } = await staging.view.files.readText(path, LIMITS.raisedTextBytes.value);
    return version === base ? encodeText(text) : undefined;
  };
  const before = from === undefined ? NO_BYTES : (quoted.get(base) ?? (await readUnquoted(from)));
  if (!before) return undefined;
  for (const side of [before, bytes]) decodeText(file.path, side);
  return { before, bytes };
}

/** The old texts by version. The patch quotes each whole, so they are known even after the vault has moved on. */
async function readQuotedFiles({ area }: Staging, id: string): Promise<Map<string, Uint8Array>> {
  const patch = await area.read(id, PROPOSAL_FILES.patch);
  const quoted = new Map([[await versionOf(NO_BYTES), NO_BYTES as Uint8Array]]);
  for (const { hunks } of splitPatch(new TextDecoder().decode(patch))) {
    const lines = hunks.flatMap((line, at) => {
      if (!line.startsWith(" ") && !line.startsWith("-")) return [];
      return hunks[at + 1]?.startsWith("\\") ? line.slice(1) : `${line.slice(1)}\n`;
    });
    const bytes = encodeText(lines.join(""));
    quoted.set(await versionOf(bytes), bytes);
  }
  return quoted;
}

/** Each file's first line in a git patch, and its lines from the first `@@` on. */
function splitPatch(patch: string): { header: string; hunks: string[] }[] {
  const sections: { header: string; hunks: string[] }[] = [];
  for (const line of patch.split("\n")) {
    const hunks = sections.at(-1)?.hunks;
    if (line.startsWith("diff --git ")) sections.push({ header: line, hunks: [] });
    else if (line.startsWith("@@ ") || (line !== "" && hunks?.length)) hunks?.push(line);
  }
  return sections;
}

import type { PageInfo } from "../../base/paging.ts";
import { type PageRequest, takePage } from "../../base/paging.ts";
import { byCodeUnit } from "../../base/sorted.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import { decodeText, encodeText } from "../../path/text-policy.ts";
import { type FileCounts, type Judgement, judgeProposal } from "./judge-proposal.ts";
import { type Manifest, PROPOSAL_FILES, PROPOSAL_ID, type ProposalStatus, parseManifest, pathsOf } from "./manifest.ts";
import { withoutDiff } from "./render-summary.ts";
import type { Staging } from "./stage-proposal.ts";

export interface ProposalList extends PageInfo {
  /** Newest first. */
  readonly proposals: (Pick<Manifest, "id" | "kind" | "target" | "source"> & {
    readonly status: ProposalStatus;
    /** Present when its files are not all in one state, as when a person has applied some. */
    readonly counts?: FileCounts;
  })[];
}

export interface ProposalDetails {
  readonly id: string;
  readonly status: ProposalStatus;
  readonly manifest: Manifest;
  /** The text of `proposal.md` above its diff. */
  readonly summary: string;
  readonly diff: string;
}

export const PAGE_SIZE = 100;

/** Newest first. */
export async function readManifests(staging: Staging): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const id of await staging.area.list()) {
    const manifest = await readManifest(staging, id);
    if (manifest) manifests.push(manifest);
  }
  // Ids hold only whole seconds of local time, so sort by the manifest's time first.
  return manifests.sort((a, b) => byCodeUnit(`${b.time ?? ""}${b.id}`, `${a.time ?? ""}${a.id}`));
}

export async function listProposals(staging: Staging, request: PageRequest): Promise<ProposalList> {
  const { page, ...paging } = takePage(await readManifests(staging), request, PAGE_SIZE);
  const proposals = [];
  for (const manifest of page) {
    const { id, kind, target, source } = manifest;
    const judgement = await judgeProposal(staging, manifest);
    const { counts, files } = judgement;
    const isMixed = !Object.values(counts).includes(files.length);
    proposals.push({ id, kind, status: statusByBytes(judgement), target, source, ...(isMixed && { counts }) });
  }
  return { proposals, ...paging };
}

export async function readProposal(staging: Staging, id: string): Promise<ProposalDetails> {
  const manifest = await findManifest(staging, id);
  const text = (name: string) => readText(staging, id, name);
  const summary = withoutDiff((await text(PROPOSAL_FILES.summary)) ?? "");
  const diff = (await text(PROPOSAL_FILES.shortDiff)) ?? (await text(PROPOSAL_FILES.patch)) ?? "";
  return { id, status: statusByBytes(await judgeProposal(staging, manifest)), manifest, summary, diff };
}

export async function discardProposal(staging: Staging, id: string, reason = ""): Promise<void> {
  await findManifest(staging, id);
  if (await staging.area.read(id, PROPOSAL_FILES.discarded)) return;
  const marker = JSON.stringify({ time: staging.view.now().toISOString(), reason });
  await staging.area.add(id, new Map([[PROPOSAL_FILES.discarded, encodeText(`${marker}\n`)]]));
}

export async function findManifest(staging: Staging, id: string): Promise<Manifest> {
  const manifest = await readManifest(staging, id);
  if (manifest) return manifest;
  throw new VaultError("proposal.not_found", "This vault has no proposal with that id. List the proposals.");
}

/** Undefined also for a proposal that is for another vault, or names a protected path or one that is no file's. */
async function readManifest(staging: Staging, id: string): Promise<Manifest | undefined> {
  const { view } = staging;
  if (!PROPOSAL_ID.test(id)) return undefined;
  try {
    const manifest = parseManifest((await readText(staging, id, PROPOSAL_FILES.manifest)) ?? "");
    if (!manifest || !isFor(staging, manifest)) return undefined;
    for (const path of [manifest.target, ...(manifest.files ?? []).flatMap(pathsOf)]) {
      if (path === "" || view.policy.checkRead(path) !== path || view.policy.isProtected(path)) return undefined;
    }
    if (manifest.removedFolders?.some((folder) => view.policy.isProtected(folder, true))) return undefined;
    return { ...manifest, id };
  } catch (error) {
    expectVaultError(error);
    return undefined;
  }
}

function isFor({ vaultKey, vaultName }: Staging, manifest: Manifest): boolean {
  if (manifest.vaultKey !== undefined) return manifest.vaultKey === vaultKey;
  return vaultName === undefined || (manifest.vault ?? vaultName) === vaultName;
}

async function readText({ area }: Staging, id: string, name: string): Promise<string | undefined> {
  const bytes = await area.read(id, name);
  return bytes && decodeText(name, bytes);
}

/** For an assistant, `applied` says that the vault holds the proposed bytes now, and not only that it once did. */
function statusByBytes({ status, files }: Judgement): ProposalStatus {
  return status === "applied" && files.some(({ drift }) => drift) ? "stale" : status;
}

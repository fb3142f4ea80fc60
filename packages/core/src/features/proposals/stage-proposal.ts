import type { Call } from "../../base/call.ts";
import { groupBy } from "../../base/group-by.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import { formatDiff } from "../../change/format-diff.ts";
import type { Warning } from "../../change/plan.ts";
import { type Plan, type PlannedFile, visibleFiles } from "../../change/plan.ts";
import type { WriteRules } from "../../change/write-rules.ts";
import { VaultDraft } from "../../engine/draft.ts";
import type { LiveVault } from "../../engine/live-vault.ts";
import { foldersAbove } from "../../path/names.ts";
import { encodeText, hasBinaryExtension } from "../../path/text-policy.ts";
import { toCheckedPlan } from "../consequences/index.ts";
import { groupFiles } from "./file-groups.ts";
import { formatPatch } from "./format-patch.ts";
import { FORMAT_VERSION, newProposalId, PROPOSAL_FILES } from "./manifest.ts";
import type { EditProposal, NewNoteProposal } from "./proposal-steps.ts";
import { createNote, editNote } from "./proposal-steps.ts";
import { renderSummary } from "./render-summary.ts";
import type { StagingArea } from "./staging-area.ts";

/** Where a proposed change comes from, and why it should be made. */
interface Provenance {
  readonly source: string;
  readonly rationale?: string;
}

/** `Operation` is whatever the vault can run in a batch. */
export type Proposal<Operation> = Provenance &
  (
    | ({ readonly kind: "edit" } & EditProposal)
    | ({ readonly kind: "new" } & NewNoteProposal)
    | { readonly kind: "batch"; readonly operations: readonly Operation[] }
  );

export interface StagedProposal {
  readonly id: string;
  readonly target: string;
  readonly diff: string;
  readonly warnings?: readonly Warning[];
}

/** The patch quotes whole notes. If that adds more characters than this, reviewers are shown an ordinary diff. */
const SHOWN_CONTEXT_CHARS = 2_000;

export interface Staging {
  readonly view: LiveVault;
  readonly rules: WriteRules;
  readonly area: StagingArea;
  /** Set when the folder is shared by several vaults. */
  readonly vaultName: string | undefined;
  readonly vaultKey: string;
}

interface PlannedBatch {
  readonly plan: Plan;
  /** For each step whose files must change together, the paths that it touched. */
  readonly ties?: readonly (readonly string[])[];
}

/** Plans operations as one change. */
export type BatchPlanner<Operation> = (operations: readonly Operation[], call: Call) => Promise<PlannedBatch>;

export async function stageProposal<Operation>(
  staging: Staging,
  request: Proposal<Operation>,
  planBatch: BatchPlanner<Operation>,
  call: Call,
): Promise<StagedProposal> {
  const { view, area, vaultName, vaultKey } = staging;
  if (!request.source?.trim()) {
    throw new VaultError("input.invalid", "A proposal needs a source: say where its facts come from.");
  }
  const { plan, ties } = await (request.kind === "batch"
    ? planBatch(request.operations, call)
    : planNote(staging, request, call));
  const files: PlannedFile[] = [];
  for (const file of visibleFiles(plan.files)) files.push(await withMovedBytes(view, file));

  const patch = await formatPatch(files, call);
  const [first] = files;
  if (!first || !patch) throw new VaultError("input.invalid", "This changes no file, so there is nothing to propose.");
  const shortDiff = await formatDiff(plan.files.map(withoutNewBinary), call);
  const diff = patch.length - shortDiff.length > SHOWN_CONTEXT_CHARS ? shortDiff : patch;
  const groups = groupFiles(files, ties);
  const numbered = files.map(({ from, to }, index) => ({ path: to ?? from ?? "", group: groups[index] }));
  const now = view.now();
  const id = newProposalId(now);
  const manifest = {
    formatVersion: FORMAT_VERSION,
    id,
    kind: request.kind,
    vault: vaultName,
    vaultKey,
    target: first.from ?? first.to ?? "",
    source: request.source,
    rationale: request.rationale ?? null,
    baseSha256: /^sha256:(.*)/.exec(first.base ?? "")?.[1] ?? null,
    time: now.toISOString(),
    status: "proposed" as const,
    files: files.map(({ from, to, base, version }) => ({ from, to, base, version })),
    together: [...groupBy(numbered, ({ group }) => group).values()]
      .filter((group) => group.length > 1)
      .map((group) => group.map(({ path }) => path)),
    removedFolders: plan.removedFolders.map(({ path }) => path).filter((path) => !view.policy.isProtected(path)),
  };

  const staged = new Map<string, Uint8Array>();
  for (const { to, bytes } of files) if (bytes) staged.set(`${PROPOSAL_FILES.preview}/${to}`, bytes);
  staged.set(PROPOSAL_FILES.patch, encodeText(patch));
  if (diff !== patch) staged.set(PROPOSAL_FILES.shortDiff, encodeText(diff));
  staged.set(PROPOSAL_FILES.summary, encodeText(renderSummary(manifest, area.placeOf(id), diff)));
  // Readers skip a folder without a manifest, so writing it last hides a proposal that is half written.
  staged.set(PROPOSAL_FILES.manifest, encodeText(`${JSON.stringify(manifest, null, 2)}\n`));
  await area.add(id, staged);
  const warnings = [...plan.warnings, ...warnOfEmptyFolders(plan)];
  return { id, target: manifest.target, diff, ...(warnings.length > 0 && { warnings }) };
}

/** A reviewer cannot read a new attachment in a diff, so it is only named there. The patch and the preview hold it. */
const withoutNewBinary = (file: PlannedFile): PlannedFile =>
  file.from === undefined && hasBinaryExtension(file.to ?? "") ? { ...file, bytes: undefined } : file;

/** A folder goes only when a proposal takes its last file. */
function warnOfEmptyFolders({ files, removedFolders }: Plan): Warning[] {
  const emptied = new Set(files.flatMap(({ from }) => foldersAbove(from ?? "")));
  const staying = removedFolders.find(({ path }) => !emptied.has(path));
  if (!staying) return [];
  const message = `A proposal cannot delete or move an empty folder, so "${staying.path}" will stay.`;
  return [{ code: "folder_stays", message }];
}

async function planNote(
  { view, rules }: Staging,
  request: Proposal<never> & { kind: "edit" | "new" },
  call: Call,
): Promise<PlannedBatch> {
  const draft = new VaultDraft(view, rules, call);
  await (request.kind === "edit" ? editNote(draft, request) : createNote(draft, request));
  return { plan: await toCheckedPlan(draft) };
}

/** A plan holds no bytes of a file that only moves, and the preview needs them. A file too large to read gets none. */
async function withMovedBytes(view: LiveVault, file: PlannedFile): Promise<PlannedFile> {
  const { from, to, base } = file;
  if (file.bytes || from === undefined || to === undefined || !base?.startsWith("sha256:")) return file;
  const { bytes, version } = await view.files.readBytes(from, LIMITS.versionCheckBytes.value);
  if (version === base) return { ...file, before: bytes, bytes };
  throw new VaultError("vault_mutation.version_conflict", `"${from}" changed meanwhile. Try again.`, { path: from });
}

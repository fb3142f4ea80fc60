import type { Call } from "../../base/call.ts";
import { VaultError } from "../../base/vault-error.ts";
import { isWithin, toNfc } from "../../path/names.ts";
import { parseDoubtfulPath } from "../../path/parse-path.ts";
import { encodeText } from "../../path/text-policy.ts";
import { type JudgedFile, judgeProposal } from "./judge-proposal.ts";
import { markOf, pathsOf } from "./manifest.ts";
import { discardProposal, findManifest } from "./read-proposals.ts";
import type { Staging } from "./stage-proposal.ts";

export interface FileSelection {
  /** Files, by their old or new path, or folders. Each brings the files that go with it. By default, all. */
  readonly paths?: readonly string[];
}

export interface DiscardRequest extends FileSelection {
  readonly reason?: string;
}

export const isUndecided = ({ state }: JudgedFile): boolean => state === "pending" || state === "drifted";

export const quotePaths = (files: readonly JudgedFile[]): string => files.map(({ path }) => `"${path}"`).join(", ");

/** Whole groups, in the manifest's order. */
export function selectFiles(files: readonly JudgedFile[], { paths }: FileSelection): readonly JudgedFile[] {
  if (paths === undefined) return files;
  if (paths.length === 0) throw new VaultError("input.invalid", "No file is chosen. Choose one, or leave out paths.");
  const candidates = files.map((file) => ({ group: file.group, composed: pathsOf(file).map(toNfc) }));
  const groups = new Set<number>();
  for (const input of paths) {
    const path = toNfc(parseDoubtfulPath(input));
    const named = path === "" ? [] : candidates.filter(({ composed }) => composed.some((own) => isWithin(own, path)));
    if (named.length === 0) {
      const message = `The proposal does not change "${input}". Show it to see its paths.`;
      throw new VaultError("input.invalid", message, { path: input });
    }
    for (const { group } of named) groups.add(group);
  }
  return files.filter(({ group }) => groups.has(group));
}

/** Returns the paths of the chosen files that are discarded now. Those that were applied stay so. */
export async function discardFiles(
  staging: Staging,
  id: string,
  request: DiscardRequest,
  call: Call,
): Promise<string[]> {
  const { files } = await judgeProposal(staging, await findManifest(staging, id), call);
  const chosen = selectFiles(files, request);
  const unapplied = chosen.filter(({ state }) => state !== "applied");
  if (unapplied.length === 0 && chosen.length > 0) {
    const message = `That has been applied already: ${quotePaths(chosen)}. To take it back, undo the change in history.`;
    throw new VaultError("input.invalid", message);
  }
  if (request.paths === undefined) await discardProposal(staging, id, request.reason);
  else await markFiles(staging, id, unapplied, "discarded", { reason: request.reason ?? "" });
  return unapplied.map(({ path }) => path);
}

/** A file that has this mark already keeps it as it is. */
export async function markFiles(
  { area, view }: Staging,
  id: string,
  files: readonly JudgedFile[],
  decision: "applied" | "discarded",
  details: object,
): Promise<void> {
  const content = encodeText(`${JSON.stringify({ time: view.now().toISOString(), ...details })}\n`);
  const marks = new Map<string, Uint8Array>();
  for (const name of files.map(({ index }) => markOf(index, decision))) {
    if (!(await area.read(id, name))) marks.set(name, content);
  }
  await area.add(id, marks);
}

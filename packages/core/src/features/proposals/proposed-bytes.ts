import { VaultError } from "../../base/vault-error.ts";
import { versionOf } from "../../path/text-policy.ts";
import { PROPOSAL_FILES, type ProposedFile } from "./manifest.ts";
import type { Staging } from "./stage-proposal.ts";

/** False for a file that is deleted, or only moves. */
export const getsNewBytes = ({ from, to, base, version }: ProposedFile): boolean =>
  to !== undefined && (from === undefined || base !== version);

/** The preview of a file that {@link getsNewBytes}, if it is what the manifest says. */
export async function readProposedBytes({ area }: Staging, id: string, file: ProposedFile): Promise<Uint8Array> {
  const bytes = await area.read(id, `${PROPOSAL_FILES.preview}/${file.to}`);
  if (bytes && (await versionOf(bytes)) === file.version) return bytes;
  const message = `The proposal's copy of "${file.to}" is missing or has been altered. Discard that file, and ask for a new proposal.`;
  throw new VaultError("proposal.unavailable", message, { path: file.to });
}

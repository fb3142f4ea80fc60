import { VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import { type LinkGraph, openLinkGraph } from "../../graph/link-graph.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import { resolverOf } from "../../graph/resolver.ts";
import { findUncountedUses, scanUncounted, UNCOUNTED } from "../../graph/uncounted-references.ts";
import { deleteUnusedImages, type KeptImages } from "./delete-unused-images.ts";
import { countLinks } from "./link-repairs.ts";

export interface DeleteRequest {
  /** A file, or an empty folder. */
  readonly path: string;
  /** Deletes the file and its history for good, instead of moving it to `.trash`. */
  readonly permanent?: boolean;
  readonly ifMatch?: string;
  /** Trashes the images that nothing uses in the folder at `path` and below it. The folder stays. */
  readonly unusedImages?: boolean;
}

export interface Deleted extends KeptImages {
  readonly path: string;
  readonly permanent: boolean;
  readonly trashPath?: string;
  /** Set for an empty folder. It has nothing to trash or to forget, and an undo brings it back. */
  readonly folder?: true;
}

export async function deleteFile(draft: Draft, request: DeleteRequest): Promise<Deleted> {
  const { permanent = false } = request;
  if (request.unusedImages) {
    if (permanent || request.ifMatch !== undefined) {
      throw new VaultError(
        "input.invalid",
        "unusedImages only moves files to the trash. Leave out permanent and ifMatch.",
      );
    }
    const path = await draft.files.findFolder(request.path);
    return { path, permanent, ...(await deleteUnusedImages(draft, path)) };
  }
  const found = await draft.files.locate(draft.policy.checkChange(request.path));
  if (found.stat?.isFolder) {
    await draft.checkVersion(found.path, request.ifMatch, "optional");
    await draft.removeFolder(found.path);
    return { path: found.path, permanent: false, folder: true };
  }
  const { path } = await draft.files.findFile(request.path);
  await draft.checkVersion(path, request.ifMatch, "optional");
  const snapshot = await draft.snapshot(draft.call);
  const graph = await openLinkGraph(draft, snapshot, draft.call, [UNCOUNTED]);
  const uses = await findUncountedUses(await scanUncounted(draft, snapshot, draft.call), graph.resolver, draft.call);
  if (permanent) await draft.remove(path);
  const trashed = permanent ? undefined : { trashPath: await draft.trash(path) };
  await warnOfLinks(draft, graph, path);
  const [user, ...others] = uses.get(path) ?? [];
  if (user !== undefined) {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    const message = `"${path}" is still used by "${user}"${more}, in HTML, an admonition, a property or a query.`;
    draft.warn({ code: "dangling_references", message });
  }
  return { path, permanent, ...trashed };
}

/** The graph is from before the deletion. */
async function warnOfLinks(draft: Draft, graph: LinkGraph, path: string): Promise<void> {
  const resolver = await resolverOf(draft, await draft.snapshot(draft.call), draft.call);
  const dangling = new Map<string, number>();
  const redirected = new Map<string, number>();
  for (const written of graph.targetsLeadingTo(path)) {
    if (written.path === path || written.syntax === "reference") continue;
    const fate = resolveLink(written, written.path, resolver) === undefined ? dangling : redirected;
    fate.set(written.path, (fate.get(written.path) ?? 0) + written.count);
  }
  if (dangling.size > 0) {
    draft.warn({ code: "dangling_links", message: `Deleting "${path}" leaves dangling ${countLinks(dangling)}.` });
  }
  if (redirected.size > 0) {
    const message = `With "${path}" deleted, another file of that name takes over ${countLinks(redirected)}.`;
    draft.warn({ code: "redirected_links", message });
  }
  const unread = graph.scan.skipped.filter((problem) => problem.path !== path);
  if (unread[0]) {
    const message = `Links were not looked for in files that could not be read: ${unread.length}, such as "${unread[0].path}".`;
    draft.warn({ code: "links_unchecked", message });
  }
}

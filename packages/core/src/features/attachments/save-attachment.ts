import { LIMITS } from "../../base/limits.ts";
import { applySplices } from "../../base/span.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import { toNoteLink } from "../../formats/markdown/note-link.ts";
import { openGraphAround } from "../../graph/link-graph.ts";
import { linksOf } from "../../graph/note-links.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import { type Resolver, resolverOf } from "../../graph/resolver.ts";
import { nameOf } from "../../path/names.ts";
import { countLinks, planRetarget, readLinkFormat } from "../moves/index.ts";
import { checkAttachmentName, freeAttachmentPath } from "./attachment-path.ts";
import { decodeBase64 } from "./decode-base64.ts";

export interface SaveAttachment {
  /** With its extension, and without a folder. */
  readonly name: string;
  readonly base64: string;
  /** The note that will embed it, which is not changed and need not exist yet. */
  readonly note?: string;
}

export interface SavedAttachment {
  readonly path: string;
  /** Leads to the file from `note`, or without one from the root. */
  readonly embed: string;
}

export async function saveAttachment(draft: Draft, request: SaveAttachment): Promise<SavedAttachment> {
  const name = checkAttachmentName(request.name);
  const { maxWriteBytes } = draft.rules;
  // A host that lowers its limit on writes means these too.
  const maxBytes = maxWriteBytes < LIMITS.textBytes.value ? maxWriteBytes : LIMITS.savedAttachmentBytes.value;
  const bytes = decodeBase64(request.base64, maxBytes);
  const note = request.note ? await locateNote(draft, request.note) : "";

  const openResolver = async () => resolverOf(draft, await draft.snapshot(draft.call), draft.call);
  const before = await openResolver();
  const path = await draft.createFile(await freeAttachmentPath(draft, name, note), bytes);
  const embed = await embedOf(draft, path, note, await openResolver());
  if (before.resolve(nameOf(path), note) !== undefined) await warnOfCapturedLinks(draft, path, before);
  return { path, embed };
}

async function locateNote(draft: Draft, given: string): Promise<string> {
  const { path, stat } = await draft.files.locate(given);
  if (stat?.isFolder || given.endsWith("/")) {
    throw new VaultError("vault_path.invalid", `"${path}" is a folder. Name the note that will embed the file.`, {
      path,
    });
  }
  if (!stat) {
    const message = `"${path}" does not exist yet. The attachment's folder and its embed suit a note at that path.`;
    draft.warn({ code: "file_missing", message });
  }
  return path;
}

/** Spelled as a move would respell an embed by name. Where the vault's style cannot hold the path, another may. */
async function embedOf(draft: Draft, file: string, source: string, resolver: Resolver): Promise<string> {
  const format = await readLinkFormat(draft);
  const models = ["![[x]]", "![](x)"];
  if ((await draft.settings.file("app.json")).isOn("useMarkdownLinks")) models.reverse();
  const parse = await draft.parser();
  const ends = { source, file };
  for (const model of models) {
    const [link] = parse(model).links.map((parsed) => toNoteLink(parsed, "body"));
    const spell = (how: typeof format) =>
      link && planRetarget(model, { link, before: ends, after: ends }, resolver, how);
    const splice = spell(format) ?? spell("shortest");
    if (splice) return applySplices(model, [splice]);
  }
  const message = `No link can lead to "${file}". Choose another name, or an attachment folder without # or |.`;
  throw new VaultError("vault_mutation.unlinkable", message, { path: file });
}

/** A link by name opens the nearest file of that name, which may now be the new one. */
async function warnOfCapturedLinks(draft: Draft, path: string, before: Resolver): Promise<void> {
  const graph = await openGraphAround(draft, await draft.snapshot(draft.call), path, draft.call);
  const bySource = new Map<string, number>();
  for (const source of graph.sourcesOf(graph.targetsLeadingTo(path))) {
    const captured = linksOf(source).filter(
      (link) => resolveLink(link, source.path, graph.resolver) === path && resolveLink(link, source.path, before),
    );
    if (captured.length > 0) bySource.set(source.path, captured.length);
  }
  if (bySource.size === 0) return;
  const message = `"${path}" has the name of another file, and takes over ${countLinks(bySource)}. Undo this and choose another name, unless that is meant.`;
  draft.warn({ code: "links_captured", message });
}

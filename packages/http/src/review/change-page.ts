import { type HistoryChange, type Preview, VaultError, type WritableVault } from "@vault/core";
import { type Content, html, revealed, visible } from "../pages/index.ts";
import { splitPatch } from "./file-changes.ts";
import { pageOfFiles } from "./file-view.ts";
import { isSnapshot, originOf, subjectOf } from "./history-list.ts";
import { count, READ_ONLY, reviewPage, showNotice, showWarnings, when } from "./layout.ts";
import type { ReviewedVault } from "./reviewed-vaults.ts";
import { fingerprint, type Outcome, type Visit } from "./visit.ts";

const undoOf = (visit: Visit, id: string) =>
  ({ type: "restore", id, overwrite: visit.text("overwrite") !== undefined }) as const;

/** What an undo would do now, or why it would be refused. */
function previewUndo(visit: Visit, writer: WritableVault, id: string): Promise<Preview | VaultError> {
  return writer.preview(undoOf(visit, id), visit.call).catch((error) => {
    if (error instanceof VaultError) return error;
    throw error;
  });
}

export async function showChange(visit: Visit, { name, vault, writer }: ReviewedVault, id: string): Promise<Response> {
  const { changes, diff = "" } = await vault.listHistory({ id }, visit.call);
  const change = changes[0] as HistoryChange;
  const undo = writer && (await previewUndo(visit, writer, id));
  const preview = undo instanceof VaultError ? undefined : undo;
  // A snapshot has no diff of its own. Like an undo that overwrites, it is more than the reverse of a recorded change.
  const showsUndo = preview !== undefined && (diff === "" ? preview.changed > 0 : undoOf(visit, id).overwrite);
  const page = pageOfFiles(visit, splitPatch(showsUndo ? preview.diff : diff));
  const title = showsUndo ? "What restoring would do" : "What this change did";
  const button = (value: string) =>
    html`<button class="${showsUndo ? "danger" : "primary"}" name="undo" value="${value}">${showsUndo ? "Restore as shown" : "Undo this change"}</button>
      <span class="muted">${showsUndo && "This replaces any later edits to these files. "}You can take it back afterwards.</span>`;
  const body = html`<h1>${title}</h1>
    <p class="muted">In ${visible(name)} · ${originOf(change)} · ${when(change.time)}</p>
    ${showNotice(visit.notice)}
    ${!writer && READ_ONLY}
    ${undo instanceof VaultError && html`<div class="note">${explainRefusal(visit, undo)}</div>`}
    ${preview?.warnings && html`<div class="note"><p>If you undo it:</p>${showWarnings(preview)}</div>`}
    ${preview && !(isSnapshot(change) && preview.changed === 0) && visit.post(button(fingerprint(preview.diff)))}
    ${page.shown.map(({ heading, content }) => html`<section class="card">${heading()}${content}</section>`)}
    ${diff === "" && !showsUndo && html`<p>${subjectOf(change)}: there is no difference in content to show.</p>`}
    ${page.footer}`;
  return reviewPage(visit, "History", title, body);
}

function explainRefusal(visit: Visit, { code, message, details: { path } }: VaultError): Content {
  if (code === "vault_path.locked" && typeof path === "string") {
    return html`<p><strong>This cannot be undone here.</strong> The server's settings do not let ${visible(path)} change.
      Change it yourself, or start the server without that <code>--lock</code> or <code>--writable</code>.</p>`;
  }
  if (code !== "vault_mutation.version_conflict" || typeof path !== "string") return html`<p>${revealed(message)}</p>`;
  const anyway = visit.here({ overwrite: 1, offset: undefined, file: undefined, part: undefined });
  return html`<p><strong>This cannot simply be undone.</strong> ${visible(path)} has been edited, moved or deleted since.</p>
    <p>Undo <a href="${visit.link("/history", { path })}">its later changes</a> first, or
    <a href="${anyway}">see what restoring it anyway would do</a>.</p>`;
}

export async function undoChange(visit: Visit, writer: WritableVault, id: string): Promise<Outcome> {
  const preview = await previewUndo(visit, writer, id);
  if (preview instanceof VaultError || visit.form.get("undo") !== fingerprint(preview.diff)) {
    const content = html`<p><strong>Nothing was undone.</strong> The files changed after the page was shown.
      Look at it again as it is now.</p>`;
    return { next: visit.here(), isRefusal: true, content };
  }
  const receipt = await writer.apply(undoOf(visit, id), { ...visit.call, tool: "history_restore" });
  const done = receipt.changeId
    ? html`Undone${receipt.changed > 0 && `, in ${count(receipt.changed, "file")}`}.
      <a href="${visit.link(`/history/${receipt.changeId}`)}">See it, or take it back</a>`
    : "There was nothing to restore.";
  return { next: visit.link("/history"), content: html`<p>${done}</p>${showWarnings(receipt)}` };
}

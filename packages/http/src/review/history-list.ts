import { type HistoryChange, VaultError } from "@vault/core";
import { type Content, type Html, html, visible } from "../pages/index.ts";
import { count, empty, pager, ROWS_PER_PAGE, reviewPage, shortened, showNotice, vaultChoices, when } from "./layout.ts";
import type { ReviewedVault } from "./reviewed-vaults.ts";
import type { Visit } from "./visit.ts";

const HISTORY_OFF = html`The server runs with <code>--no-history</code>, so changes are not recorded and cannot be undone.
  Start it without that flag to have undo.`;
const NO_CHANGES = html`What an assistant changes and what you accept is listed here, and can be undone. Edits made in
  other programs are not. If you miss a change, check that its server uses the same <code>--state-dir</code>.`;

export const isSnapshot = ({ tool }: HistoryChange): boolean => tool === "history_snapshot" || tool === "snapshot";

/** What made the change. */
export function originOf(change: HistoryChange): Content {
  const { tool, label } = change;
  if (tool.startsWith("proposal ")) return "Accepted proposal";
  if (tool === "history_restore") return "Undo";
  return isSnapshot(change) ? ["Snapshot", label && [": ", shortened(label, 160)]] : visible(tool);
}

export function subjectOf({ paths: [first], paths, totalPaths = paths.length }: HistoryChange): Content {
  if (first === undefined) return "No file";
  return html`<strong>${visible(first)}</strong>${totalPaths > 1 && ` and ${count(totalPaths - 1, "other path")}`}`;
}

export async function listChanges(visit: Visit, current: ReviewedVault, vaults: readonly ReviewedVault[]) {
  const path = visit.text("path");
  const body = html`<h1>History</h1>
    <p class="muted">In ${visible(current.name)} · ${path && ["changes to ", visible(path), " · "]}newest first</p>
    ${vaultChoices(visit, "History", current.name, vaults)}
    ${showNotice(visit.notice)}
    ${current.hasHistory ? await showChanges(visit, current, path) : empty("History is off", HISTORY_OFF)}
    ${path && html`<p><a href="${visit.link("/history")}">Show all changes</a></p>`}`;
  return reviewPage(visit, "History", "History", body);
}

async function showChanges(visit: Visit, { vault }: ReviewedVault, path: string | undefined): Promise<Html> {
  const request = { path, offset: visit.number("offset"), limit: ROWS_PER_PAGE };
  const { changes, total } = await vault.listHistory(request, visit.call).catch((error) => {
    // A hidden path gets the same answer as one that does not exist.
    if (error instanceof VaultError && error.code === "vault_path.protected") return { changes: [], total: 0 };
    throw error;
  });
  if (total === 0) return empty("No changes yet", NO_CHANGES);
  const rows = changes.map(
    (change) => html`<li><a class="row" href="${visit.link(`/history/${change.id}`)}"><span>${subjectOf(change)}
      <small>${originOf(change)} · ${when(change.time)}</small></span>
      ${change.undoneBy && html`<span class="tag">Undone</span>`}</a></li>`,
  );
  return html`${rows.length > 0 && html`<ul class="card">${rows}</ul>`}${pager(visit, total, ROWS_PER_PAGE)}`;
}

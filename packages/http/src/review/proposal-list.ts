import type { ProposalOverview } from "@vault/core";
import { type Html, html, visible } from "../pages/index.ts";
import { count, empty, pager, ROWS_PER_PAGE, reviewPage, shortened, showNotice, vaultChoices, when } from "./layout.ts";
import type { ReviewedVault } from "./reviewed-vaults.ts";
import type { Visit } from "./visit.ts";

const TAGS: Readonly<Record<ProposalOverview["status"], Html>> = {
  proposed: html`<span class="tag">Waiting</span>`,
  stale: html`<span class="tag warn">Drifted</span>`,
  applied: html`<span class="tag good">Accepted</span>`,
  discarded: html`<span class="tag">Discarded</span>`,
};
const MIXED = html`<span class="tag good">Partly accepted</span>`;

const NONE_WAITING = html`When an assistant proposes a change, it waits here until you accept or discard it.
  Assistants propose when their server runs with <code>--mode propose</code>. If you miss a proposal, check that both
  use the same vault and <code>--proposals</code> folder.`;

export async function listProposals(visit: Visit, current: ReviewedVault, vaults: readonly ReviewedVault[]) {
  const open = visit.text("all") === undefined;
  const request = { open, offset: visit.number("offset"), limit: ROWS_PER_PAGE };
  const { proposals, total } = await (await current.openProposals()).list(request, visit.call);
  const choices = vaults.map(async ({ name, openProposals }) => {
    if (open && name === current.name) return { name, waiting: total };
    // Another vault's fault is shown on its own page.
    const list = await openProposals()
      .then((review) => review.list({ open: true, limit: 1 }, visit.call))
      .catch(() => undefined);
    return { name, waiting: list?.total };
  });
  const title = open ? "Proposals" : "All proposals";
  const list = html`<ul class="card">${proposals.map((proposal) => showRow(visit, proposal))}</ul>`;
  const body = html`<h1>${title}</h1>
    <p class="muted">In ${visible(current.name)} · newest first</p>
    ${vaultChoices(visit, "Proposals", current.name, await Promise.all(choices))}
    ${showNotice(visit.notice)}
    ${total === 0 && empty("Nothing is waiting", NONE_WAITING)}${proposals.length > 0 && list}
    ${pager(visit, total, ROWS_PER_PAGE)}
    <p><a href="${visit.link("", { all: open ? 1 : undefined })}">${open ? "Show decided proposals too" : "Show only those that wait"}</a></p>`;
  return reviewPage(visit, "Proposals", title, body);
}

function showRow(visit: Visit, { id, status, target, source, rationale, time, counts }: ProposalOverview): Html {
  const others = counts.pending + counts.applied + counts.discarded + counts.drifted - 1;
  return html`<li><a class="row" href="${visit.link(`/proposals/${id}`)}"><span>
    <strong>${visible(target)}</strong>${others > 0 && ` and ${count(others, "other file")}`}
    <small>${shortened(rationale || source, 160)}${time && [" · ", when(time)]}</small></span>
    ${status === "discarded" && counts.applied > 0 ? MIXED : TAGS[status]}</a></li>`;
}

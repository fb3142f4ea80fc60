import type { ReviewedFile, ReviewedProposal } from "@vault/core";
import { type Content, type Html, html, revealed, visible } from "../pages/index.ts";
import { type FilePage, pageOfFiles } from "./file-view.ts";
import { count, READ_ONLY, reviewPage, shortened, showNotice, showWarnings, when } from "./layout.ts";
import type { ReviewedVault } from "./reviewed-vaults.ts";
import { fingerprint, type Outcome, type Visit } from "./visit.ts";

const TAGS: Readonly<Record<ReviewedFile["state"], Content>> = {
  pending: false,
  drifted: html`<span class="tag warn">Drifted</span>`,
  applied: html`<span class="tag good">Accepted</span>`,
  discarded: html`<span class="tag">Discarded</span>`,
};

const AFTER_DRIFT =
  "Accepting it could overwrite newer work, so it is not offered. Discard it, and ask the assistant to propose it again.";
const PROSE_CHARS = 4_000;

const isUndecided = ({ state }: ReviewedFile): boolean => state === "pending" || state === "drifted";

/** The files that each button stands for: those of one group, or else of all. */
function choicesOf({ files }: ReviewedProposal, group?: number) {
  const within = files.filter((file) => group === undefined || file.group === group);
  const obstacles = within.filter((file) => file.state === "discarded" || (isUndecided(file) && file.remark));
  const blocked = new Set(obstacles.map((file) => file.group));
  return {
    accept: within.filter((file) => file.state === "pending" && !blocked.has(file.group)),
    discard: within.filter(isUndecided),
  };
}

const fingerprintOf = ({ version }: ReviewedProposal, files: readonly ReviewedFile[]): string =>
  fingerprint([version, files.map(({ path }) => path)]);

export async function showProposal(visit: Visit, current: ReviewedVault, id: string): Promise<Response> {
  const proposal = await (await current.openProposals()).show(id, visit.call);
  const { source, rationale, time, counts } = proposal;
  const files = proposal.files.toSorted((a, b) => a.group - b.group || +(b.action === "move") - +(a.action === "move"));
  const page = pageOfFiles(visit, files);
  const groups = [...new Set(page.shown.map(({ file }) => file.group))];
  const isOpen = files.some(isUndecided);
  const title = `Proposal for ${count(files.length, "file")}`;
  const hasOneGroup = files[0]?.group === files.at(-1)?.group;
  const body = html`<h1>${title}</h1>
    <p class="muted">In ${visible(current.name)}${time && [" · ", when(time)]}</p>
    <dl>${rationale && html`<dt>Reason</dt><dd class="prose">${shortened(rationale, PROSE_CHARS)}</dd>`}
      <dt>Source</dt><dd class="prose">${shortened(source, PROSE_CHARS)}</dd></dl>
    ${!groups.some((group) => group === visit.notice?.group) && showNotice(visit.notice)}
    ${isOpen && !current.writer && READ_ONLY}
    ${isOpen && !current.hasHistory && html`<p class="note">History is off, so what you accept cannot be undone.</p>`}
    ${isOpen && !page.isWhole && html`<p class="note">This proposal is longer than this page. Accepting a file takes all of its parts, and the files that go with it.</p>`}
    ${counts.drifted > 0 && !hasOneGroup && html`<p class="note">The vault has changed since this was proposed, in ${count(counts.drifted, "file")}. What is marked Drifted cannot be accepted.</p>`}
    ${current.writer && !hasOneGroup && buttons(visit, proposal)}
    ${groups.map((group) => showGroup(visit, current, proposal, page, group))}
    ${page.footer}
    ${!isOpen && html`<p>Nothing here is left to decide. <a href="${visit.link("")}">Back to the proposals</a></p>`}`;
  return reviewPage(visit, "Proposals", title, body);
}

function showGroup(
  visit: Visit,
  { writer }: ReviewedVault,
  proposal: ReviewedProposal,
  { shown }: FilePage<ReviewedFile>,
  group: number,
): Html {
  const files = shown
    .filter(({ file }) => file.group === group)
    .map(({ file: { state, remark }, heading, content }) => [
      heading(TAGS[state]),
      remark && html`<p class="note">${revealed(remark)} ${state === "drifted" && AFTER_DRIFT}</p>`,
      content,
    ]);
  return html`${visit.notice?.group === group && showNotice(visit.notice)}
    <section class="card">${files}${writer && buttons(visit, proposal, group)}</section>`;
}

function buttons(visit: Visit, proposal: ReviewedProposal, group?: number): Content {
  const { accept, discard } = choicesOf(proposal, group);
  const [first] = discard;
  if (!first) return false;
  const label = ({ length }: readonly ReviewedFile[]): Content => {
    if (group !== undefined)
      return length > 1 ? count(length, "file") : html`<span class="spoken">${visible(first.path)}</span>`;
    if (length === proposal.files.length) return "all";
    return `the ${length === discard.length ? "remaining" : "other"} ${length > 1 ? count(length, "file") : "file"}`;
  };
  const together = accept.length > 0 ? "These files go together." : "These files go together, so none can be accepted.";
  return visit.post([
    group !== undefined && html`<input type="hidden" name="group" value="${group}">`,
    accept.length > 0 &&
      html`<button class="primary" name="accept" value="${fingerprintOf(proposal, accept)}">Accept ${label(accept)}</button>`,
    html`<button class="danger" name="discard" value="${fingerprintOf(proposal, discard)}">Discard ${label(discard)}</button>`,
    group !== undefined && discard.length > 1 && html`<span class="muted">${together}</span>`,
  ]);
}

export async function decideProposal(visit: Visit, current: ReviewedVault, id: string): Promise<Outcome> {
  const { form, call } = visit;
  const review = await current.openProposals();
  const proposal = await review.show(id, call);
  const group = form.has("group") ? Number(form.get("group")) : undefined;
  const decision = form.has("accept") ? "accept" : "discard";
  const choices = choicesOf(proposal, group);
  const files = choices[decision];
  const [first] = files;
  const back = { next: visit.here(), group };
  if (!first || form.get(decision) !== fingerprintOf(proposal, files)) {
    const remarks = choices.discard.flatMap(({ remark }) => remark ?? []).slice(0, 5);
    const content = html`<p><strong>Nothing was done.</strong> The proposal or its files changed after the page was shown.
      ${revealed(remarks.join(" "))} Look at it again as it is now.</p>`;
    return { ...back, isRefusal: true, content };
  }
  const isAll = group === undefined && files.length === choices.discard.length;
  const paths = isAll ? undefined : files.map(({ path }) => path);
  const named = files.length > 1 ? count(files.length, "file") : visible(first.path);
  // With the last decision, the next proposal is what the owner wants to see.
  const isLast = files.length === proposal.files.filter(isUndecided).length;
  const onward = isLast ? { next: visit.link("") } : back;
  if (decision === "discard") {
    await review.discard(id, { paths }, call);
    return { ...onward, content: html`<p>Discarded ${named}. The vault is as it was.</p>` };
  }
  const receipt = await review.apply(id, { paths, ifMatch: proposal.version }, call);
  const undo =
    receipt.changeId && html`<a href="${visit.link(`/history/${receipt.changeId}`)}">See or undo the change</a>`;
  return { ...onward, content: html`<p>Accepted ${named}. ${undo ?? false}</p>${showWarnings(receipt)}` };
}

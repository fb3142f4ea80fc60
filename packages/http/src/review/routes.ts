import { CommandError } from "@vault/command";
import { VaultError, type WritableVault } from "@vault/core";
import type { Handler } from "hono";
import { openGrants } from "../oauth/index.ts";
import type { Owner } from "../owner/index.ts";
import { html, revealed, seeOther } from "../pages/index.ts";
import { createRoutes, limitForm, type Routes, type Site, type SiteEnv } from "../site.ts";
import { showChange, undoChange } from "./change-page.ts";
import { listClients, revokeClient } from "./client-list.ts";
import { listChanges } from "./history-list.ts";
import { READ_ONLY, reviewPage, showNotice, type Tab } from "./layout.ts";
import { listProposals } from "./proposal-list.ts";
import { decideProposal, showProposal } from "./proposal-page.ts";
import type { ReviewedVault, ReviewedVaults } from "./reviewed-vaults.ts";
import { type Notice, type Outcome, Visit } from "./visit.ts";

type Answer = Response | Outcome;
/** `id` is that of the proposal or change in the address. */
type Responder = (visit: Visit, id: string) => Answer | Promise<Answer>;

const NO_PROPOSAL = "This vault has no such proposal.";
const NO_CHANGE = "History has no such change. Old changes are dropped after a while.";

/** Everything at /review. Each request passes `owner.admit` before anything is opened or read. */
export function reviewRoutes(site: Site, owner: Owner, vaults: ReviewedVaults): Routes {
  const grants = openGrants(site.directory);
  /** By session. A notice is kept here, not in the address, so that no link can make the page say something. */
  const notices = new Map<string, Notice>();

  const admitted =
    (tab: Tab, respond: Responder): Handler<SiteEnv> =>
    async ({ req }) => {
      const entry = await owner.admit(req.raw);
      if (entry instanceof Response) return entry;
      const { formToken } = entry.session;
      const visit = new Visit(req.raw, entry.form, formToken, notices.get(formToken));
      notices.delete(formToken);
      let answer: Answer;
      try {
        answer = await respond(visit, req.param("id") ?? "");
      } catch (error) {
        if (!(error instanceof VaultError || error instanceof CommandError)) throw error;
        answer = explain(visit, tab, error, req.method === "POST");
      }
      if (answer instanceof Response) return answer;
      site.log.write("info", `The owner's form on the ${tab} page was ${answer.isRefusal ? "refused" : "carried out"}`);
      notices.set(formToken, answer);
      return seeOther(answer.next);
    };

  const inVault = (
    tab: Tab,
    respond: (visit: Visit, current: ReviewedVault, id: string, all: readonly ReviewedVault[]) => Promise<Answer>,
  ) =>
    admitted(tab, async (visit, id) => {
      const all = await vaults.all();
      const current = all.find(({ name }) => name === (visit.text("vault") ?? name));
      return current ? respond(visit, current, id, all) : notFound(visit, tab, "There is no vault of that name.");
    });

  const changing = (
    tab: Tab,
    change: (visit: Visit, current: ReviewedVault, id: string, writer: WritableVault) => Promise<Outcome>,
  ) =>
    inVault(tab, async (visit, current, id) => {
      if (current.writer) return change(visit, current, id, current.writer);
      return reviewPage(visit, tab, "Nothing was done", html`<h1>Nothing was done</h1>${READ_ONLY}`, 403);
    });

  const routes = createRoutes();
  routes.use("/review/*", limitForm);
  routes.get("/", () => seeOther("/review"));
  routes.get("/review/", () => seeOther("/review"));
  routes.get(
    "/review",
    inVault("Proposals", (visit, current, _, all) => listProposals(visit, current, all)),
  );
  routes.get("/review/proposals/:id", inVault("Proposals", showProposal));
  routes.post("/review/proposals/:id", changing("Proposals", decideProposal));
  routes.get(
    "/review/history",
    inVault("History", (visit, current, _, all) => listChanges(visit, current, all)),
  );
  routes.get("/review/history/:id", inVault("History", showChange));
  routes.post(
    "/review/history/:id",
    changing("History", (visit, _, id, writer) => undoChange(visit, writer, id)),
  );
  routes.get(
    "/review/clients",
    admitted("Clients", (visit) => listClients(visit, grants)),
  );
  routes.post(
    "/review/clients",
    admitted("Clients", (visit) => revokeClient(visit, grants)),
  );
  routes.all(
    "/review/*",
    admitted("Proposals", (visit) => notFound(visit, "Proposals", "There is no such page.")),
  );
  return routes;
}

function explain(visit: Visit, tab: Tab, error: VaultError | CommandError, isForm: boolean): Answer {
  const code = error instanceof VaultError ? error.code : undefined;
  if (code === "proposal.not_found") return notFound(visit, tab, NO_PROPOSAL);
  if (code === "history.not_found") return notFound(visit, tab, NO_CHANGE);
  const message = revealed(error.message);
  if (isForm)
    return { next: visit.here(), isRefusal: true, content: html`<p><strong>That failed.</strong> ${message}</p>` };
  const body = html`<h1>This cannot be shown</h1>${showNotice(visit.notice)}<p role="alert">${message}</p>`;
  return reviewPage(visit, tab, "This cannot be shown", body, code && /^(input|vault_path)\./.test(code) ? 400 : 500);
}

function notFound(visit: Visit, tab: Tab, reason: string): Response {
  const body = html`<h1>Not found</h1><p>${reason}</p><p><a href="/review">Go to the proposals</a></p>`;
  return reviewPage(visit, tab, "Not found", body, 404);
}

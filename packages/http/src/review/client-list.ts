import type { Mode } from "@vault/mcp";
import type { Grants } from "../oauth/index.ts";
import { html, visible } from "../pages/index.ts";
import { empty, reviewPage, showNotice, when } from "./layout.ts";
import type { Outcome, Visit } from "./visit.ts";

const RIGHTS: Readonly<Record<Mode, string>> = {
  "read-only": "Read notes",
  propose: "Read notes and propose changes",
  full: "Read and change notes",
};

const NO_CLIENTS = html`A client is listed here once you have allowed it on the consent page. To connect one, give it
  the <code>/mcp</code> address of <code>vault-mcp-http</code>.`;

export function listClients(visit: Visit, grants: Grants): Response {
  const cards = grants.list().map(
    ({ id, clientName, redirectsTo, mode, resource, grantedAt, lastUsedAt }) => html`<section class="card">
      <div class="row"><h2>${visible(clientName)} <small>Allowed ${when(grantedAt)} · last used ${when(lastUsedAt)}</small></h2></div>
      <dl><dt>May</dt><dd>${RIGHTS[mode]}</dd><dt>Returns to</dt><dd>${visible(redirectsTo)}</dd>
        <dt>Server</dt><dd>${resource}</dd></dl>
      ${visit.post(html`<button class="danger" name="revoke" value="${id}">Revoke <span class="spoken">${visible(clientName)}</span></button>`)}
      </section>`,
  );
  const body = html`<h1>Connected clients</h1>
    <p class="muted">Each client chooses its own name, so judge it by the address that it returns to.</p>
    ${showNotice(visit.notice)}
    ${cards.length > 0 ? cards : empty("No client is connected", NO_CLIENTS)}
    <p class="muted">Clients that use stdio, <code>VAULT_MCP_TOKEN</code> or an outside issuer are not listed.
      To shut one out, remove its entry, change the token, or revoke it at the issuer.</p>`;
  return reviewPage(visit, "Clients", "Connected clients", body);
}

export function revokeClient(visit: Visit, grants: Grants): Outcome {
  const grant = grants.list().find(({ id }) => id === visit.form.get("revoke"));
  const content =
    grant && grants.revoke(grant.id)
      ? html`<p>Revoked ${visible(grant.clientName)}. To get in again, it must ask for your consent.</p>`
      : html`<p>That client was no longer connected.</p>`;
  return { next: visit.here(), content };
}

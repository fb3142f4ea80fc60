import type { Receipt } from "@vault/core";
import { LOGOUT_PATH } from "../owner/index.ts";
import { type Content, type Html, html, pageResponse, revealed, visible } from "../pages/index.ts";
import type { Notice, Visit } from "./visit.ts";

const TABS = { Proposals: "", History: "/history", Clients: "/clients" };

export type Tab = keyof typeof TABS;

export const ROWS_PER_PAGE = 50;

export function reviewPage(visit: Visit, tab: Tab, title: string, body: Html, status = 200): Response {
  const tabs = Object.entries(TABS).map(([name, path]) => choice(visit.link(path), name, name === tab));
  const header = html`<div class="bar"><strong>Vault MCP</strong><nav class="tabs" aria-label="Sections">${tabs}</nav>
    ${visit.post(html`<button>Log out</button>`, LOGOUT_PATH)}</div>`;
  return pageResponse({ title, header, body, status });
}

const choice = (address: string, label: Content, isCurrent: boolean): Html =>
  html`<a href="${address}"${isCurrent && html` aria-current="page"`}>${label}</a>`;

/** Links to the same list in each vault. Nothing, if there is only one. */
export function vaultChoices(
  visit: Visit,
  tab: Tab,
  current: string,
  vaults: readonly { name: string; waiting?: number }[],
): Content {
  const links = vaults.map(({ name, waiting = 0 }) =>
    choice(visit.link(TABS[tab], { vault: name }), [visible(name), waiting > 0 && ` · ${waiting}`], name === current),
  );
  return vaults.length > 1 && html`<nav class="choices" aria-label="Vaults">${links}</nav>`;
}

/** It takes the focus, so that it is scrolled to and read out, and the keyboard goes on from it. */
export const showNotice = (notice: Notice | undefined): Content =>
  notice && html`<div role="${notice.isRefusal ? "alert" : "status"}" tabindex="-1" autofocus>${notice.content}</div>`;

export const showWarnings = ({ warnings = [] }: Pick<Receipt, "warnings">): Content =>
  warnings.map(({ message }) => html`<p><strong>Note:</strong> ${revealed(message)}</p>`);

export const READ_ONLY: Html = html`<p class="note">The server runs in read-only mode, so nothing can be changed here.
  To change something, start it with <code>--mode propose</code> or <code>--mode full</code>.</p>`;

export const empty = (title: string, advice: Content): Html =>
  html`<div class="empty"><h2>${title}</h2><p>${advice}</p></div>`;

export function pager(visit: Visit, total: number, size: number): Content {
  const offset = visit.number("offset") ?? 0;
  if (offset === 0 && total <= size) return false;
  const end = Math.min(offset + size, total);
  const to = (start: number, text: string) => html`<a href="${visit.here({ offset: start })}">${text}</a>`;
  return html`<nav class="pager" aria-label="Pages">${offset > 0 && to(Math.max(end - size, 0), "Previous")}
    ${offset < end && html`<span class="muted">${offset + 1} to ${end} of ${total}</span>`}
    ${end < total && to(end, "Next")}</nav>`;
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** The first characters of a text that could be of any length. */
export function shortened(text: string, most: number): Content {
  const start = [...text.slice(0, 2 * most)].slice(0, most).join("");
  return [start.split(/\r?\n/).map((line, at) => [at > 0 && "\n", visible(line)]), start.length < text.length && "…"];
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** Says how long ago, since without a script the reader's time zone is not known. */
export function when(time: string | Date): Html {
  const date = new Date(time);
  const age = Date.now() - date.getTime();
  const unit = UNITS.find(([, length]) => age >= length);
  const text = unit ? `${count(Math.floor(age / unit[1]), unit[0])} ago` : "just now";
  return html`<time datetime="${date.toISOString()}" title="${date.toUTCString()}">${text}</time>`;
}

import { createHash } from "node:crypto";
import type { Call } from "@vault/core";
import { FORM_TOKEN_FIELD } from "../owner/index.ts";
import { type Content, type Html, html } from "../pages/index.ts";

/** What the next page says of a form that was sent. */
export interface Notice {
  readonly isRefusal?: boolean;
  readonly content: Content;
  /** The group of a proposal's files beside which it stands, so that the owner goes on from there. */
  readonly group?: number;
}

/** What a form did, and the page to show next. */
export interface Outcome extends Notice {
  readonly next: string;
}

type Query = Readonly<Record<string, string | number | undefined>>;

/** One request of the owner's, with the ways to link and post from its page. */
export class Visit {
  readonly url: URL;
  readonly form: URLSearchParams;
  readonly call: Call;
  readonly notice: Notice | undefined;
  readonly #formToken: string;

  constructor(request: Request, form: URLSearchParams, formToken: string, notice?: Notice) {
    this.url = new URL(request.url);
    this.form = form;
    // A change that has begun is finished, even if the browser goes away.
    this.call = request.method === "POST" ? {} : { signal: request.signal };
    this.notice = notice;
    this.#formToken = formToken;
  }

  text(parameter: string): string | undefined {
    return this.url.searchParams.get(parameter) ?? undefined;
  }

  /** Undefined unless the parameter is a whole number. */
  number(parameter: string): number | undefined {
    const text = this.text(parameter) ?? "";
    return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  }

  /** The address of a page below /review, for the same vault. */
  link(path: string, query: Query = {}): string {
    return address(`/review${path}`, { vault: this.text("vault"), ...query });
  }

  /** This page's address, with some parameters changed. */
  here(query: Query = {}): string {
    return address(this.url.pathname, { ...Object.fromEntries(this.url.searchParams), ...query });
  }

  /** A form that the owner's guard lets through. By default it is sent to this page's own address. */
  post(content: Content, action = this.here()): Html {
    return html`<form class="actions" method="post" action="${action}"><input type="hidden" name="${FORM_TOKEN_FIELD}" value="${this.#formToken}">${content}</form>`;
  }
}

function address(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search}` : path;
}

/** A button carries this of what its page showed. The form is carried out only if that would still be shown. */
export const fingerprint = (shown: unknown): string =>
  createHash("sha256").update(JSON.stringify(shown)).digest("base64url");

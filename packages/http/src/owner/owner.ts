import { timingSafeEqual } from "hono/utils/buffer";
import { html, pageResponse, seeOther } from "../pages/index.ts";
import { createRoutes, limitForm, type Routes } from "../site.ts";
import type { OwnerSession, Sessions } from "./sessions.ts";

export const FORM_TOKEN_FIELD = "form_token";
export const LOGIN_PATH = "/owner/login";
export const LOGOUT_PATH = "/owner/logout";
/** Where a login leads, unless the owner was on the way to another page. */
export const HOME_PATH = "/review";

export interface OwnerVisit {
  readonly session: OwnerSession;
  /** Empty for GET and HEAD. */
  readonly form: URLSearchParams;
}

/** The person whose vault it is, as known by a browser's cookie. No client's token counts here. */
export interface Owner {
  /** Logging in and out. */
  readonly routes: Routes;
  /**
   * Lets in a request of the owner, and gives the answer to any other. It reads a form's body, which the route must
   * bound with `limitForm`, and refuses a form that does not come from one of our pages.
   */
  admit(request: Request): Promise<OwnerVisit | Response>;
}

/** Browsers say where a form comes from. A request that says nothing is no browser's, and has no cookie to misuse. */
export function comesFromOtherSite({ headers }: Request, url: URL): boolean {
  const fetchSite = headers.get("Sec-Fetch-Site") ?? "none";
  return (headers.get("Origin") ?? url.origin) !== url.origin || !["same-origin", "none"].includes(fetchSite);
}

export const refuseForm = (): Response =>
  pageResponse({
    title: "Nothing was done",
    status: 403,
    body: html`<h1>Nothing was done</h1>
      <p role="alert">This form came from another site, or from a login that has ended.</p>
      <p>Go back, reload the page and try again.</p>`,
  });

/** What all ways of logging in share. The caller adds the route at {@link LOGIN_PATH}. */
export function createOwner(url: URL, sessions: Sessions): Owner {
  const admit: Owner["admit"] = async (request) => {
    const session = sessions.find(request);
    if (request.method === "GET" || request.method === "HEAD") {
      if (session) return { session, form: new URLSearchParams() };
      const { pathname, search } = new URL(request.url);
      // With the origin, since forms are refused under any other name of this server, such as localhost.
      return seeOther(`${url.origin}${LOGIN_PATH}?${new URLSearchParams({ next: pathname + search })}`);
    }
    if (!session || comesFromOtherSite(request, url)) return refuseForm();
    const form = new URLSearchParams(await request.text());
    const isOurs = await timingSafeEqual(session.formToken, form.get(FORM_TOKEN_FIELD) ?? "");
    return isOurs ? { session, form } : refuseForm();
  };
  const routes = createRoutes().post(LOGOUT_PATH, limitForm, async ({ req }) => {
    const visit = await admit(req.raw);
    return visit instanceof Response ? visit : seeOther(LOGIN_PATH, { "Set-Cookie": sessions.end(req.raw) });
  });
  return { routes, admit };
}

import { createHash } from "node:crypto";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

type ExtraHeaders = ConstructorParameters<typeof Headers>[0];

export interface Page {
  readonly title: string;
  /** What goes in `main`, with its own `h1`. */
  readonly body: Html;
  /** Navigation above it. Without any, the page is one narrow card. */
  readonly header?: Html;
  readonly status?: number;
  readonly headers?: ExtraHeaders;
  /** For a form that ends in a redirect to another site, which browsers also check against `form-action`. */
  readonly formsLeaveSite?: boolean;
}

/** No script runs, nothing is fetched, and no other site can frame the page. */
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash("sha256").update(String(STYLE)).digest("base64")}'`,
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const PRIVATE_HEADERS = {
  "Cache-Control": "no-store",
  // With `no-referrer`, browsers post forms with `Origin: null`, which cannot be told from another site's.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

function headersWith(extra: ExtraHeaders, own: Readonly<Record<string, string>>): Headers {
  const headers = new Headers(extra);
  for (const [name, value] of Object.entries({ ...PRIVATE_HEADERS, ...own })) headers.set(name, value);
  return headers;
}

export function pageResponse({ title, body, header, status = 200, headers, formsLeaveSite }: Page): Response {
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Vault MCP</title>
<style>${STYLE}</style>
</head>
<body>
${header && html`<a class="skip" href="#main">Skip to the content</a><header>${header}</header>`}
<main ${header ? html`id="main" tabindex="-1"` : html`class="alone"`}>${body}</main>
</body>
</html>
`;
  return new Response(String(page), {
    status,
    headers: headersWith(headers, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": formsLeaveSite ? POLICY : `${POLICY}; form-action 'self'`,
    }),
  });
}

/** Sends the browser on with a GET, so that reloading does not post a form again. */
export const seeOther = (location: string, headers?: ExtraHeaders): Response =>
  new Response(null, { status: 303, headers: headersWith(headers, { Location: location }) });

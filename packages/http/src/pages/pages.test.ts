import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { html, pageResponse, visible } from "./index.ts";

const shown = (text) =>
  String(visible(text))
    .replace(/<span[^>]*>(.*?)<\/span>/g, "[$1]")
    .slice(5, -6);

test("values stay text in elements and attributes, and nested templates are escaped once", () => {
  const text = `<b a="1" b='2'>&amp;`;
  const escaped = "&#60;b a=&#34;1&#34; b=&#39;2&#39;&#62;&#38;amp;";
  assert.equal(
    String(html`<p title="${text}">${[html`<i>${text}</i>`, 0, false, undefined]}</p>`),
    `<p title="${escaped}"><i>${escaped}</i>0</p>`,
  );
});

test("invisible and direction-changing characters are named", () => {
  assert.equal(shown("a\u202egpj.exe\u200b\n"), "a[U+202E]gpj.exe[U+200B LF]");
  assert.equal(shown("pass\u200dword\u3164\u0007"), "pass[U+200D]word[U+3164 U+0007]");
  assert.equal(shown(`😀${"\u{e0041}".repeat(9)}`), `😀[${"U+E0041 ".repeat(4)}and 5 more]`);
  assert.equal(shown("❤\ufe0f\ufe01"), "❤\ufe0f[U+FE01]");
});

test("emoji, tabs and the joiners of other scripts are left as they are", () => {
  for (const text of ["👩‍👩‍👧 ❤️ 1️⃣ 👍🏽 🧑🏽‍🌾", "a\tb", "می\u200cخواهم", "क्\u200dष", "שלום"])
    assert.equal(shown(text), text);
});

test("a page allows its own style and nothing else, and keeps the caller's headers", async () => {
  const response = pageResponse({ title: "</title>", body: html`<h1>Hi</h1>`, headers: { "Set-Cookie": "a=b" } });
  const text = await response.text();
  const hash = createHash("sha256")
    .update(/<style>(.*)<\/style>/s.exec(text)[1])
    .digest("base64");
  assert.equal(
    response.headers.get("content-security-policy"),
    `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'`,
  );
  assert.equal(response.headers.get("cache-control"), "no-store");
  assert.equal(response.headers.get("set-cookie"), "a=b");
  assert.equal(text.match(/<\/title>/g).length, 1);
});

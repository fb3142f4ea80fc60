import assert from "node:assert/strict";

export const PASSPHRASE = "correct horse battery staple";

/** Sets the passphrase with the real command, in a home folder from `home()`. */
export function setPassphrase(user, passphrase = PASSPHRASE) {
  const { status, stderr } = user.run(["passphrase"], {}, `${passphrase}\n`);
  assert.equal(status, 0, stderr);
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"' };
const decode = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCodePoint(code) : ENTITIES[name]));
const attribute = (tag, name) => decode(tag.match(new RegExp(`\\s${name}="([^"]*)"`))?.[1] ?? "");

/**
 * Keeps cookies, sends forms, and follows redirects within one origin. A redirect to another is not followed, and is
 * given as `leavesTo`. `send` stands in for `fetch`.
 */
export function browser(send = fetch) {
  const cookies = new Map();
  async function open(address, init = {}) {
    const url = new URL(address);
    const Cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { Accept: "text/html", Cookie, ...init.headers };
    const response = await send(url.href, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = line.match(/^([^=]+)=([^;]*)/);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const page = { url, status: response.status, headers: response.headers, text: await response.text() };
    if (!response.headers.has("Location")) return page;
    const next = new URL(response.headers.get("Location"), url);
    return next.origin === url.origin ? open(next) : { ...page, leavesTo: next };
  }
  /** Sends the page's first form, with its hidden and checked inputs and these fields. */
  function submit(page, fields = {}, headers = {}) {
    const [form] = page.text.match(/<form[\s\S]*?<\/form>/) ?? assert.fail(`No form in: ${page.text}`);
    const preset = (form.match(/<input[^>]*(type="hidden"|\schecked)[^>]*>/g) ?? []).map((input) => [
      attribute(input, "name"),
      attribute(input, "value"),
    ]);
    return open(new URL(attribute(form, "action"), page.url), {
      method: "POST",
      headers: { Origin: page.url.origin, ...headers },
      body: new URLSearchParams({ ...Object.fromEntries(preset), ...fields }),
    });
  }
  return { cookies, open, submit };
}

/** A browser in which the owner has logged in at this origin. */
export async function logIn(origin, send = fetch) {
  const owner = browser(send);
  await owner.submit(await owner.open(`${origin}/owner/login`), { passphrase: PASSPHRASE });
  assert.match([...owner.cookies.keys()].join(), /vault-session/);
  return owner;
}

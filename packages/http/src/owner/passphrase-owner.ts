import { html, pageResponse, seeOther } from "../pages/index.ts";
import { limitForm, type Site } from "../site.ts";
import { LoginAttempts } from "./login-attempts.ts";
import { comesFromOtherSite, createOwner, HOME_PATH, LOGIN_PATH, type Owner, refuseForm } from "./owner.ts";
import { matchesPassphrase, readPassphraseHash } from "./passphrase.ts";
import { Sessions } from "./sessions.ts";

/** An owner who logs in with the passphrase. It is read at each use, so a new one holds at once. */
export function createPassphraseOwner(site: Pick<Site, "url" | "directory" | "log">): Owner {
  const { url, directory, log } = site;
  const sessions = new Sessions(url, () => readPassphraseHash(directory)?.salt);
  const attempts = new LoginAttempts(site);
  const owner = createOwner(url, sessions);

  owner.routes.get(LOGIN_PATH, ({ req }) => {
    const next = pageOnSite(req.query("next"), url);
    if (sessions.find(req.raw)) return seeOther(next.href);
    return readPassphraseHash(directory) ? loginPage(next) : noPassphrasePage();
  });

  owner.routes.post(LOGIN_PATH, limitForm, async (c) => {
    if (comesFromOtherSite(c.req.raw, url)) return refuseForm();
    const form = new URLSearchParams(await c.req.text());
    const next = pageOnSite(form.get("next"), url);
    const stored = readPassphraseHash(directory);
    if (!stored) return noPassphrasePage();
    const address = c.get("address");
    const attempt = await attempts.begin(c.req.raw, address, stored.salt);
    if ("waitMs" in attempt) {
      const seconds = Math.max(1, Math.ceil(attempt.waitMs / 1000));
      const text = `Too many attempts. Try again in ${Math.ceil(seconds / 60)} min, or set the passphrase again on the server.`;
      return loginPage(next, { text, status: 429, headers: { "Retry-After": String(seconds) } });
    }
    if (!(await matchesPassphrase(form.get("passphrase") ?? "", stored))) {
      log.write("warn", `A wrong passphrase came from ${address}`);
      return loginPage(next, { text: "That is not the passphrase.", status: 403 });
    }
    log.write("info", `The owner logged in from ${address}`);
    return seeOther(next.href, [
      ["Set-Cookie", sessions.begin(stored.salt)],
      ["Set-Cookie", await attempt.succeed()],
    ]);
  });
  return owner;
}

/** Anyone can write a link to the login page, so the page that follows it must be one of ours. */
function pageOnSite(wanted: string | null | undefined, url: URL): URL {
  const page = wanted && URL.canParse(wanted, url.href) ? new URL(wanted, url) : undefined;
  return page?.href.startsWith(`${url.origin}/`) ? page : new URL(HOME_PATH, url);
}

const loginPage = (next: URL, refusal?: { text: string; status: number; headers?: Record<string, string> }): Response =>
  pageResponse({
    title: "Log in",
    status: refusal?.status,
    headers: refusal?.headers,
    body: html`<h1>Log in</h1>
      <p>Type the owner's passphrase for <strong>${next.host}</strong>.</p>
      ${refusal && html`<p role="alert">${refusal.text}</p>`}
      <form method="post" action="${LOGIN_PATH}">
        <input type="hidden" name="next" value="${next.href}">
        <label for="passphrase">Passphrase</label>
        <input id="passphrase" name="passphrase" type="password" autocomplete="current-password" required autofocus>
        <p class="actions"><button class="primary">Log in</button></p>
      </form>`,
  });

const noPassphrasePage = (): Response =>
  pageResponse({
    title: "No passphrase is set",
    status: 403,
    body: html`<h1>No passphrase is set</h1>
      <p>On the server, run <code>vault-mcp-http passphrase</code> as the same user and with the same
        <code>--state-dir</code>, if any. Then reload this page.</p>`,
  });

import { html, pageResponse, seeOther } from "../pages/index.ts";
import { recordName } from "../record-folder.ts";
import type { Site } from "../site.ts";
import { randomSecret } from "./cookies.ts";
import { createOwner, HOME_PATH, LOGIN_PATH, type Owner } from "./owner.ts";
import { Sessions } from "./sessions.ts";

const CREDENTIAL = "link";

/** An owner who is known by having opened `link`, which works once. */
export function createLinkOwner({ url }: Pick<Site, "url">): Owner & { readonly link: string } {
  const key = randomSecret();
  const unusedKeys = new Set([recordName(key)]);
  const sessions = new Sessions(url, () => CREDENTIAL);
  const owner = createOwner(url, sessions);
  owner.routes.get(LOGIN_PATH, ({ req }) => {
    if (req.raw.method === "GET" && unusedKeys.delete(recordName(req.query("key") ?? ""))) {
      return seeOther(HOME_PATH, { "Set-Cookie": sessions.begin(CREDENTIAL) });
    }
    if (sessions.find(req.raw)) return seeOther(HOME_PATH);
    return pageResponse({
      title: "Not logged in",
      status: 403,
      body: html`<h1>Not logged in</h1>
        <p>Open the link that <code>vault-mcp-http review</code> printed. It works once, in one browser.</p>
        <p>For a new link, stop the command and start it again.</p>`,
    });
  });
  return { ...owner, link: `${url.origin}${LOGIN_PATH}?key=${key}` };
}

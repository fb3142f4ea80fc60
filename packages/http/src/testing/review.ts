import assert from "node:assert/strict";
import { openProposals, openVault } from "@vault/core/node";
import { browser } from "./browser.ts";

export const write = (path, content) => ({ type: "write", path, content });
export const swap = (path, find, replace) => ({ type: "replaceText", path, replacements: [{ find, replace }] });
export const move = (path, destination) => ({ type: "move", path, destination, updateLinks: true });
export const trash = (path) => ({ type: "delete", path });

/** Stages a proposal in the default folder of a home from `home()`, and gives its id. */
export async function propose(user, operations, { vault: folder = "vault", ...provenance } = {}) {
  const vault = await openVault(user.at(folder), { ifMatch: "overwrite" });
  const proposals = (await openProposals(user.at("oc-vault-proposals"), [vault])).of(vault);
  const { id } = await proposals.propose({ kind: "batch", operations, source: "a test", ...provenance });
  await vault.close();
  return id;
}

/** Starts `vault-mcp-http review`. `link` has not been opened yet. */
export async function startReview(t, user, args = ["vault"], env = {}) {
  const server = await user.start(t, ["review", ...args], env, /^(http:\S+)\n/m);
  return { ...server, link: server.match[1], url: new URL(server.match[1]).origin };
}

const decode = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
const wordsOf = (markup) =>
  decode(markup.replace(/<[^>]*>/g, ""))
    .replace(/\s+/g, " ")
    .trim();

/** The owner at the review page of this origin, in a browser from `browser()`. Buttons and links go by their words. */
export function reviewer(url, session) {
  const read = (answer) => {
    const main = answer.text.match(/<main.*<\/main>/s)?.[0] ?? "";
    const buttons = [...main.matchAll(/<form[^>]* action="([^"]*)">(.*?)<\/form>/gs)].flatMap(([, action, form]) => {
      const hidden = [...form.matchAll(/<input[^>]* name="(\w+)" value="([^"]*)"/g)].map((found) => found.slice(1));
      return [...form.matchAll(/<button[^>]* name="(\w+)" value="([^"]*)">(.*?)<\/button>/gs)].map(
        ([, name, value, label]) => ({ label: wordsOf(label), action, fields: [...hidden, [name, value]] }),
      );
    });
    const links = [...main.matchAll(/<a[^>]* href="([^"]*)"[^>]*>(.*?)<\/a>/gs)];
    return {
      ...answer,
      words: wordsOf(main),
      buttons: buttons.map(({ label }) => label),
      links: links.map(([, address]) => decode(address)),
      async press(label, { headers, fields } = {}) {
        const button =
          buttons.find((button) => button.label === label) ?? assert.fail(`No "${label}" in: ${wordsOf(main)}`);
        const body = new URLSearchParams({ ...Object.fromEntries(button.fields), ...fields });
        const init = { method: "POST", headers: { Origin: url, ...headers }, body };
        return read(await session.open(url + decode(button.action), init));
      },
      follow(start) {
        const link = links.find(([, , label]) => wordsOf(label).startsWith(start));
        return open(decode(link?.[1] ?? assert.fail(`No link "${start}" in: ${wordsOf(main)}`)));
      },
    };
  };
  const open = async (path) => read(await session.open(url + path));
  return { open };
}

/** Starts `vault-mcp-http review`, and opens its link. */
export async function openReview(t, user, args, env) {
  const server = await startReview(t, user, args, env);
  const session = browser();
  await session.open(server.link);
  return { ...server, ...reviewer(server.url, session) };
}

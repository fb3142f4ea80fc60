import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { openProposalReview, openWritableVault } from "@vault/core/node";
import { logIn, setPassphrase } from "../testing/browser.ts";
import { connect, home, TOKEN } from "../testing/command.ts";
import { move, propose, reviewer, swap, trash, write } from "../testing/review.ts";

const TRACE = /private|secret/i;
const ENV = { VAULT_MCP_TOKEN: TOKEN, VAULT_MCP_LINK_KEYS: "k".repeat(32), LOG_LEVEL: "debug" };
const RULES = [
  ["--hide", "Private"],
  ["--show", "Open"],
];

/** A home whose history and proposals were made with nothing hidden. `hidden` has the pages that must now be gone. */
async function usedHome() {
  const user = home({
    "vault/Open/A.md": "# A\none\n",
    "vault/Open/Old.md": "old\n",
    "vault/Open/Linked.md": "linked\n",
    "vault/Private/Secret links.md": "secret [[A#A]] [[Old]] [[Linked]] [[New]]\n",
    "vault/Private/Secret 1.md": "secret\n",
    "vault/Private/Secret 2.md": "secret\n",
    "vault/Private/Secret folder/": "",
  });
  const vault = await openWritableVault(user.at("vault"), { stateDirectory: user.at("state"), ifMatch: "overwrite" });
  const change = async (...operations) => (await vault.apply({ type: "batch", operations })).changeId;
  const snapshot = async (paths, label) => (await vault.apply({ type: "snapshot", paths, label })).changeId;
  await snapshot(["Open", "Private"], "All");
  await change(write("Open/New.md", "new\n"), write("Private/Secret 3.md", "secret\n"));
  await change(move("Open/Old.md", "Open/Renamed.md"));
  const edit = await change(swap("Private/Secret 1.md", "secret", "secret too"));
  const changes = [
    edit,
    (await vault.apply({ type: "restore", id: edit })).changeId,
    await snapshot(["Private"], "Secret label"),
    await change(trash("Private/Secret 2.md")),
    await change(move("Private/Secret 3.md", "Open/Published.md")),
  ];
  const staged = (...operations) => propose(user, operations, { rationale: "A secret reason" });
  const proposals = [
    await staged(write("Open/B.md", "b\n"), write("Private/Secret 4.md", "secret\n")),
    await staged(move("Open/Linked.md", "Open/Relinked.md")),
    await staged(move("Open/A.md", "Private/A.md")),
    await staged(write("Open/C.md", "c\n"), trash("Private/Secret folder")),
  ];
  await (await openProposalReview(user.at("oc-vault-proposals"), vault)).apply(proposals[0]);
  await vault.close();
  // Accepting this breaks a link in the hidden folder, of which the warning must not tell.
  await propose(user, [trash("Open/Linked.md"), swap("Open/A.md", "one", "two")]);
  setPassphrase({ run: (args, ...rest) => user.run([...args, "--state-dir", "state"], ...rest) });
  const hidden = [...changes.map((id) => `/review/history/${id}`), ...proposals.map((id) => `/review/proposals/${id}`)];
  return { user, hidden };
}

/** Every page that links lead to from these. */
async function crawl(review, starts) {
  const pages = new Map(starts.map((address) => [address, undefined]));
  for (const address of pages.keys()) {
    const page = await review.open(address);
    pages.set(address, page);
    for (const link of page.links) if (!pages.has(link)) pages.set(link, undefined);
  }
  return [...pages.values()];
}

const filesBelow = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => [entry.name, entry.isFile() && fs.readFileSync(`${entry.parentPath}/${entry.name}`, "utf8")]);

for (const rule of RULES) {
  test(`with ${rule[0]}, no page, count, button or log line tells of the folder, and no button changes it`, async (t) => {
    const { user, hidden } = await usedHome();
    const before = filesBelow(user.at("vault/Private"));
    const server = await user.serve(t, ["vault", "--state-dir", "state", "--mode", "propose", ...rule], ENV);
    const review = reviewer(server.url, await logIn(server.url));

    for (const address of hidden) {
      const [page, absent] = await Promise.all([address, `${address.slice(0, -6)}000000`].map(review.open));
      assert.deepEqual([page.status, page.text], [404, absent.text], address);
    }
    const historyOf = async (path) => (await review.open(`/review/history?path=${path}`)).words.replace(path, "");
    assert.equal(await historyOf("Private"), await historyOf("Open/Absent"));
    const subjects = async (address) => (await review.open(address)).words.match(/Open\/\w+\.md( and \d+)?/g);
    assert.deepEqual(await subjects("/review?all=1"), ["Open/A.md and 1"]);
    assert.deepEqual(await subjects("/review/history"), [
      "Open/B.md",
      "Open/Old.md and 1",
      "Open/New.md",
      "Open/A.md and 2",
    ]);

    const pages = await crawl(review, ["/review", "/review/history"]);
    const answers = [];
    for (const page of pages) for (const label of page.buttons) answers.push(await page.press(label));
    assert.match(answers.map(({ words }) => words).join(), /Accepted 2 files.*Undone/);
    const later = await crawl(review, ["/review", "/review/history"]);
    for (const { url, text } of [...pages, ...answers, ...later]) {
      // The form's token and the fingerprints are random text.
      assert.doesNotMatch(text.replace(/ value="[^"]*"/g, ""), TRACE, url.href);
    }
    assert.doesNotMatch(server.output().replaceAll(user.at(""), ""), TRACE);
    assert.deepEqual(filesBelow(user.at("vault/Private")), before);
  });
}

test("a link that was made before its file was hidden is answered like one to a file that is gone", async (t) => {
  const paths = ["Private/Secret.zip", "Open/Gone.zip", "Open/Kept.zip"];
  const user = home(Object.fromEntries(paths.map((path) => [`vault/${path}`, Buffer.alloc(3_000_000)])));
  const start = (rule) => user.serve(t, ["vault", "--public-url", "https://notes.example", ...rule], ENV);
  const ask = (client, path) => client.callTool({ name: "vault_read_binary", arguments: { path } });
  const unhidden = await connect(t, (await start([])).url);
  const queries = [];
  for (const path of paths) {
    const { content } = await ask(unhidden, path);
    queries.push(new URL(content.find(({ type }) => type === "resource_link").uri).search);
  }
  fs.rmSync(user.at("vault/Open/Gone.zip"));

  for (const rule of RULES) {
    const { url } = await start(rule);
    for (const init of [{}, { method: "HEAD" }, { headers: { Range: "bytes=0-0", "If-Match": "*" } }]) {
      const [secret, gone, kept] = await Promise.all(
        queries.map(async (query) => {
          const response = await fetch(`${url}/download${query}`, init);
          return [response.status, await response.text(), [...response.headers].filter(([name]) => name !== "date")];
        }),
      );
      assert.deepEqual([secret, gone[0], kept[0] < 300], [gone, 404, true]);
    }
    const client = await connect(t, url);
    assert.deepEqual(await ask(client, "Private/Secret.zip"), await ask(client, "Private/Absent.zip"));
  }
});

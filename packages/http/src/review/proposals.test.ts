import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { home } from "../testing/command.ts";
import { move, openReview, propose, swap, trash, write } from "../testing/review.ts";

test("a proposal is decided file by file, a move with its link repairs, and an accepted file can be undone", async (t) => {
  const user = home({ "vault/A.md": "Sow in May.\n", "vault/M.md": "m", "vault/S.md": "[[M]]", "vault/p.png": "\0" });
  const review = await openReview(t, user);
  assert.match((await review.open("/")).words, /Nothing is waiting.*--mode propose/);
  assert.match((await review.open("/review/history")).words, /No changes yet/);
  const operations = [swap("A.md", "May", "June"), write("B.md", "b"), move("M.md", "N.md"), trash("p.png")];
  await propose(user, operations, { rationale: "It is cold." });

  let page = await (await review.open("/review")).follow("A.md and 4 other files It is cold.");
  assert.match(page.text, /Sow in <del>May<\/del>\..*Sow in <ins>June<\/ins>\./s);
  assert.match(
    page.words,
    /N\.md Moved here from M\.mdIts content stays the same.*p\.png DeletedIts content is binary/,
  );
  page = await page.press("Discard B.md");
  assert.match(page.words, /Discarded B\.md/);
  page = await page.press("Accept 2 files");
  assert.deepEqual(
    ["A.md", "B.md", "M.md", "N.md", "S.md"].map((name) => user.text(`vault/${name}`)),
    ["Sow in May.\n", null, null, "m", "[[N]]"],
  );
  page = await page.press("Accept the remaining 2 files");
  assert.match(page.words, /Accepted 2 files.*Nothing is waiting/);
  assert.deepEqual([user.text("vault/A.md"), user.text("vault/p.png")], ["Sow in June.\n", null]);
  assert.match((await page.follow("Show decided")).words, /Partly accepted/);

  await (await page.follow("See or undo")).press("Undo this change");
  assert.deepEqual([user.text("vault/A.md"), user.text("vault/p.png")], ["Sow in May.\n", "\0"]);
  page = await (await (await review.open("/review")).follow("A.md")).press("Discard the remaining 2 files");
  assert.match(page.words, /Discarded 2 files.*Nothing is waiting/);
  assert.doesNotMatch(review.output(), /A\.md|Sow/);
});

test("nothing is accepted but what was shown, and a note that has drifted says what to do", async (t) => {
  const user = home({ "vault/A.md": "a\n", "vault/B.md": "b\n" });
  const id = await propose(user, [swap("A.md", "a", "x"), swap("B.md", "b", "y")]);
  const review = await openReview(t, user);
  const shown = await review.open(`/review/proposals/${id}`);
  fs.writeFileSync(user.at("vault/A.md"), "mine\n");
  const drifted = await shown.press("Accept all");
  assert.match(drifted.words, /Nothing was done.*"A\.md" has changed.*Drifted.*ask the assistant to propose it again/);
  assert.deepEqual(drifted.buttons, [
    "Accept the other file",
    "Discard all",
    "Discard A.md",
    "Accept B.md",
    "Discard B.md",
  ]);

  const folder = user.at(`oc-vault-proposals/${id}`);
  const manifest = JSON.parse(fs.readFileSync(`${folder}/manifest.json`, "utf8"));
  manifest.files[1].version = `sha256:${createHash("sha256").update("swapped\n").digest("hex")}`;
  fs.writeFileSync(`${folder}/manifest.json`, JSON.stringify(manifest));
  fs.writeFileSync(`${folder}/preview/B.md`, "swapped\n");
  const altered = await drifted.press("Accept B.md");
  assert.match(altered.words, /Nothing was done.*Added:swapped/);
  assert.deepEqual([user.text("vault/A.md"), user.text("vault/B.md")], ["mine\n", "b\n"]);
  await altered.press("Accept the other file");
  assert.match((await altered.press("Discard B.md")).words, /Nothing was done/);
  assert.deepEqual([user.text("vault/A.md"), user.text("vault/B.md")], ["mine\n", "swapped\n"]);
});

test("markup in a note, a path, a reason and a vault's name stays text, and invisible characters are named", async (t) => {
  const user = home({ "vault/": "" });
  const markup = `"'><img src=x onerror=alert(1)>`;
  const path = process.platform === "win32" ? "a\u202e.md" : `${markup}\u202e.md`;
  await propose(user, [write(path, `${markup}\u200b`)], { source: markup, rationale: `${markup}\u2066` });
  const review = await openReview(t, user, ["--vault", "<img>=vault"]);
  const list = await review.open("/review");
  const proposal = await list.follow(path.slice(0, 1));
  assert.ok(proposal.words.includes(`${markup}U+200B`) && proposal.words.includes("U+202E.md"));
  const accepted = await proposal.press(proposal.buttons[0]);
  const others = [
    await accepted.follow("See or undo"),
    await review.open(`/review/history?path=${encodeURIComponent(path)}`),
  ];
  for (const { text, status } of [list, proposal, accepted, ...others]) {
    assert.equal(status, 200);
    assert.doesNotMatch(text, /<img|[\u202e\u200b\u2066]/);
  }
});

test("a huge proposal comes in bounded pages that say so, and its end can be reached", async (t) => {
  const user = home({ "vault/": "" });
  const notes = Array.from({ length: 30 }, (_, number) => write(`n${10 + number}.md`, `note ${number}`));
  const id = await propose(user, [write("Big.md", `${"word ".repeat(400_000)}the end`), ...notes]);
  const review = await openReview(t, user);
  const page = await review.open(`/review/proposals/${id}`);
  assert.ok(page.text.length < 100_000);
  assert.match(page.words, /longer than this page.*has 51 parts\. This is part 1.*1 to 25 of 31/);
  assert.match((await page.follow("Next part")).words, /This is part 2/);
  assert.match((await review.open(`/review/proposals/${id}?file=0&part=50`)).words, /the end/);
  const second = await review.open(`/review/proposals/${id}?offset=25`);
  assert.match((await second.press("Accept n39.md")).words, /Accepted n39\.md.*26 to 31 of 31/);
  for (const query of ["offset=999", "file=999", "file=0&part=999", "offset=-1&file=x"]) {
    assert.equal((await review.open(`/review/proposals/${id}?${query}`)).status, 200, query);
  }
});

test("a hidden folder leaves no trace, and a locked one cannot be changed", async (t) => {
  const user = home({ "vault/Private/P.md": "p", "vault/Kept/K.md": "k", "vault/A.md": "a" });
  const before = await openReview(t, user);
  const accept = async (operations, label) =>
    (await (await before.open(`/review/proposals/${await propose(user, operations)}`)).press(label)).follow(
      "See or undo",
    );
  const secret = await accept([swap("Private/P.md", "p", "secret")], "Accept Private/P.md");
  const mixed = await accept([write("Private/Q.md", "secret"), swap("Kept/K.md", "k", "k2")], "Accept all");
  const hidden = await propose(user, [write("B.md", "b"), write("Private/R.md", "secret")]);
  const hiddenForm = await before.open(`/review/proposals/${hidden}`);
  assert.match(hiddenForm.words, /Private/);
  const locked = await propose(user, [swap("A.md", "a", "a2"), write("Kept/L.md", "l")]);

  const review = await openReview(t, user, ["vault", "--hide", "Private", "--lock", "Kept"]);
  const paths = ["/review?all=1", "/review/history", mixed.url.pathname, secret.url.pathname, hiddenForm.url.pathname];
  const pages = await Promise.all(paths.map(review.open));
  assert.deepEqual(
    pages.map(({ status }) => status),
    [200, 200, 200, 404, 404],
  );
  for (const { text } of pages) assert.doesNotMatch(text, /Private|secret/);
  assert.doesNotMatch(pages[1].words, /other path/);
  const historyOf = async (path) => (await review.open(`/review/history?path=${path}`)).words.replace(path, "");
  assert.equal(await historyOf("Private"), await historyOf("Absent"));

  assert.match(pages[2].words, /cannot be undone here.*Kept\/K\.md/);
  assert.deepEqual([pages[2].buttons, (await review.open(`${mixed.url.pathname}?overwrite=1`)).buttons], [[], []]);
  const page = await review.open(`/review/proposals/${locked}`);
  assert.ok(page.words.includes("locked") && !page.buttons.includes("Accept Kept/L.md"));
  assert.match((await page.press("Accept A.md", { fields: { group: "1" } })).words, /Nothing was done/);
  await page.press("Accept the other file");
  assert.deepEqual([user.text("vault/A.md"), user.text("vault/Kept/L.md")], ["a2", null]);
});

test("--show and --writable hold on the page too", async (t) => {
  const user = home({ "vault/In/A.md": "a", "vault/Read/B.md": "b", "vault/Private/": "" });
  await propose(user, [write("Private/P.md", "p")]);
  await propose(user, [swap("In/A.md", "a", "a2"), swap("Read/B.md", "b", "b2")]);
  const review = await openReview(t, user, ["vault", "--show", "In", "--show", "Read", "--writable", "In"]);
  const list = await review.open("/review");
  assert.doesNotMatch(list.text, /Private/);
  await (await list.follow("In/A.md")).press("Accept the other file");
  assert.deepEqual([user.text("vault/In/A.md"), user.text("vault/Read/B.md")], ["a2", "b"]);
});

test("each of several vaults has its own proposals and history", async (t) => {
  const user = home({ "home/A.md": "a", "work/A.md": "a" });
  const id = await propose(user, [swap("A.md", "a", "b")], { vault: "work" });
  const review = await openReview(t, user, ["home", "--vault", "R&D=work"]);
  const first = await review.open("/review");
  assert.match(first.words, /R&D · 1.*Nothing is waiting/);
  for (const path of [`/review/proposals/${id}`, "/review?vault=none", "/review/history/none", "/review/none"]) {
    assert.equal((await review.open(path)).status, 404, path);
  }
  const accepted = await (await (await first.follow("R&D")).follow("A.md")).press("Accept A.md");
  assert.deepEqual([user.text("home/A.md"), user.text("work/A.md")], ["a", "b"]);
  assert.match((await review.open("/review/history")).words, /No changes yet/);
  await (await accepted.follow("See or undo")).press("Undo this change");
  assert.equal(user.text("work/A.md"), "a");
});

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { home } from "../testing/command.ts";

const VAULT = ["--vault", "v"];
const write = (path, content) => ({ tool: "vault_write", arguments: { path, content } });
const propose = (user, operations, rest = {}, flags = VAULT) =>
  user.call("propose_batch", { operations, source: "A meeting", ...rest }, [...flags, "--mode", "propose"]).id;

test("a person lists, shows, applies, undoes and discards, with no git", () => {
  const user = home({ "v/A.md": "a\n", "v/S.md": "[[A]]\r\n" });
  const run = (...args) => user.succeed([...args, ...VAULT], { PATH: "" });
  assert.match(run("proposals", "list"), /holds no proposal/);
  const move = { tool: "vault_move", arguments: { path: "A.md", destination: "B.md" } };
  const id = propose(user, [move, write("C.md", "c\n"), write("D.md", "d\n")]);
  assert.match(
    run("proposals", "show", id),
    /\[pending\] move A.md -> B.md \(1 of 2 .*\n\n\[pending\] edit S.md .*\n@@.*\n-\[\[A]]\n\+\[\[B]]\n/,
  );
  const applied = run("proposals", "apply", id, "--path", "S.md", "--path", "C.md");
  assert.match(applied, /^move A.md -> B.md\ncreate C.md\nedit S.md\nFiles changed: 3. Not yet decided: 1./);
  assert.match(run("proposals", "list"), /proposed \(1 pending, 3 applied\) +A.md and 3 more +A meeting/);
  run("proposals", "discard", id, "--path", "D.md");
  assert.match(run("proposals", "list", "--open"), /holds no open proposal/);
  user.fails(1, /discarded.*"D.md"/, ["proposals", "apply", id, "--path", "D.md", ...VAULT]);
  run(.../vault-mcp (history .*)/.exec(applied)[1].split(" "));
  assert.deepEqual(
    ["A.md", "S.md", "C.md", "D.md"].map((name) => user.text(`v/${name}`)),
    ["a\n", "[[A]]\r\n", null, null],
  );
});

test("apply exits 1 and changes nothing on drift, a locked note, or an unknown id or path", () => {
  const user = home({ "v/": "" });
  const id = propose(user, [write("A.md", "a"), write("B.md", "b"), write("C.md", "c")]);
  const apply = ["proposals", "apply", id, ...VAULT];
  user.fails(1, /"A.md" is locked/, [...apply, "--writable", "B.md"]);
  user.fails(1, /no proposal/, [...apply, "--show", "B.md"]);
  user.fails(1, /does not change "X.md"/, [...apply, "--path", "X.md"]);
  for (const name of ["A.md", "C.md"]) fs.writeFileSync(user.at(`v/${name}`), "mine");
  user.fails(1, /"A.md".*"C.md"/, apply);
  assert.equal(user.text("v/B.md"), null);
});

test("a proposal that names a hidden file or folder is as if it had never been staged", () => {
  const user = home({ "v/Open/A.md": "a\n", "v/Private/P.md": "[[A]]", "v/Private/Empty/": "" });
  const step = (tool, args) => ({ tool, arguments: args });
  const hidden = [
    [write("Open/B.md", "b"), write("Private/Q.md", "q")],
    [step("vault_move", { path: "Open/A.md", destination: "Open/C.md" })],
    [write("Open/D.md", "d"), step("vault_delete", { path: "Private/Empty" })],
  ].map((operations) => propose(user, operations));
  const open = propose(user, [write("Open/E.md", "e")]);
  const absent = "20200101-000000-000000";
  for (const rule of ["--hide=Private", "--show=Open"]) {
    const flags = [...VAULT, rule];
    const listed = user.succeed(["proposals", "list", "--limit", "1", ...flags]);
    assert.match(listed, new RegExp(`^${open} .*\n\nTo look`));
    const answer = (verb, id) => {
      const { status, stdout, stderr } = user.run(["proposals", verb, id, ...flags]);
      return [status, stdout, stderr.replace(id, "ID")];
    };
    for (const [at, verb] of ["apply", "discard", "show"].entries()) {
      assert.deepEqual(answer(verb, hidden[at]), answer(verb, absent));
    }
    const { code } = user.call("read_proposal", { id: hidden[2] }, [...flags, "--mode", "propose"]).error;
    assert.equal(code, "proposal.not_found");
  }
});

test("no text of a proposal can drive the terminal, or pass for a line of the command's own", () => {
  const user = home({ "v/": "" });
  const hostile = "\x1b]0;title\x07\x9b2J\u202e\rover\n[applied] edit X.md";
  const id = propose(user, [write("\u202eA.md", hostile)], { source: hostile, rationale: hostile });
  for (const args of [["list"], ["show", id], ["apply", id]]) {
    const { stdout, stderr, status } = user.run(["proposals", ...args, ...VAULT]);
    assert.equal(status, 0, stderr);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", "¶"), /[\p{Cc}\u202e]|¶\[applied\]/u);
  }
});

test("among several vaults a proposal is found by its id, and its summary gives a command that works", () => {
  const user = home({ "v/": "", "w/": "" });
  const both = [...VAULT, "--vault", "w", "--proposals", "staged"];
  const [first, second] = ["A.md", "B.md"].map((path) => propose(user, [write(path, "x")], { vault: "w" }, both));
  assert.match(user.succeed(["proposals", "list", ...both]), /^w\n/);
  assert.match(user.succeed(["proposals", "apply", first, ...both]), /--name "w"/);
  const command = /^vault-mcp (proposals apply .*)$/m.exec(user.text(`staged/${second}/proposal.md`))[1];
  user.succeed(command.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^["']|["']$/g, "")));
  assert.deepEqual([user.text("w/A.md"), user.text("w/B.md"), user.text("v/A.md")], ["x", "x", null]);
});

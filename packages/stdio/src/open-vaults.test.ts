import assert from "node:assert/strict";
import { test } from "node:test";
import { home } from "./testing/command.ts";

const NESTED = {
  "Notes/.obsidian/": "",
  "Notes/Open.md": "open",
  "Notes/Inner/.obsidian/": "",
  "Notes/Inner/A.md": "a",
  "Notes/Inner/Secret/S.md": "[[Nowhere]]",
};
const WAYS = {
  "a discovered folder that is itself a vault": ["--discover", "Notes"],
  "another vault": ["--vault", "Notes/Inner", "--vault", "Notes"],
};

for (const [holder, vaults] of Object.entries(WAYS)) {
  test(`every command keeps the hidden and locked paths of ${holder}`, () => {
    const user = home(NESTED);
    const append = (path, flags = []) =>
      user.call("vault_append", { path, content: "more" }, [...vaults, "--if-match", "overwrite", ...flags]);
    const [open, secret] = [append("A.md"), append("Secret/S.md")];
    const [lock, hide] = [
      ["--lock", "Inner"],
      ["--hide", "Inner/Secret"],
    ];
    assert.equal(append("A.md", lock).error.code, "vault_path.locked");
    assert.equal(append("Secret/S.md", hide).error.code, "vault_path.protected");
    user.fails(1, /locked/, ["history", "restore", open.changeId, ...vaults, ...lock]);
    assert.match(user.text("Notes/Inner/A.md"), /more/);
    const listed = user.succeed(["history", "list", ...vaults, ...hide]);
    assert.deepEqual([listed.includes(open.changeId), listed.includes(secret.changeId)], [true, false]);
    assert.match(user.succeed(["index", ...vaults, ...hide]), /Indexed 1 note of Inner/);
  });
}

test("no command opens a vault that lies in a hidden folder of another", () => {
  const user = home(NESTED);
  const flags = ["--vault", "Notes", "--vault", "Notes/Inner", "--hide", "Inner"];
  user.fails(2, /"Inner" lies in a hidden folder/, ["history", "list", "--name", "Inner", ...flags]);
  assert.doesNotMatch(user.succeed(["index", ...flags]), /of Inner/);
  assert.doesNotMatch(user.succeed(["doctor", ...flags]), /(Vault|of) Inner/);
});

for (const [holder, vaults] of Object.entries(WAYS)) {
  test(`--show and --writable start at the root of ${holder}`, () => {
    const user = home({ ...NESTED, "Notes/Aside/.obsidian/": "" });
    const list = (...flags) => user.call("vault_list", {}, [...vaults, ...flags]).files;
    assert.deepEqual([list("--show", "Inner"), list("--show", "inner/A.md")], [["A.md", "Secret/"], ["A.md"]]);
    const write = (path) =>
      user.call("vault_write", { path, content: "" }, [...vaults, "--show", "Inner", "--writable", "Inner/Secret"]);
    assert.deepEqual([write("N.md").error.code, write("Secret/N.md").message], ["vault_path.locked", "OK"]);
  });
}

test("an allowed path that is misspelt or overruled allows nothing, and gets a warning", () => {
  const user = home({ "v/Work/A.md": "", "v/Old/": "", "w/B.md": "" });
  const flags = [
    "--vault",
    "v",
    "--vault",
    "w",
    "--show",
    "Wrok",
    "--show",
    "Old",
    "--hide",
    "Old",
    "--writable",
    "Work",
  ];
  assert.deepEqual(user.call("vault_list", {}, flags).files, []);
  for (const command of [[], ["doctor"], ["config", "--client", "cursor"]]) {
    const { stderr } = user.run([...command, ...flags]);
    for (const warning of [
      /No vault holds "Wrok"/,
      /w holds no path of --show/,
      /"Old" has no effect/,
      /"Work" has no effect/,
    ]) {
      assert.match(stderr.replaceAll("\\", ""), warning);
    }
  }
  assert.match(user.succeed(["doctor", ...flags]), /shown +only Wrok, Old\n +writable +only Work\n/);
  const { args } = Object.values(JSON.parse(user.succeed(["config", "--client", "cursor", ...flags])).mcpServers)[0];
  assert.deepEqual(args.slice(-6), ["--show", "Wrok", "--show", "Old", "--writable", "Work"]);
  for (const path of ["", "/Work", "../v"])
    assert.equal(user.run(["call", "vault_list", "--vault", "v", "--show", path]).status, 2);
});

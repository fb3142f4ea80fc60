import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { lacks } from "../../core/src/testing/lacks.ts";
import { home, MAIN } from "./testing/command.ts";

const CONFIG = ".obsidian-mcp/config.json";

test("--help and --version print to stdout", () => {
  assert.match(home().succeed(["--version"]), /^\d+\.\d+\.\d+\n$/);
  assert.match(home().succeed(["--help"]), /--max-chars[\s\S]*doctor[\s\S]*OBSIDIAN_VAULTS/);
  assert.match(home().succeed(["help"]), /core, standard, all, none, notes/);
  assert.match(home().succeed(["history", "restore", "--help"]), /--overwrite/);
});

test("a wrong number of arguments gets the usage, and a path that protects nothing a warning", () => {
  const user = home({ "v/A/": "", "v/B/": "" });
  const { status, stderr } = user.run(["call", "vault_list", "{}", "v"]);
  assert.equal(status, 2);
  assert.match(stderr, /Usage: vault-mcp call .*<tool> \[json\]\n.*--vault/);
  assert.deepEqual(user.run(["v", "--hide", "A,B", "--lock", "A"]).stderr.match(/warn No vault holds "[^"]*"/g), [
    'warn No vault holds "A,B"',
  ]);
});

test("call prints one result in the chosen form, and exits 1 on an error", () => {
  const user = home({ "v/A.md": 'one\n"two"\n' });
  const env = { OBSIDIAN_VAULT_ROOT: "v" };
  for (const form of ["both", "structured", "json"])
    assert.equal(user.succeed(["call", "vault_list", "--output", form], env), '{"files":["A.md"]}\n');
  assert.match(
    user.run(["call", "vault_read", "-", "--output", "markdown"], env, '\uFEFF{"path":"A.md"}\r\n').stdout,
    /^"two"$/m,
  );
  for (const [args, code] of [
    [["vault_read", '{"path":"B.md"}'], "vault_read.not_found"],
    [["vault_read", "{path}"], "input.invalid"],
    [["read"], "input.unknown_tool"],
  ]) {
    const { status, stdout, stderr } = user.run(["call", ...args], env);
    assert.deepEqual([status, JSON.parse(stdout).error.code, stderr], [1, code, ""]);
  }
  user.fails(1, /No vault is configured/, ["call", "vault_list"]);
});

test("doctor reports the settings, the abilities and the audit, without colour or progress in a pipe", () => {
  const user = home({ "v/A.md": "[[Nowhere]]" });
  const { status, stdout, stderr } = user.run(["doctor", "v", "--mode", "read-only", "--freshness", "sweep"]);
  assert.deepEqual([status, stderr, stdout.includes("\x1b")], [0, "", false]);
  for (const row of [
    /mode +read-only/,
    /watching +no/,
    /previews +yes/,
    /fast parser +yes/,
    /PDFs +off/,
    /git +no/,
    /broken_links +1/,
  ])
    assert.match(stdout, row);
  assert.equal(user.run(["doctor"]).status, 1);
});

test("config prints an entry that starts the same server from anywhere", () => {
  const user = home({ 'My "Notes"/A.md': "", 'My "Notes"/Private/B.md': "" });
  const entry = (client) =>
    user.succeed(["config", 'My "Notes"', "--client", client, "--hide", "Private"], { OBSIDIAN_MCP_MODE: "read-only" });
  const launch = {
    command: process.execPath,
    args: [MAIN, user.at('My "Notes"'), "--mode", "read-only", "--hide", "Private"],
  };
  for (const client of ["claude-desktop", "claude-code", "cursor"])
    assert.deepEqual(JSON.parse(entry(client)), { mcpServers: { vault: launch } });
  assert.deepEqual(JSON.parse(entry("vscode")), { servers: { vault: { type: "stdio", ...launch } } });
  const [, command, args] = /^\[mcp_servers\.vault\]\ncommand = (.*)\nargs = (.*)\n$/.exec(entry("codex"));
  assert.deepEqual({ command: JSON.parse(command), args: JSON.parse(args) }, launch);
  home().succeed(launch.args.slice(1));
  user.fails(2, /claude-desktop, claude-code/, ["config", 'My "Notes"']);
});

test("--no-scripts leaves Templater's commands, and config and doctor pass it on", () => {
  const user = home({ "v/.obsidian/community-plugins.json": '["templater-obsidian"]', "v/T.md": "<% 6 * 7 %>" });
  const render = (...flags) => user.succeed(["call", "template_render", '{"template":"T"}', "--vault", "v", ...flags]);
  assert.deepEqual(JSON.parse(render()), { template: "T.md", content: "42" });
  assert.equal(JSON.parse(render("--no-scripts")).content, "<% 6 * 7 %>");
  assert.match(user.succeed(["config", "v", "--client", "cursor", "--no-scripts"]), /"--no-scripts"/);
  assert.match(user.succeed(["doctor", "v", "--no-scripts"]), /scripts +off/);
});

test("vaults adds, chooses and removes", () => {
  const user = home({ "a/a.md": "", "b/b.md": "" });
  user.succeed(["vaults", "add", "a"]);
  user.succeed(["vaults", "add", "__proto__", "b"]);
  user.succeed(["vaults", "default", "__proto__"]);
  assert.deepEqual(user.call("vault_list", {}).files, ["b.md"]);
  assert.match(user.succeed(["vaults", "list"]), /^a +\S+\/a\n__proto__ +\S+\/b +\(default\)\n$/);
  user.fails(1, /already names/, ["vaults", "add", "a", "b"]);
  user.fails(1, /no folder/, ["vaults", "add", "c", "absent"]);
  user.fails(1, /lists: a, __proto__/, ["vaults", "remove", "c"]);
  user.succeed(["vaults", "remove", "__proto__"]);
  assert.deepEqual(JSON.parse(user.text(CONFIG)), { vaults: { a: user.at("a") }, defaultVault: "a" });
});

test("an edit keeps the rest of a config file as it was saved, and its symlink and mode", {
  skip: lacks.symlinks || lacks.modes,
}, () => {
  const saved =
    '{\r\n\t// mine\r\n\t"id": 12345678901234567890,\r\n\t"vaults": {\r\n\t\t"A": "../a",\r\n\t\t"B": "~/b",\r\n\t},\r\n\t"defaultVault": "A"\r\n}\r\n';
  const user = home({ "a/a.md": "", "b/": "", "dotfiles/config.json": `\uFEFF${saved}`, ".obsidian-mcp/": "" });
  fs.symlinkSync(user.at("dotfiles/config.json"), user.at(CONFIG));
  fs.chmodSync(user.at(CONFIG), 0o600);
  assert.deepEqual(user.call("vault_list", {}).files, ["a.md"]);
  user.succeed(["vaults", "default", "B"]);
  assert.equal(user.text("dotfiles/config.json"), saved.replace('"A"\r', '"B"\r'));
  assert.equal(fs.statSync(user.at(CONFIG)).mode & 0o777, 0o600);
});

test("a list can be started in a file of comments, and emptied despite trailing commas", () => {
  const blank = home({ "a/a.md": "", [CONFIG]: "// none yet\n" });
  blank.succeed(["vaults", "add", "a"]);
  assert.deepEqual([blank.call("vault_list", {}).files, blank.text(CONFIG).includes("// none yet")], [["a.md"], true]);
  const last = home({ [CONFIG]: '{\n  "vaults": {\n    "a": "~/a",\n  },\n  "defaultVault": "a",\n}\n' });
  last.succeed(["vaults", "remove", "a"]);
  assert.match(last.succeed(["vaults", "list"]), /lists no vault/);
});

test("config keeps a vault's name, whatever it holds", () => {
  const user = home({ "a/": "", [CONFIG]: '{"vaults": {"Work/x=1": "~/a"}}' });
  const { args } = JSON.parse(user.succeed(["config", "--client", "cursor"])).mcpServers.vault;
  assert.equal(home().call("vault_info", {}, args.slice(1)).vault, "Work/x=1");
});

test("a config file that cannot be understood is named, and never overwritten", () => {
  for (const [saved, message] of [
    ['{\n"vaults": {"A" "a"}}', /config\.json is not valid JSON.*line 2/],
    ['{"vaults": ["a"]}', /config\.json must have the form/],
    [Buffer.from("\uFEFF{}", "utf16le"), /config\.json cannot be read as UTF-8/],
  ]) {
    const user = home({ "a/": "", [CONFIG]: saved });
    user.fails(1, message, ["vaults", "add", "a"]);
    assert.deepEqual(fs.readFileSync(user.at(CONFIG)), Buffer.from(saved));
    user.succeed(["a"]);
  }
});

test("history lists, restores and prunes", () => {
  const user = home({ "v/A.md": "old\n" });
  const env = { OBSIDIAN_VAULT_ROOT: "v" };
  const { changeId } = user.call(
    "vault_replace_text",
    { path: "A.md", replacements: [{ find: "old", replace: "new" }] },
    [],
    env,
  );
  assert.match(user.succeed(["history", "list", "v"]), new RegExp(`^${changeId} .* vault_replace_text +A.md\n$`));
  assert.match(user.succeed(["history", "list", "--id", changeId], env), /^-old\n\+new$/m);
  assert.match(user.succeed(["history", "restore", changeId, "--dry-run"], env), /^-new\n\+old$/m);
  fs.writeFileSync(user.at("v/A.md"), "edited\n");
  user.fails(1, /overwrite/, ["history", "restore", changeId], env);
  user.succeed(["history", "restore", changeId, "--overwrite"], env);
  assert.equal(user.text("v/A.md"), "old\n");
  assert.match(user.succeed(["history", "prune"], env), /removed: 0/);
  assert.match(user.succeed(["history", "prune", "--days", "0"], env), /removed: 2/);
  assert.equal(user.succeed(["history", "list"], env), "No change is recorded.\n");
});

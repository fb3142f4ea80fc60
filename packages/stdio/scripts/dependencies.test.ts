import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

const REPOSITORY = new URL("../../../", import.meta.url);
const read = (file) => fs.readFileSync(new URL(file, REPOSITORY), "utf8");
const PACKAGES = fs.readdirSync(new URL("packages", REPOSITORY)).filter((name) => !name.includes("."));

/** stdio is a bundle, so what its source imports is among its development dependencies. */
const STDIO_SOURCE = fs
  .readdirSync(new URL("packages/stdio/src", REPOSITORY), { recursive: true })
  .filter((file) => file.endsWith(".ts") && !/\.test\.ts$|^testing/.test(file))
  .map((file) => read(`packages/stdio/src/${file.replaceAll("\\", "/")}`))
  .join("\n");

function needsOf(folder) {
  const manifest = JSON.parse(read(`packages/${folder}/package.json`));
  const isBundled = (name) => folder === "stdio" && new RegExp(`(from |import\\()"${name}["/]`).test(STDIO_SOURCE);
  return [
    ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies }),
    ...Object.keys(manifest.devDependencies ?? {}).filter(isBundled),
  ];
}

const isOurs = (name) => name.startsWith("@vault/");

test("the page on dependencies names those of every package, and no others", () => {
  const rows = read("docs/internals/dependencies.md").matchAll(/^\| `(?!@vault\/)(.+?)` \| (.+?) \|/gm);
  const listed = [...rows].flatMap(([, name, folders]) => folders.split(", ").map((folder) => `${folder}: ${name}`));
  const needed = PACKAGES.flatMap((folder) =>
    needsOf(folder)
      .filter((name) => !isOurs(name))
      .map((name) => `${folder}: ${name}`),
  );
  assert.deepEqual(listed.sort(), needed.sort());
});

test("the stdio command shares only general libraries with the packages that serve HTTP", () => {
  const withIndirect = (folder) =>
    needsOf(folder).flatMap((name) => (isOurs(name) ? withIndirect(name.replace("@vault/", "")) : name));
  const ofStdio = new Set(withIndirect("stdio"));
  const shared = ["http", "link-provider"].flatMap(needsOf).filter((name) => ofStdio.has(name));
  assert.deepEqual(shared.sort(), ["commander", "diff", "jsonc-parser", "rotating-file-stream", "valibot"]);
});

import { appendFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { packedCMaps } from "../core/scripts/packed-cmaps.ts";
import { fewChunks } from "./scripts/few-chunks.ts";
import { leanSdk } from "./scripts/lean-sdk.ts";
import { withLicenceNotices } from "./scripts/licence-notices.ts";
import { packMcpb } from "./scripts/pack-mcpb.ts";
import { packedLanguages } from "./scripts/packed-languages.ts";
import { packedSandbox } from "./scripts/packed-sandbox.ts";

/** Importing a module of Node's own loads all that it could lazily offer, which takes 20 ms in all. Requiring it does not. */
const requireBuiltins: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "require-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "builtin" } : { path, external: true },
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

export const command: Options = {
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // Parsing the bundle is the largest part of start-up. `node --enable-source-maps` gives readable places in the log.
  minify: true,
  sourcemap: true,
  external: ["satteri", "sharp"],
  // Bundled CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    options.conditions = ["@vault/source"];
    options.mainFields = ["module", "main"];
    // The log needs only the places. With the sources, the maps would be twice the size of the code.
    options.sourcesContent = false;
  },
  removeNodeProtocol: false,
  esbuildPlugins: [leanSdk, fewChunks, requireBuiltins, packedCMaps],
};

/** pdf.js and its character maps would add 3 MB, which Node parses at each start. A thread for PDFs then ends at once. */
const withoutPdfs: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "without-pdfs",
  setup(build) {
    build.onLoad({ filter: /node.pdf.worker\.ts$/ }, () => ({ contents: "export const servePdfs = () => {};" }));
    build.onLoad({ filter: /carries-pdfjs\.ts$/ }, () => ({ contents: "export const CARRIES_PDFJS = false;" }));
  },
};

/** Runs with no node_modules, and then has the portable parser, no previews and no reader of PDFs. */
const singleFile: Options = {
  ...command,
  entry: { "vault-mcp": "src/main.ts" },
  outDir: "bundle",
  outExtension: () => ({ js: ".mjs" }),
  // The other build writes to this folder at the same time.
  clean: false,
  splitting: false,
  esbuildPlugins: [...(command.esbuildPlugins ?? []), packedLanguages, packedSandbox, withoutPdfs],
  sourcemap: false,
};

export default defineConfig([
  withLicenceNotices(command, (notices) => {
    writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices);
    packMcpb("dist", "bundle/vault-mcp.mcpb");
  }),
  // This file is copied alone, so it carries its notices itself.
  withLicenceNotices(singleFile, (notices) =>
    appendFileSync("bundle/vault-mcp.mjs", notices.replace(/^(?=.)/gm, "// ")),
  ),
]);

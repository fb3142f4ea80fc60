import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Puts the 1.2 MB of character maps from pdfjs-dist, which weighs 38 MB, into the module that reads them. */
export const packedCMaps: Plugin = {
  name: "packed-cmaps",
  setup(build) {
    build.onLoad({ filter: /node.pdf.cmaps\.ts$/ }, ({ path: module }) => {
      const folder = path.dirname(createRequire(module).resolve("pdfjs-dist/cmaps/LICENSE"));
      const names = readdirSync(folder).filter((name) => name.endsWith(".bcmap"));
      const contents = [
        `/*! The character maps in this file:\n${readFileSync(path.join(folder, "LICENSE"), "utf8")}*/`,
        ...names.map((name, at) => `import map${at} from "./${name}";`),
        `const MAPS = new Map([${names.map((name, at) => `["${name}", map${at}]`)}]);`,
        'export const readCMap = async (name) => (MAPS.has(name) ? Buffer.from(MAPS.get(name), "base64") : undefined);',
      ].join("\n");
      return { contents, resolveDir: folder };
    });
    build.onLoad({ filter: /\.bcmap$/ }, (file) => ({ contents: readFileSync(file.path), loader: "base64" }));
  },
};

import { defineConfig } from "tsup";
import { packedCMaps } from "./scripts/packed-cmaps.ts";

export default defineConfig({
  entry: ["src/index.ts", "src/node/index.ts", "src/node/workers/worker.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  esbuildPlugins: [packedCMaps],
  external: ["satteri", "sharp"],
});

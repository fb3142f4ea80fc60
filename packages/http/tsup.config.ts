import { defineConfig } from "tsup";

// `@vault/command` is not published, so it is bundled. Its libraries are dependencies of this package, and stay outside.
export default defineConfig({
  entry: ["src/index.ts", "src/main.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
});

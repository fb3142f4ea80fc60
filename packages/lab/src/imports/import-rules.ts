import { isBuiltin } from "node:module";
import { CORE_LAYERS, featureOf, isTest, layerOf, packageOf } from "./layout.ts";
import { resolveImport } from "./read-modules.ts";

/** The packages of this workspace that each one may import. */
const PACKAGE_IMPORTS: Readonly<Record<string, readonly string[]>> = {
  core: [],
  mcp: ["core"],
  command: ["mcp", "core"],
  stdio: ["command", "mcp", "core"],
  http: ["command", "link-provider", "mcp", "core"],
  "link-provider": ["core"],
  lab: ["core", "mcp", "link-provider", "http"],
  examples: ["core", "mcp", "link-provider", "http"],
};

/** Tells a test what this system cannot do. It imports nothing of any package. */
const SHARED_BY_TESTS = "packages/core/src/testing/lacks.ts";
const SDK_FOLDER = "packages/mcp/src/sdk/";

/** Why a file, given by its path in the repository, may not import this; undefined if it may. */
export function importFault(file: string, specifier: string): string | undefined {
  const owner = packageOf(file);
  const target = resolveImport(file, specifier);
  const workspacePackage = /^@vault\/([^/]+)/.exec(specifier)?.[1];
  if (isTest(file) && target === SHARED_BY_TESTS) return undefined;
  if (target && !workspacePackage && packageOf(target) !== owner)
    return "another package is imported through its entry points only";
  if (workspacePackage && workspacePackage !== owner && !PACKAGE_IMPORTS[owner]?.includes(workspacePackage)) {
    return `${owner} does not depend on ${workspacePackage}`;
  }
  if (isTest(file)) return undefined;
  if (target && isTest(target)) return "source does not import tests";
  if (specifier.startsWith("@modelcontextprotocol/") && owner === "mcp" && !file.startsWith(SDK_FOLDER)) {
    return `the SDK is imported in ${SDK_FOLDER} only`;
  }
  if (owner !== "core") return undefined;
  if (isBuiltin(specifier) && layerOf(file) !== "node") return "core is portable outside node/";
  if (!target) return undefined;
  if (heightOf(target) > heightOf(file)) return "imports in core point down only";
  const [user, used] = [featureOf(file), featureOf(target)];
  if (user && used && user !== used && !target.endsWith(`/${used}/index.ts`)) {
    return `another feature or plugin is used through its entry file, ${used}/index.ts`;
  }
  return undefined;
}

const heightOf = (file: string): number => CORE_LAYERS.indexOf(layerOf(file) ?? "");

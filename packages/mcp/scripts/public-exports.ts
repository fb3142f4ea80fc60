import { readdirSync, readFileSync } from "node:fs";

interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Record<string, Record<string, string>>;
}

/** The names that each published entry point exports, with `type` before those that exist only as types. */
export function readPublicExports(packages: URL): Record<string, string[]> {
  const entryPoints = readdirSync(packages, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: folder }) => {
      const file = new URL(`${folder}/package.json`, packages);
      const manifest: Manifest = JSON.parse(readFileSync(file, "utf8"));
      return Object.entries(manifest.private ? {} : (manifest.exports ?? {})).map(([subpath, targets]) => {
        const names = readExports(new URL(targets["@vault/source"] ?? "", file), false);
        return [manifest.name + subpath.slice(1), [...new Set(names)].sort()] as const;
      });
    });
  return Object.fromEntries(entryPoints);
}

/** Relies on the formatter, which starts each export on a line of its own. TypeScript 7 has no stable API to ask. */
function readExports(file: URL, onlyTypes: boolean): string[] {
  const source = readFileSync(file, "utf8");
  const spell = (name: string, isType: boolean) => (isType || onlyTypes ? `type ${name}` : name);
  const declared = [...source.matchAll(/^export (?:async )?(interface|type|class|function|const) (\w+)/gm)].map(
    ([, kind, name = ""]) => spell(name, kind === "interface" || kind === "type"),
  );
  const listed = [...source.matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, allTypes, list = ""]) =>
    [...list.matchAll(/(type )?(?:\w+ as )?(\w+)/g)].map(([, isType, name = ""]) =>
      spell(name, Boolean(allTypes ?? isType)),
    ),
  );
  const forwarded = [...source.matchAll(/^export (type )?\* from "(.+)"/gm)].flatMap(([, allTypes, target = ""]) =>
    readExports(new URL(target, file), onlyTypes || Boolean(allTypes)),
  );
  return [...declared, ...listed, ...forwarded];
}

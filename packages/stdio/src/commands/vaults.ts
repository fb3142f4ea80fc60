import { existsSync } from "node:fs";
import path from "node:path";
import {
  absolutePath,
  CONFIG_FILE,
  CommandError,
  type Config,
  checkFolder,
  editConfig,
  print,
  printable,
  readConfig,
  table,
  usageError,
} from "@vault/command";

export function listVaults(): void {
  const { vaults, defaultVault = [...vaults.keys()][0] } = readConfig();
  const rows = [...vaults].map(([name, directory]) => [
    name,
    directory,
    [name === defaultVault && "(default)", !existsSync(directory) && "(missing)"].filter(Boolean).join(" "),
  ]);
  print(rows.length > 0 ? table(rows) : `${CONFIG_FILE} lists no vault. Run: vault-mcp vaults add NAME DIR`);
}

/** With one argument, the vault is named after its folder. */
export function addVault(first: string, second: string | undefined): void {
  const directory = absolutePath(second ?? first);
  const name = second === undefined ? path.basename(directory) : first;
  if (!/^[^/=\p{Cc}]+$/u.test(name))
    throw usageError("A vault's name holds no / or =. Run: vault-mcp vaults add NAME DIR");
  checkFolder(directory, "the command line");
  const { vaults } = readConfig();
  const taken = vaults.get(name);
  if (taken !== undefined && taken !== directory) {
    throw new CommandError(`"${name}" already names ${taken}. Remove it first, or choose another name.`);
  }
  editConfig([[["vaults", name], directory], ...(vaults.size === 0 ? [[["defaultVault"], name] as const] : [])]);
  print(printable(`Added "${name}": ${directory}`));
}

export function removeVault(name: string): void {
  const { vaults, defaultVault } = configWith(name);
  const successor = [...vaults.keys()].find((other) => other !== name);
  editConfig([
    // Taking out an object's only key would leave its trailing comma behind, and the file unreadable.
    successor === undefined ? [["vaults"], {}] : [["vaults", name], undefined],
    ...(defaultVault === name ? [[["defaultVault"], successor] as const] : []),
  ]);
  print(printable(`Removed "${name}" from the list. Its folder is untouched.`));
}

export function setDefaultVault(name: string): void {
  configWith(name);
  editConfig([[["defaultVault"], name]]);
  print(printable(`"${name}" is the default vault.`));
}

function configWith(name: string): Config {
  const config = readConfig();
  if (config.vaults.has(name)) return config;
  throw new CommandError(
    `No vault is named "${name}". ${CONFIG_FILE} lists: ${[...config.vaults.keys()].join(", ") || "none"}.`,
  );
}

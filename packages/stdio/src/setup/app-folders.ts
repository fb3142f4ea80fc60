import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { absolutePath, folderVariable, localAppData } from "@vault/command";

/** The names that a desktop app has in each kind of package that redirects its settings. */
interface Packages {
  /** Matches its folder in Windows' `Packages`, for an MSIX or Store install. */
  readonly msix?: RegExp;
  readonly flatpak?: string;
  readonly snap?: string;
}

/** Where an Electron app of this name may keep its settings on this system. The usual place is first. */
export function appFolders(name: string, { msix, flatpak, snap }: Packages = {}): string[] {
  if (process.platform === "darwin") return [absolutePath(`~/Library/Application Support/${name}`)];
  if (process.platform === "win32") {
    const packages = path.join(localAppData(), "Packages");
    const installed = msix && existsSync(packages) ? readdirSync(packages).filter((folder) => msix.test(folder)) : [];
    return [
      path.join(folderVariable("APPDATA") ?? absolutePath("~/AppData/Roaming"), name),
      ...installed.map((folder) => path.join(packages, folder, "LocalCache", "Roaming", name)),
    ];
  }
  return [
    path.join(folderVariable("XDG_CONFIG_HOME") ?? absolutePath("~/.config"), name),
    ...(flatpak ? [absolutePath(`~/.var/app/${flatpak}/config/${name}`)] : []),
    ...(snap ? [absolutePath(`~/snap/${snap}/current/.config/${name}`)] : []),
  ];
}

export const liesInFlatpak = (file: string): boolean => file.startsWith(absolutePath("~/.var/app") + path.sep);

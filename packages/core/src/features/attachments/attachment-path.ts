import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import { folderOf, foldPath, joinPath, kindOf, stemOf, toNfc } from "../../path/names.ts";

const NAME_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/[/\\]/, "is a path. Give a file's name alone: the vault's settings choose the folder."],
  [/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u, "holds a control character. Remove it."],
  [/[<>:"|?*]/, 'holds one of < > : " | ? *, which Windows and Android cannot store. Remove it.'],
  [/[#^[\]]|%%/, "holds one of # ^ [ ] %%, which a link cannot hold. Remove it."],
  [/^\./, "starts with a dot, which would hide the file. Remove it."],
  [/^(?!.*\.[^.\s]+$)/, 'has no extension. Add the one of its format, as in "map.png".'],
];

/** The name as Obsidian stores it, which has composed accents and plain spaces. */
export function checkAttachmentName(given: string): string {
  const refuse = (fault: string) => new VaultError("vault_path.invalid", `The name ${fault}`, { argument: "name" });
  const name = toNfc(given.replace(/[\u00a0\u202f]/g, " ").trim());
  const fault = NAME_FAULTS.find(([pattern]) => pattern.test(name));
  if (fault) throw refuse(fault[1]);
  if (kindOf(name) !== "attachment") throw refuse(`is that of a ${kindOf(name)}, not an attachment. Write it as text.`);
  return name;
}

/** A free path where the vault keeps the attachments of a note. Without a note, `./` is the root. */
export async function freeAttachmentPath(draft: Draft, name: string, note: string): Promise<string> {
  const app = await draft.settings.file("app.json");
  const key = "attachmentFolderPath";
  const setting = app.text(key) ?? "";
  const isBesideNote = setting === "." || setting.startsWith("./");
  const folder = await asOnDisk(draft, app.checkPath(key, isBesideNote ? `${folderOf(note)}/${setting}` : setting));
  if (folder !== "") draft.policy.checkChange(folder);

  const taken = new Set((await entriesOf(draft, folder)).map((entry) => foldPath(entry.name)));
  const stem = stemOf(name);
  for (let number = 0; ; number++) {
    const numbered = number === 0 ? name : `${stem} ${number}${name.slice(stem.length)}`;
    const path = joinPath(folder, numbered);
    if (!taken.has(foldPath(numbered)) && !(await isTakenUnlisted(draft, path))) return path;
  }
}

async function entriesOf(draft: Draft, folder: string) {
  const { path, stat } = await draft.files.locate(folder);
  return stat?.isFolder ? draft.files.list(path) : [];
}

/** A folder that differs only in case from the setting is the one meant, on any disk. */
async function asOnDisk(draft: Draft, wanted: string): Promise<string> {
  let folder = "";
  for (const name of wanted === "" ? [] : wanted.split("/")) {
    const { path, stat } = await draft.files.locate(joinPath(folder, name));
    const entries = stat ? [] : await entriesOf(draft, folder);
    const twin = entries.find((entry) => foldPath(entry.name) === foldPath(name));
    folder = twin ? joinPath(folder, twin.name) : path;
  }
  return folder;
}

/** A listing leaves out symlinks, and a disk may take two names for one that folding keeps apart. */
async function isTakenUnlisted(draft: Draft, path: string): Promise<boolean> {
  try {
    return (await draft.files.locate(path)).stat !== undefined;
  } catch (error) {
    if (expectVaultError(error).code === "vault_path.symlink") return true;
    throw error;
  }
}

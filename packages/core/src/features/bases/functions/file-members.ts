import { extensionOf, folderOf, isWithin, nameOf, stemOf, toNfc } from "../../../path/names.ts";
import { toLink } from "../values/conversions.ts";
import { DateValue } from "../values/date-value.ts";
import { equals, isWithinTag } from "../values/equality.ts";
import { MarkedText } from "../values/marked-text.ts";
import { type FileValue, type LinkValue, ListValue } from "../values/value.ts";
import { type Members, method, variadic } from "./define.ts";
import { ANY, optional, TARGET, TEXT } from "./parameters.ts";

export const fileMembers: Members<FileValue> = {
  fields: {
    name: ({ path, entry }) => (entry.kind === "note" ? stemOf(path) : nameOf(path)),
    basename: ({ path }) => stemOf(path),
    fullname: ({ path }) => nameOf(path),
    path: ({ path }) => path,
    folder: ({ path }) => folderOf(path) || "/",
    ext: ({ path }) => extensionOf(path),
    size: ({ entry }) => entry.stat.size,
    ctime: ({ entry }) => new DateValue(entry.stat.created, true),
    mtime: ({ entry }) => new DateValue(entry.stat.modified, true),
    tags: ({ tags }) => ListValue.from(tags, (tag) => new MarkedText("tag", `#${tag}`)),
    links: ({ links }) => links,
    embeds: ({ embeds }) => embeds,
    backlinks: ({ backlinks }) => backlinks,
    properties: ({ properties }) => properties,
    file: (file) => file,
  },
  methods: {
    asLink: method([optional(ANY)], (file, [label]) => toLink(file, file, label)),
    hasLink: method([TARGET], (file, [target], { row }) => hasLink(file, target, row.file)),
    hasTag: variadic(TEXT, ({ tags }, wanted) => wanted.some((parent) => tags.some((tag) => isWithinTag(tag, parent)))),
    hasProperty: method([TEXT], ({ properties }, [name]) => properties.findKey(name) !== undefined),
    inFolder: method([TEXT], ({ path }, [folder]) => isWithin(toNfc(folderOf(path)), normalizeFolder(folder))),
  },
};

/** A path is read as a link written in that file. */
export function hasLink(file: FileValue, target: string | LinkValue | FileValue, rowFile: FileValue): boolean {
  const wanted = toLink(target, file);
  // Every row tends to ask about one target, whose sources are then found once.
  if (file === rowFile && wanted.file) return wanted.file.sources.has(file);
  return file.links.items.some((link) => equals(link, wanted));
}

const normalizeFolder = (folder: string): string => toNfc(folder.split("/").filter(Boolean).join("/"));

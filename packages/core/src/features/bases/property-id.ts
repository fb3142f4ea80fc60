export interface PropertyId {
  readonly owner: "note" | "file" | "formula";
  readonly name: string;
}

/** An id is no expression: all that follows its prefix is the name. `property.` is an obsolete `note.`. */
export function parsePropertyId(id: string): PropertyId {
  const [prefix = "", owner] = /^(note|file|formula|property)\./.exec(id) ?? [];
  return { owner: owner === "file" || owner === "formula" ? owner : "note", name: id.slice(prefix.length) };
}

/** The same for every spelling of one property. */
export function canonicalId(id: string): string {
  const { owner, name } = parsePropertyId(id);
  return `${owner}.${owner === "note" ? name.toLowerCase() : name}`;
}

/** The heading of a column that has no display name. */
export function defaultName(id: string): string {
  const { owner, name } = parsePropertyId(id);
  return owner === "file" ? `file ${name}` : name;
}

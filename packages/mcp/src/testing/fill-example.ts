/** Makes the change or proposal that a placeholder in an example stands for, and returns its id. */
const MAKERS = {
  "<id>": async ({ raw }) =>
    /\d{8}-\d{6}-\w{6}/.exec(
      JSON.stringify(await raw("propose_new_note", { path: "Scratch.md", source: "A test" })),
    )[0],
  "<changeId>": async ({ vault }) =>
    (await vault.apply({ type: "write", path: "Scratch.md", content: "x\n" })).changeId,
};

/** An example's arguments, with real values in place of its placeholders. */
export async function fillExample(example, served) {
  const made = {};
  for (const [placeholder, make] of Object.entries(MAKERS)) {
    if (JSON.stringify(example).includes(`"${placeholder}"`)) made[placeholder] = await make(served);
  }
  return JSON.parse(JSON.stringify(example), function fill(_key, value) {
    if (value === "<version>") return served.version(this.path);
    return typeof value === "string" && Object.hasOwn(made, value) ? made[value] : value;
  });
}

import assert from "node:assert/strict";
import { openVault } from "@vault/core/node";
import { scratchFolder } from "../../copy-vault.ts";
import { writeFiles } from "../../write-files.ts";
import { type Target, unlessRefused, words } from "../target.ts";

const PATH = "D.excalidraw.md";
const DATA = "N4KAkARALgngDgUwgLgAQQQD";
const SCENE = '{"elements":[{"type":"text","text":"Pump","link":"[[N]]"}]}';

const folder = writeFiles(scratchFolder(), { "N.md": "" });
const vault = await openVault(folder);

export const target: Target = {
  samples: [
    "==⚠  Switch to EXCALIDRAW VIEW ⚠==\n\n![[N]]\n# Excalidraw Data\n\n## Text Elements\nPump ^aB3dE6gH\n\nTwo\nlines ^t\n\n",
    '#\n%%\n# Text Elements\n\n^_dummy!_\n\n# Element Links\naB3dE6gH: [[N]]\n\n# Embedded files\n9f86: [[p.svg]] {"a":1}\n',
    `%%\n# Drawing\n\`\`\`json\n${SCENE}\n\`\`\`\n%%`,
  ],
  tokens: [
    ...words('%% # ^ ^aB3dE6gH [[ ]] ``` ```json { } {" : %%***>>>text <<<***%% element-link:'),
    ...["Excalidraw Data", "Text Elements", "Element Links", "Embedded Files", "Drawing"].map(
      (name) => `\n## ${name}\n`,
    ),
    ..." \t\r\n",
  ],
  pumpedLength: 200_000,
  async check(text) {
    const render = (content: string) => {
      writeFiles(folder, { [PATH]: content });
      return unlessRefused(vault.read({ path: PATH, render: true }));
    };
    await render(text);
    const rendering = await render(`x\n${text}\n%%\n## Drawing\n\`\`\`compressed-json\n${DATA}\n\`\`\`\n%%`);
    const staysAsSource = rendering?.warnings?.some(({ lines, code }) => lines.length === 0 && code === "cut");
    assert.ok(staysAsSource || !rendering?.rendered.includes(DATA), "The drawing's data is shown.");
  },
};

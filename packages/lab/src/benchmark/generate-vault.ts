import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../copy-vault.ts";
import { seededRandom } from "../seeded-random.ts";

const SYLLABLES = "ba ce di fo gu ha ki lo mu ne pa ri so tu va we zo ran tel mis".split(" ");
const VOCABULARY_SIZE = 50_000;
const NOTES_PER_FOLDER = 200;

const wordAt = (rank: number): string =>
  [...(rank + SYLLABLES.length).toString(SYLLABLES.length)]
    .map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)])
    .join("");

/** The same vault for the same size: notes of about 2 KB with properties, headings, tasks, tags and links. */
export function generateVault(noteCount: number): string {
  const random = seededRandom(1);
  // Low ranks are far likelier than high ones, as with real words and real link targets.
  const skewed = (size: number) => Math.floor(size ** random()) - 1;
  const words = (count: number) => Array.from({ length: count }, () => wordAt(skewed(VOCABULARY_SIZE))).join(" ");
  const titleOf = (note: number) => `${wordAt(note)} ${note}`;
  const section = () =>
    `## ${words(2)}\n\n${words(60)} [[${titleOf(skewed(noteCount))}]] #${wordAt(skewed(300))}\n\n- [ ] ${words(6)}\n- ${words(8)}\n`;
  const vault = scratchFolder();
  for (let note = 0; note < noteCount; note++) {
    const folder = join(vault, `Folder ${Math.floor(note / NOTES_PER_FOLDER)}`);
    const properties = `---\nstatus: ${wordAt(skewed(6))}\nrating: ${skewed(10)}\ntags: [${wordAt(skewed(40))}]\n---\n`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${titleOf(note)}.md`),
      `${properties}# ${titleOf(note)}\n\n${Array.from({ length: 4 }, section).join("\n")}`,
    );
  }
  return vault;
}

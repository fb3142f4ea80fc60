import { type Manifest, PROPOSAL_FILES, type ProposedFile } from "./manifest.ts";
import type { ApplyPlace } from "./staging-area.ts";

const DIFF_HEADING = "\n## Diff\n";

/** A fence longer than any run of backticks in the text, so that the text cannot close it. */
function fenced(language: string, text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${text.endsWith("\n") ? text : `${text}\n`}${fence}`;
}

/** Indented, so that no line of it can pass for a heading, a fence or a command. */
const quoted = (text: string): string => text.replace(/^/gm, "    | ");

const shellWord = (text: string): string => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/**
 * A Windows path. Double quotes work in cmd and Git Bash too, unless the path holds a sign that one of the three expands.
 * PowerShell takes typographic quotes for quotes.
 */
function powershellWord(path: string): string {
  const text = path.replaceAll("\\", "/");
  return /[$%!`"“”„]/.test(text) ? `'${text.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${text}"`;
}

function describeFile({ from, to }: ProposedFile): string {
  if (from === undefined) return `create ${to}`;
  if (to === undefined) return `delete ${from}`;
  return from === to ? `edit ${to}` : `move ${from} to ${to}`;
}

/** Turns off what a person's own git settings would do to the bytes, or let pass in the check. */
const PLAIN_GIT = "-c core.autocrlf=false -c core.attributesFile=/dev/null -c apply.ignoreWhitespace=no";

/**
 * `--git-dir` names no repository, so git runs as if outside one. Inside one it would convert the files by
 * `.gitattributes`, and, in a subfolder, skip the patch's paths without a word.
 */
function gitApply({ shell, vaultFolder, proposalFolder }: ApplyPlace, ...flags: string[]): string {
  const word = shell === "sh" ? shellWord : powershellWord;
  const [vault, patch] = [vaultFolder, `${proposalFolder}/${PROPOSAL_FILES.patch}`].map(word);
  const rest = ["--git-dir=no-repository", PLAIN_GIT, "apply", ...flags, "--whitespace=nowarn", patch].join(" ");
  // The PowerShell that comes with Windows has no `&&`.
  return fenced(shell, shell === "sh" ? `cd ${vault} && git ${rest}` : `git -C ${vault} ${rest}`);
}

function reviewCommand({ shell, vaultFolder, stagingFolder }: ApplyPlace, verb: string, id: string): string {
  const [vault, staging] = [vaultFolder, stagingFolder].map(shell === "sh" ? shellWord : powershellWord);
  return `vault-mcp proposals ${verb} ${id} --vault ${vault} --proposals ${staging}`;
}

/** The text of `proposal.md`, for the person who decides. */
export function renderSummary(
  manifest: Required<Pick<Manifest, "files">> & Manifest,
  place: ApplyPlace,
  diff: string,
): string {
  const paragraphs = [
    `# Proposal ${manifest.id}`,
    "## Intent",
    quoted(manifest.files.map(describeFile).join("\n")),
    ...(manifest.rationale ? ["Why:", quoted(manifest.rationale)] : []),
    "## Provenance",
    `Proposed at ${manifest.time}, from this source:`,
    quoted(manifest.source),
    "## Commands",
    "Look at it, then apply or discard it. Add `--path PATH` to decide on one file. History can undo the change.",
    fenced("text", ["show", "apply", "discard"].map((verb) => reviewCommand(place, verb, manifest.id)).join("\n")),
    "### With git instead",
    "Check that it still fits. The patch quotes each note whole and writes its last line anew, so that it fails on a note that has changed anywhere since.",
    gitApply(place, "--check"),
    "Apply it:",
    gitApply(place),
    "Revert it:",
    gitApply(place, "--reverse"),
  ];
  return `${paragraphs.join("\n\n")}\n${DIFF_HEADING}\n${fenced("diff", diff)}\n`;
}

export const withoutDiff = (summary: string): string => summary.split(DIFF_HEADING, 1).join("");

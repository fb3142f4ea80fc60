import {
  CommandError,
  type Flags,
  openVaults,
  paint,
  print,
  printable,
  readSettings,
  requireVault,
  table,
  untilStopped,
  usageError,
  warn,
  withProgress,
} from "@vault/command";
import { type ProposalOverview, type ProposalReview, type ReviewedFile, type Vault, VaultError } from "@vault/core";
import { openProposalReview, openVault, openWritableVault } from "@vault/core/node";

interface ProposalOptions {
  readonly name?: string;
  readonly path?: readonly string[];
}

/** By the vault's name. */
type Reviews = ReadonlyMap<string, ProposalReview>;

const LISTED = 20;
const CELL_CHARS = 40;
const STATE_STYLES = { pending: "bold", applied: "green", discarded: "dim", drifted: "red" } as const;

/** A person runs these commands, so the mode that limits an assistant does not apply. */
async function withReviews(
  open: Parameters<typeof openVaults<Vault>>[0],
  { name }: ProposalOptions,
  flags: Flags,
  work: (reviews: Reviews, folder: string) => Promise<void>,
): Promise<void> {
  const settings = readSettings({ ...flags, cache: flags.cache && flags.cacheDir !== undefined });
  const { proposalsDirectory, vaults: sources } = settings;
  const named = requireVault(settings, name);
  const vaults = await openVaults(open, settings, name === undefined ? sources : [named]);
  try {
    const reviews = new Map<string, ProposalReview>();
    for (const [{ name }, vault] of vaults) {
      reviews.set(name, await openProposalReview(proposalsDirectory, vault, sources.length > 1 ? name : undefined));
    }
    await work(reviews, proposalsDirectory);
  } finally {
    await Promise.all([...vaults.values()].map((vault) => vault.close()));
  }
}

async function findProposal(reviews: Reviews, id: string, folder: string) {
  const found = [];
  for (const [name, review] of reviews) {
    try {
      found.push({ name, review, proposal: await review.show(id) });
    } catch (error) {
      if (!(error instanceof VaultError) || error.code !== "proposal.not_found") throw error;
    }
  }
  const [first, second] = found;
  if (second) throw usageError(`That proposal does not say which vault it is for. Choose one with --name.`);
  if (first) return first;
  throw new CommandError(`${folder} holds no proposal "${id}" for this vault. See: vault-mcp proposals list`);
}

export function listProposals(options: ProposalOptions & { open?: boolean; limit?: number }, flags: Flags) {
  const { open, limit = LISTED } = options;
  return withReviews(openVault, options, flags, async (reviews, folder) => {
    let isEmpty = true;
    for (const [name, review] of reviews) {
      const { proposals, total } = await review.list({ open, limit });
      if (total === 0) continue;
      if (reviews.size > 1) print(`${isEmpty ? "" : "\n"}${paint("bold", printable(name))}`);
      isEmpty = false;
      print(table(proposals.map(rowOf)));
      const more = total - proposals.length;
      if (more > 0) print(paint("dim", `Older proposals that are not shown: ${more}. Raise --limit.`));
    }
    if (!isEmpty) return print(paint("dim", "\nTo look at one, run: vault-mcp proposals show ID"));
    print(printable(`${folder} holds no ${open ? "open " : ""}proposal for this vault.`));
    print(paint("dim", "An assistant stages them under --mode propose. Give the same vault and --proposals as there."));
  });
}

function rowOf({ id, status, target, source, counts }: ProposalOverview): string[] {
  const others = Object.values(counts).reduce((sum, count) => sum + count, -1);
  const states = Object.entries(counts).filter(([, count]) => count > 0);
  const progress = states.length > 1 ? ` (${states.map(([state, count]) => `${count} ${state}`).join(", ")})` : "";
  return [id, status + progress, `${shortened(target)}${others > 0 ? ` and ${others} more` : ""}`, shortened(source)];
}

function shortened(text: string): string {
  const characters = [...text.slice(0, 4 * CELL_CHARS).replace(/\s+/g, " ")];
  return characters.length > CELL_CHARS ? `${characters.slice(0, CELL_CHARS - 1).join("")}…` : characters.join("");
}

export function showProposal(id: string, options: ProposalOptions, flags: Flags) {
  return withReviews(openVault, options, flags, async (reviews, folder) => {
    const { name, proposal } = await findProposal(reviews, id, folder);
    const { status, time, source, rationale, files, counts } = proposal;
    print(paint("bold", `Proposal ${id}: ${status}`));
    const fields = { Vault: name, Staged: time && new Date(time).toLocaleString(), Source: source, Why: rationale };
    const rows = Object.entries(fields).flatMap(([label, text]) =>
      text
        ? text
            .trim()
            .split(/\r?\n/)
            .map((line, at) => [at === 0 ? label : "", line])
        : [],
    );
    print(table(rows, "  "));
    const groups = new Map<number, ReviewedFile[]>();
    for (const file of files)
      groups
        .set(file.group, groups.get(file.group) ?? [])
        .get(file.group)
        ?.push(file);
    for (const group of groups.values()) {
      for (const [at, file] of group.entries()) {
        printFile(file, group.length > 1 ? ` (${at + 1} of ${group.length} that go together)` : "");
      }
    }
    const advice = [
      counts.drifted > 0 && "A drifted file cannot be applied. Discard it with --path, and ask for a new proposal.",
      counts.pending > 0 && `To accept it, run: vault-mcp proposals apply ${id} [--path PATH]`,
      counts.pending + counts.drifted > 0 && `To turn it down, run: vault-mcp proposals discard ${id} [--path PATH]`,
    ].filter(Boolean);
    if (advice.length > 0) print(paint("dim", `\n${advice.join("\n")}`));
  });
}

const describeChange = ({ action, from, path }: { action: string; from?: string; path: string }): string =>
  printable(`${action} ${from === undefined ? "" : `${from} -> `}${path}`);

/** Unlike a patch for git, this is escaped in a pipe too, which most often leads to a pager. */
function printFile(file: ReviewedFile, aside: string): void {
  const { state, remark, diff } = file;
  print(`\n${paint(STATE_STYLES[state], `[${state}]`)} ${paint("bold", describeChange(file))}${paint("dim", aside)}`);
  if (remark) print(paint("yellow", printable(remark)));
  if (diff === undefined && file.action !== "move") print(paint("dim", "There is no text to show."));
  const lines = diff ? diff.slice(0, -1).split("\n") : [];
  // Where line endings differ, they may be the whole change.
  const isCrlf = lines.every((line, at) => /^[@\\]/.test(line) || line.endsWith("\r") || lines[at + 1]?.[0] === "\\");
  for (const line of lines) {
    const text = (isCrlf ? line.replace(/\r$/, "") : line).split("\t").map(printable).join("\t");
    print(line[0] === " " ? text : paint(line[0] === "+" ? "green" : line[0] === "-" ? "red" : "dim", text));
  }
}

export function applyProposal(id: string, options: ProposalOptions, flags: Flags) {
  return untilStopped((signal) =>
    withReviews(openWritableVault, options, flags, async (reviews, folder) => {
      const { name, review, proposal } = await findProposal(reviews, id, folder);
      const {
        changed,
        changeId,
        warnings = [],
      } = await withProgress("Applying", (call) => review.apply(id, { paths: options.path }, { ...call, signal }));
      const { files, counts } = await review.show(id);
      const applied = files.filter(({ state }, at) => state === "applied" && proposal.files[at]?.state !== "applied");
      for (const file of applied) print(describeChange(file));
      for (const { message } of warnings) warn(message);
      const left = counts.pending + counts.drifted;
      const rest = left > 0 ? ` Not yet decided: ${left}.` : "";
      print(changed > 0 ? `Files changed: ${changed}.${rest}` : `That has been applied already.${rest}`);
      const vault = reviews.size > 1 || options.name !== undefined ? ` --name ${printable(JSON.stringify(name))}` : "";
      if (changeId) print(`To undo this, run: vault-mcp history restore ${changeId}${vault}`);
    }),
  );
}

export function discardProposal(id: string, options: ProposalOptions & { reason?: string }, flags: Flags) {
  return withReviews(openVault, options, flags, async (reviews, folder) => {
    const { review } = await findProposal(reviews, id, folder);
    const { paths } = await review.discard(id, { paths: options.path, reason: options.reason });
    for (const path of paths) print(`discard ${printable(path)}`);
    print(`Files discarded: ${paths.length}. The vault is unchanged.`);
  });
}

import { flagsOf, usageError } from "@vault/command";
import type { Command } from "commander";

/** Adds the commands that decide who gets in. They work on the state folder, whether or not a server is running. */
export function addAccessCommands(program: Command): void {
  const directory = async () => (await import("./site.ts")).siteDirectory(flagsOf(program, []));
  const oauth = () => import("./oauth/index.ts");
  program
    .command("passphrase")
    .description("set the owner's passphrase, from the terminal or standard input")
    // The usual complaint would repeat the argument.
    .allowExcessArguments()
    .action(async (_options, { args }: Command) => {
      if (args.length > 0) throw usageError("Type the passphrase when asked, or pipe it in; never as an argument.");
      await (await import("./owner/index.ts")).setPassphrase(await directory());
      (await oauth()).remindOfGrants(await directory());
    });
  const grants = program.command("grants").description("list or revoke what clients were allowed by built-in OAuth");
  grants
    .command("list", { isDefault: true })
    .description("list the grants, the newest first")
    .option("--json", "print JSON")
    .action(async (options) => (await oauth()).listGrants(await directory(), options));
  grants
    .command("revoke")
    .description("end a grant at once, in a running server too")
    .argument("[id]", "from the list")
    .option("--all", "end every grant")
    .action(async (id, options) => (await oauth()).revokeGrants(await directory(), id, options));
}

// The operator's commands and their help.
import { type Command, Option } from "commander";
import type * as actions from "./actions.js";

const NOTES = `
The key comes from KNIGHTROUTE_KEY. Beside the server, with its HOST, PORT and
OPERATOR_KEYS in the environment, neither an address nor a key has to be given.`;

export function addAdminCommand(program: Command, load: () => Promise<typeof actions>): Command {
  const admin = program
    .command("admin")
    .description("manage the accounts, keys and quotas of a running server")
    .option("--url <address>", "the server; by default KNIGHTROUTE_URL, or else HOST and PORT")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("afterAll", NOTES);

  function add(usage: string, action: keyof typeof actions, description: string): Command {
    const command = admin.command(usage).description(description);
    return command.action(async () =>
      (await load())[action](command.optsWithGlobals(), command.args[0]),
    );
  }

  add("accounts", "listAccounts", "list every account, with its usage and quotas")
    .option("--json", "print each account as a line of JSON")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"));
  add("show <account>", "showAccount", "show an account's usage and keys").option(
    "--json",
    "print the account as JSON",
  );
  add("create-key <account>", "createKey", "make a key, and print its secret").option(
    "--label <text>",
    "what the key is for",
  );
  add("revoke-key <id>", "revokeKey", "revoke a key, by the id that `show` gives");
  add("set-quota <account>", "setQuota", "change an account's quotas")
    .option("--stored-bytes <size>", 'such as 2GB, or "default" for the server\'s setting')
    .option("--solver-seconds <time>", 'for each day, such as 3600 or 2h, or "default"');
  add("cancel-jobs <account>", "cancelJobs", "cancel an account's unfinished jobs");
  add("delete-account <account>", "deleteAccount", "delete its keys and all it has stored").option(
    "--yes",
    "do not ask for confirmation",
  );
  add("metrics", "printMetrics", "print the server's /metrics");
  return admin;
}

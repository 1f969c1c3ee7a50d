import { text as readAll } from "node:stream/consumers";
import { Argument, type Command, Option } from "commander";
import { passwordFault } from "../../engine/login/checks.js";
import { INVITATION_DAYS } from "../../engine/login/invitations.js";
import { hashPassword, randomCode } from "../../engine/login/passwords.js";
import { deletionNeedsForce } from "../../features/staff/admin/index.js";
import { clean } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import type { AccountRole } from "../../world/accounts.js";
import { ROLES } from "../../world/accounts.js";
import { dataFolder, type PlaceFlags, withPlaceFlags } from "../settings/flags.js";
import { wholeNumber } from "../values.js";
import { giveOrder } from "./give-order.js";
import type { Order } from "./orders.js";

type PasswordFlags = PlaceFlags & { readonly stdin?: boolean };

const STDIN = ["--stdin", "read the password from stdin, instead of making one up"] as const;

const give = async (flags: PlaceFlags, order: Order): Promise<void> =>
  console.log(await giveOrder(dataFolder(flags), order, flags.areas));

/** A password is never an argument, which others on the machine could read. */
async function giveWithPassword(flags: PasswordFlags, orderFor: (hash: string) => Order): Promise<void> {
  if (flags.stdin && process.stdin.isTTY)
    throw new UserError("--stdin would show what you type. Pipe the password in, or leave the flag out.");
  const password = flags.stdin
    ? clean((await readAll(process.stdin)).trim().split("\n")[0] ?? "")
    : randomCode();
  const fault = passwordFault(password);
  if (fault) throw new UserError(fault.message);
  await give(flags, orderFor(await hashPassword(password)));
  if (!flags.stdin) console.log(`The password is: ${password}`);
}

export function registerAccounts(program: Command): void {
  const account = program
    .command("account")
    .description("manage accounts, whether or not the server is running");
  const subcommand = (usage: string, description: string): Command =>
    withPlaceFlags(account.command(usage)).description(description);

  subcommand("list", "list the accounts and their roles").action((flags: PlaceFlags) =>
    give(flags, { type: "list" }),
  );
  subcommand("add <name>", "make an account")
    .addOption(new Option("--role <role>", "what it may do").choices(ROLES).default("player"))
    .option(...STDIN)
    .action((name: string, flags: PasswordFlags & { role: AccountRole }) =>
      giveWithPassword(flags, (hash) => ({ type: "add", name, role: flags.role, hash })),
    );
  subcommand("role <name>", "grant a role, or take one away by granting a lower")
    .addArgument(new Argument("<role>").choices(ROLES))
    .action((name: string, role: AccountRole, flags: PlaceFlags) =>
      give(flags, { type: "role", name, role }),
    );
  subcommand("password <name>", "reset a password, and disconnect whoever is using the account")
    .option(...STDIN)
    .action((name: string, flags: PasswordFlags) =>
      giveWithPassword(flags, (hash) => ({ type: "password", name, hash })),
    );
  subcommand(
    "rename <name> <new-name>",
    "rename an account, with its character, mail, scores and games",
  ).action((name: string, to: string, flags: PlaceFlags) => give(flags, { type: "rename", name, to }));
  subcommand("delete <name>", "delete an account and its character for good")
    .option("--force", "confirm that it is to be deleted")
    .action((name: string, flags: PlaceFlags & { force?: boolean }) => {
      if (!flags.force) throw new UserError(deletionNeedsForce(name).message);
      return give(flags, { type: "delete", name });
    });
  subcommand("export <name>", "print all that is kept about a player, as JSON").action(
    (name: string, flags: PlaceFlags) => give(flags, { type: "export", name }),
  );
  subcommand("pardon <name>", "lift a freeze and a silence").action((name: string, flags: PlaceFlags) =>
    give(flags, { type: "pardon", name }),
  );
  subcommand("invite", "issue codes that each let one account be made")
    .option("--count <n>", "how many", wholeNumber(1, 1000), 1)
    .option("--days <n>", "how long they are good for", wholeNumber(1, 3650), INVITATION_DAYS)
    .action((flags: PlaceFlags & { count: number; days: number }) =>
      give(flags, { type: "invite", count: flags.count, days: flags.days }),
    );
  subcommand("invitations", "list the codes that are still good").action((flags: PlaceFlags) =>
    give(flags, { type: "invitations" }),
  );
  subcommand("uninvite <codes...>", "withdraw codes").action((codes: string[], flags: PlaceFlags) =>
    give(flags, { type: "uninvite", codes }),
  );
  // Without this, the nearest command that could be suggested is its opposite.
  account
    .command("ban [words...]", { hidden: true })
    .allowUnknownOption()
    .action(() => {
      throw new UserError('Bans are made in the game, by an admin who types "ban NAME".');
    });
  subcommand("unban <name>", "lift the ban on a name or an address").action(
    (name: string, flags: PlaceFlags) => give(flags, { type: "unban", name }),
  );
  subcommand(
    "repair <name>",
    "replace what is damaged in a character's record, keeping what it carries",
  ).action((name: string, flags: PlaceFlags) => give(flags, { type: "repair", name }));
}

import {
  capitalise,
  defineCommand,
  deleteAccount,
  type Entity,
  excerpt,
  findAccount,
  findPlayer,
  flag,
  fold,
  LOG,
  noSuchAccount,
  type Outcome,
  optional,
  ROLES,
  renameAccount,
  setRole,
  type Turn,
  updateAccount,
  word,
  yourself,
} from "../../../sdk.js";
import { deletionNeedsForce, stillConnected } from "./checks.js";
import { refuse, says } from "./messages.js";
import { ADMIN, expel, userNames } from "./verbs.js";

function log(turn: Turn, done: string, by = turn.actor.name): void {
  turn.afterCommit(() => turn.use(LOG).warn("admin", `${by} ${done}.`));
}

function grant(turn: Turn, name: string, typed: string): Outcome {
  const role = ROLES.find((each) => each === fold(typed));
  if (!role) return refuse.noRole({ typed: excerpt(typed), roles: [...ROLES] });
  const player = findPlayer(turn.world, name);

  const before = findAccount(turn.world, name)?.role ?? "player";
  const shown = capitalise(fold(name));
  updateAccount(turn.world, name, { role });
  log(turn, `changed ${shown}'s role from ${before} to ${role}`);
  if (player && turn.world.isOnline(player)) {
    setRole(player, role);
    turn.as(player).tell(says.granted({ role }));
  }
  return turn.tell(says.grant({ name: shown, role }));
}

function rename(turn: Turn, name: string, to: string): Outcome {
  const by = turn.actor.name;
  const refused = renameAccount(turn.world, name, to);
  if (refused) return refused;
  const player = findPlayer(turn.world, to) as Entity;
  log(turn, `renamed ${capitalise(fold(name))} to ${player.name}`, by);
  turn.as(player).tell(says.renamed({ player }));
  return player === turn.actor ? undefined : turn.tell(says.rename({ name: capitalise(fold(name)), player }));
}

function erase(turn: Turn, name: string): void {
  turn.tell(deleteAccount(turn.world, name));
  log(turn, `deleted the account of ${capitalise(fold(name))}`);
}

function remove(turn: Turn, name: string): Outcome {
  const { world } = turn;
  const player = findPlayer(world, name);
  if (!player || !world.isOnline(player)) return erase(turn, name);
  expel(turn, player, says.accountDeleted());
  return turn.next((later) =>
    world.isOnline(player) ? stillConnected(player) : (noSuchAccount(world, name) ?? erase(later, name)),
  );
}

export const account = defineCommand({
  verb: "account",
  summary: "Give an account a role, rename it or delete it.",
  help: 'Try "account role ada author", "account rename ada adele" and "account delete --force ada". Mail, scores and games follow a new name. What a deleted character carried is left where it stood.',
  ...ADMIN,
  yields: true,
  options: [flag("force", "confirm that an account is to be deleted", { short: "f" })],
  args: {
    name: optional(word()),
    role: optional(word()),
    newName: optional(word()),
    unwanted: optional(word()),
  },
  natural: ["account rename {name} to {newName}"],
  unix: ["account role {name} {role}", "account rename {name} {newName}", "account delete {unwanted}"],
  complete: userNames,
  perform(turn, { name: named, role, newName, unwanted, force }) {
    const { world, actor } = turn;
    const name = named ?? unwanted ?? "";
    const refused = noSuchAccount(world, name);
    if (refused) return refused;
    if (newName !== undefined) return rename(turn, name, newName);
    if (findPlayer(world, name) === actor) return yourself(actor);
    if (role !== undefined) return grant(turn, name, role);
    return force ? remove(turn, name) : deletionNeedsForce(name);
  },
});

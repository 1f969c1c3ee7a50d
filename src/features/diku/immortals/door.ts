// Who is here, who has been, and who may come in.

import {
  ACCOUNTS,
  ago,
  defineCommand,
  type Entity,
  findAccount,
  findPlayer,
  hasRole,
  inColumns,
  isRefusal,
  type LoginCheck,
  optional,
  playerNamed,
  SESSIONS,
  savedTable,
  type Turn,
  verbatim,
  type World,
  wholeNumber,
  word,
} from "../../../sdk.js";
import { classOf, levelOf } from "../../adventure/vitals/index.js";
import { LAST_SEEN } from "../../social/profiles/index.js";
import { isDiku } from "../mortals/index.js";
import { refuse, says } from "./messages.js";
import { IMMORTAL } from "./vnums.js";

const MOST_LISTED = 20;

const LOCK = savedTable<number>("wizlock");
const lockOf = (world: World): number => world.records.get(LOCK, "level") ?? 0;

export const wizlockCheck: LoginCheck = {
  name: "wizlock",
  test({ world }, { name, role }) {
    const least = isDiku(world) ? lockOf(world) : 0;
    const isStaff = [role, findAccount(world, name)?.role].some(
      (each) => each === "builder" || each === "admin",
    );
    if (!least || isStaff) return undefined;
    const player = findPlayer(world, name);
    return player && levelOf(player) >= least ? undefined : refuse.wizlocked({ isNew: !player });
  },
};

const wizlock = defineCommand({
  verb: "wizlock",
  summary: "Keep out new characters with 1, or all below a level. 0 lets everyone in again.",
  help: "Builders and admins can always log in. It lasts through a restart.",
  ...IMMORTAL,
  role: "admin",
  args: { level: optional(wholeNumber()) },
  perform(turn, { level }) {
    const { world } = turn;
    if (level !== undefined) world.records.set(LOCK, "level", level || undefined);
    const least = lockOf(world);
    turn.tell(says.wizlock({ state: least > 1 ? "level" : least ? "new" : "open", level: least }));
  },
});

const seenAt = (turn: Turn, who: Entity): number =>
  turn.world.isOnline(who) ? turn.now : (who.get(LAST_SEEN) ?? 0);

function showPlayers(turn: Turn, players: readonly Entity[]): void {
  const rows = players.map((who) => ({
    name: who.name,
    level: levelOf(who),
    class: classOf(who),
    seen: turn.world.isOnline(who)
      ? says.playing()
      : seenAt(turn, who)
        ? ago(turn.now - seenAt(turn, who))
        : says.never(),
    address: hasRole(turn.actor, "admin") ? turn.use(SESSIONS).addressOf(who) : undefined,
  }));
  const columns = [
    "name",
    "level",
    "class",
    "seen",
    ...(rows.some(({ address }) => address) ? ["address"] : []),
  ];
  turn.tell(verbatim(inColumns(columns, rows).join("\n")));
}

const last = defineCommand({
  verb: "last",
  aliases: ["recent"],
  summary: "Show when a player was last here, or list those who were here most lately.",
  ...IMMORTAL,
  unlogged: true,
  args: { name: optional(word("person")) },
  perform(turn, { name = String(MOST_LISTED) }) {
    const { world, actor } = turn;
    if (!/^\d+$/.test(name)) {
      const who = playerNamed(actor, name, []);
      return isRefusal(who) ? who : showPlayers(turn, [who]);
    }
    const members = [...world.records.all(ACCOUNTS).keys()].flatMap((each) => findPlayer(world, each) ?? []);
    const all = [...new Set([...world.users(), ...members])].sort(
      (a, b) => seenAt(turn, b) - seenAt(turn, a),
    );
    return showPlayers(turn, all.slice(0, Number(name)));
  },
});

const users = defineCommand({
  verb: "users",
  summary: "List those who are connected, with their levels. An admin sees their addresses.",
  ...IMMORTAL,
  unlogged: true,
  perform: (turn) => showPlayers(turn, turn.world.users()),
});

export const doorVerbs = [wizlock, last, users];

// Moving people about, and acting from afar or unseen.

import {
  canGoTo,
  contextOf,
  defineCommand,
  type Entity,
  findPlayer,
  fold,
  grammarOf,
  INVISIBLE,
  isInvisibleTo,
  isRefusal,
  keyPath,
  LAST_COMMAND,
  LAST_REFUSAL,
  notify,
  notOfHigherRole,
  one,
  optional,
  plain,
  playerNamed,
  type Refusal,
  type Requirement,
  setContext,
  text,
  travel,
  validate,
  word,
  wrongForm,
} from "../../../sdk.js";
import { canManage, connected } from "./checks.js";
import { refuse, says } from "./messages.js";
import { STAFF, userNames } from "./verbs.js";

const PLACE = one(canGoTo, {
  roots: ["users", ""],
  otherwise: (actor, typed) =>
    typed === "start" ? actor.world.startRoom : actor.world.find(keyPath(typed, actor)),
});

/** A player wherever they are, or else a character in the actor's room. */
function someoneNamed(actor: Entity, name: string, checks: Requirement): Entity | Refusal {
  const character = findPlayer(actor.world, name)
    ? undefined
    : [...actor.outermost.occupants].find(({ blueprint }) => blueprint.ids.includes(fold(name)));
  return character ?? playerNamed(actor, name, checks);
}

export const transferVerb = defineCommand({
  verb: "transfer",
  summary: "Bring a player here, or send them to a room, even if they are not connected.",
  help: 'Try "transfer bob", "transfer bob to start" or "transfer bob /town/square".',
  ...STAFF,
  args: { name: word(), place: optional(PLACE) },
  natural: ["transfer {name} to {place}"],
  complete: userNames,
  perform(turn, { name, place }) {
    const { actor, world } = turn;
    const who = someoneNamed(actor, name, canManage);
    if (isRefusal(who)) return who;
    const room = (place ?? actor).outermost;
    if ((who.env ?? who.parkedIn) === room) return refuse.alreadyInRoom({ who }, who);
    notify(turn, who, says.transferred({ actor: !isInvisibleTo(who, actor) && actor, room }));
    if (who.parkedIn) world.move(who, room);
    else travel(turn.as(who), room);
    return turn.tell(says.transfer({ who, room }));
  },
});

export const at = defineCommand({
  verb: "at",
  summary: "Do one command in another room, without being seen to come or go.",
  help: 'Try "at bob look" or "at /town/square say Hello."',
  ...STAFF,
  args: { place: PLACE, command: text() },
  perform(turn, { place, command }) {
    const { actor, world } = turn;
    const refused = place === actor ? undefined : validate(notOfHigherRole, { actor, thing: place });
    if (refused) return refused;
    if (grammarOf(world).mayHoldSecret(command)) return holdsPassword();
    const home = actor.env as Entity;
    const room = place.outermost;
    const context = contextOf(actor);
    world.move(actor, room);
    setContext(actor, "here");
    turn.run(command);
    // Rules and slow work come after the command, and must find the actor still there.
    return turn.next(() => {
      if (actor.outermost !== room || home.destroyed || !home.outermost.isRoom) return;
      world.move(actor, home);
      setContext(actor, context);
    });
  },
});

const holdsPassword = (): Refusal => refuse.secret();

export const force = defineCommand({
  verb: "force",
  summary: "Make a player or a character do one command, with their own rights.",
  help: "The player is told who made them, and they alone read the reply.",
  ...STAFF,
  args: { name: word(), command: text() },
  natural: ["force {name} to {command}"],
  complete: userNames,
  perform(turn, { name, command }) {
    const { actor, world } = turn;
    const who = someoneNamed(actor, name, [canManage, connected]);
    if (isRefusal(who)) return who;
    if (grammarOf(world).mayHoldSecret(command)) return holdsPassword();
    const theirs = turn.as(who);
    const repeatable = who.get(LAST_COMMAND);
    theirs.tell(says.forced({ actor: !isInvisibleTo(who, actor) && actor, command }));
    if (!theirs.run(command))
      return refuse.notDone({ who, reason: plain(who.get(LAST_REFUSAL)?.message ?? "") });
    world.set(who, LAST_COMMAND, repeatable);
    return turn.tell(says.force({ who, command }));
  },
});

export const invisible = defineCommand({
  verb: "invisible",
  aliases: ["invis"],
  summary: "Hide from players and authors, or show yourself again.",
  help: 'They do not see you come and go, nor find you with "who", "finger" or "tell". Other staff see you as ever. It lasts until "visible" or "invisible off", even if you log out.',
  ...STAFF,
  args: { state: optional(word()) },
  unix: ["invisible", "invisible {state}"],
  perform(turn, { state = "on" }) {
    if (!/^(?:on|off)$/i.test(state)) return wrongForm(["invisible", "invisible off"]);
    const isOn = fold(state) === "on";
    turn.world.set(turn.actor, INVISIBLE, isOn || undefined);
    return turn.tell(isOn ? says.invisible() : says.visible());
  },
});

export const visible = defineCommand({
  verb: "visible",
  summary: "Stop being invisible.",
  ...STAFF,
  perform: (turn) => invisible.perform(turn, { state: "off" }),
});

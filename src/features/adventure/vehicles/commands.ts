import {
  blueprintsWhere,
  defineAction,
  defineCommand,
  type Entity,
  findWay,
  type Guard,
  type Handling,
  isOpaque,
  isRefusal,
  LOCKED,
  narrated,
  OPEN,
  one,
  opened,
  optional,
  permitted,
  phrase,
  quietly,
  type Refusal,
  setContext,
  showArrival,
  type Turn,
  validate,
  type World,
  walk,
} from "../../../sdk.js";
import { canEnterThing, isOwnVehicle, notAboard, outOf } from "./checks.js";
import { enterable } from "./components.js";
import { says } from "./messages.js";

const isOffered = (world: World): boolean => blueprintsWhere(world, enterable.of).length > 0;

export const boarded = narrated<Handling & { how: string }>("board", says.boarded);
export const disembarked = narrated<Handling & { how: string }>("disembark", says.disembarked);

/** Gets into or onto `thing`. */
export const board = defineAction({
  name: "board",
  safe: true,
  roles: { thing: canEnterThing },
  perform(turn, { actor, thing, quietly }) {
    turn.emit(boarded, { actor, thing, quietly, how: thing.blueprint.surface ? "onto" : "into" });
    turn.world.move(actor, thing);
    setContext(actor, "here");
  },
  report: null,
});

export const enterVerb = defineCommand({
  verb: "enter",
  aliases: ["board", "ride", "mount"],
  summary: "Get into a boat, a cupboard or the like.",
  help: 'Then "here" is that thing, and "here.e" is the room round it. If it moves, a direction takes it there with all who are in it. "out" gets you out.',
  group: "Moving",
  local: true,
  isOffered,
  options: [quietly],
  args: { thing: one(canEnterThing) },
  natural: [
    "get|go|step|hop|hide|ride in|into|inside|on|onto|aboard {thing}",
    "climb in|on|inside|aboard {thing}",
  ],
  action: board,
});

/** A lid gives way from within even if it is locked, or one player could shut another in for good. */
function openFromWithin(turn: Turn, thing: Entity, quietly?: boolean): Refusal | undefined {
  const { actor, world } = turn;
  const refused = validate(permitted("open"), { actor, thing });
  if (refused) return refused;
  world.set(thing, OPEN, true);
  if (thing.closure?.locked || thing.get(LOCKED)) world.set(thing, LOCKED, false);
  turn.emit(opened, { actor, thing, quietly });
  return undefined;
}

/** Gets out of or off `thing`, opening it first if it is shut. */
export const disembark = defineAction({
  name: "disembark",
  safe: true,
  roles: { thing: isOwnVehicle },
  perform(turn, { actor, thing, quietly }) {
    const wasShutIn = isOpaque(thing);
    const refused = thing.isClosed ? openFromWithin(turn, thing, quietly) : undefined;
    if (refused) return refused;
    turn.world.move(actor, thing.outermost);
    setContext(actor, "here");
    turn.emit(disembarked, { actor, thing, quietly, how: outOf(thing) });
    return wasShutIn ? showArrival(turn) : undefined;
  },
  report: null,
});

export const disembarkVerb = defineCommand({
  verb: "disembark",
  aliases: ["dismount"],
  summary: "Get out of what you are in, or off what you are on.",
  help: '"out", "leave" and "get out" do the same.',
  group: "Moving",
  local: true,
  isOffered,
  options: [quietly],
  args: { thing: optional(one(isOwnVehicle)) },
  natural: [
    "leave|exit",
    "leave|exit {thing}",
    "get|go|walk|climb|step out|off|outside",
    "get|go|climb|step out of {thing}",
    "get|climb|step off {thing}",
  ],
  perform: (turn, { quietly }) => turn.perform(disembark, { thing: turn.actor.enclosure as Entity, quietly }),
});

export const drive = defineCommand({
  verb: "drive",
  aliases: ["row", "sail", "steer"],
  summary: "Take what you are riding in through an exit.",
  help: 'A direction alone does the same, but for "out", which gets you out.',
  group: "Moving",
  local: true,
  yields: true,
  isOffered,
  options: [quietly],
  args: { exit: phrase("place") },
  perform(turn, { exit, quietly }) {
    const way = findWay(turn.actor, exit);
    return isRefusal(way) ? way : turn.perform(walk, { exit: way, quietly });
  },
});

/** For anyone else, `leave` and `out` keep their usual meanings. */
export const onlyForRiders: Guard = {
  acts: ["command"],
  name: "only-for-riders",
  test: ({ actor, command }) =>
    !actor.enclosure && (command === disembarkVerb || command === drive) ? notAboard() : undefined,
};

import {
  blueprintsWhere,
  defineCommand,
  type Entity,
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
  passage,
  permitted,
  phrase,
  quietly,
  type Refusal,
  setContext,
  showArrival,
  type Turn,
  travel,
  validate,
  type World,
} from "../../../sdk.js";
import { canEnterThing, isOwnVehicle, notAboard, outOf } from "./checks.js";
import { enterable } from "./components.js";

const isOffered = (world: World): boolean => blueprintsWhere(world, enterable.of).length > 0;

export const boarded = narrated<Handling & { how: string }>("board", "{actor} {get|gets} {how} {the thing}.");
export const disembarked = narrated<Handling & { how: string }>(
  "disembark",
  "{actor} {get|gets} {how} {the thing}.",
);

export const enter = defineCommand({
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
  perform(turn, { thing, quietly }) {
    const { actor } = turn;
    turn.emit(boarded, { actor, thing, quietly, how: thing.blueprint.surface ? "onto" : "into" });
    turn.world.move(actor, thing);
    setContext(actor, "here");
  },
});

/** A lid gives way from within even if it is locked, or one player could shut another in for good. */
function openFromWithin(turn: Turn, thing: Entity, quietly: boolean): Refusal | undefined {
  const { actor, world } = turn;
  const refused = validate(permitted("open"), { actor, thing });
  if (refused) return refused;
  world.set(thing, OPEN, true);
  if (thing.closure?.locked || thing.get(LOCKED)) world.set(thing, LOCKED, false);
  turn.emit(opened, { actor, thing, quietly });
  return undefined;
}

export const disembark = defineCommand({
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
  perform(turn, { quietly }) {
    const { actor } = turn;
    const thing = actor.enclosure as Entity;
    const wasShutIn = isOpaque(thing);
    const refused =
      validate(permitted("disembark"), { actor, thing }) ??
      (thing.isClosed ? openFromWithin(turn, thing, quietly) : undefined);
    if (refused) return refused;
    turn.world.move(actor, thing.outermost);
    setContext(actor, "here");
    turn.emit(disembarked, { actor, thing, quietly, how: outOf(thing) });
    return wasShutIn ? showArrival(turn) : undefined;
  },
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
  args: { exit: phrase() },
  perform(turn, { exit, quietly }) {
    const way = passage(turn.actor, exit);
    return isRefusal(way) ? way : travel(turn, way.to, way.exit, quietly);
  },
});

/** For anyone else, `leave` and `out` keep their usual meanings. */
export const onlyForRiders: Guard = {
  acts: ["command"],
  name: "only-for-riders",
  test: ({ actor, command }) =>
    !actor.enclosure && (command === disembark || command === drive) ? notAboard() : undefined,
};

import {
  carrierOf,
  defineCommand,
  type Entity,
  entered,
  fold,
  INTERPRETERS,
  loggedIn,
  type ModuleApi,
  permitted,
  savedField,
  type Turn,
  type TurnContext,
  took,
  travel,
  validate,
} from "../../../sdk.js";
import { ledFrom } from "../../social/following/index.js";
import { foeOf, inAFight } from "../combat/index.js";
import { boarded, disembarked, enterable } from "../vehicles/index.js";
import { refuse, says } from "./messages.js";
import { roomsAround } from "./rooms.js";

/** A player's latest ride. Rooms and the vehicle are given by their ids. */
type Voyage = {
  /** Where they first set out. */
  readonly from: number;
  /** Where it has brought them. */
  readonly to: number;
  readonly vehicle: number;
  readonly isAboard: boolean;
};

const VOYAGE = savedField<Voyage>("voyage");

/** These pass by themselves. */
const DELAYS = ["exhausted", "fighting"];

const withinWalk = (actor: Entity): Set<Entity> =>
  roomsAround(actor.outermost, (from, exit, to) => {
    const refused =
      validate(permitted("leave"), { actor, thing: from, other: to, exit }) ??
      validate(permitted("enter"), { actor, thing: to, other: from, exit });
    return !refused || DELAYS.includes(refused.cause);
  });

/** Where they set out, if they are still where the ride left them and can walk neither there nor to the vehicle. */
function wayHome(who: Entity): Entity | undefined {
  const voyage = who.get(VOYAGE);
  if (!voyage || who.enclosure || !who.env) return undefined;
  const { world } = who;
  const from = world.entity(voyage.from) ?? world.startRoom;
  const vehicle = world.entity(voyage.vehicle);
  if (who.env === from || (vehicle && carrierOf(vehicle) === who)) return undefined;
  const rooms = withinWalk(who);
  const hasVehicle = vehicle?.blueprint.enterable && vehicle.env && rooms.has(vehicle.env);
  const isAshore = [...rooms].some(({ id }) => id === voyage.to);
  return isAshore && !hasVehicle && !rooms.has(from) && !rooms.has(world.startRoom) ? from : undefined;
}

function note(who: Entity, change: Partial<Voyage>): void {
  const voyage = who.get(VOYAGE);
  if (voyage) who.world.set(who, VOYAGE, { ...voyage, ...change });
}

/** A second boat on a far shore carries on the same voyage. */
function setOut(who: Entity, vehicle: Entity): void {
  const { world, outermost: here } = who;
  const earlier = who.get(VOYAGE);
  const from = earlier && world.entity(earlier.from);
  const isOnward = from && from !== here && !onFoot(who, () => withinWalk(who).has(from));
  world.set(who, VOYAGE, {
    from: (isOnward ? from : here).id,
    to: here.id,
    vehicle: vehicle.id,
    isAboard: true,
  });
}

/** Asks something as if they stood beside what they are in, which would otherwise carry them over any water. */
function onFoot<T>(who: Entity, ask: () => T): T {
  const transaction = who.world.journal.current;
  const { mark } = transaction;
  who.world.move(who, who.outermost);
  const answer = ask();
  transaction.rollBack(mark);
  return answer;
}

function bringBack(turn: Turn, room: Entity): void {
  turn.world.set(turn.actor, VOYAGE, undefined);
  turn.tell(says.broughtBack({ room: room.name }));
  travel(turn, room);
}

function offerRescue(turn: Turn): void {
  const room = wayHome(turn.actor);
  if (room) turn.tell(says.stranded({ room: room.name }));
}

const unstrand = defineCommand({
  verb: "unstrand",
  summary: "Get back to where you set out, if what you rode in has gone and there is no way on foot.",
  help: '"home" and "recall" do the same when you are stranded.',
  group: "Moving",
  isOffered: (world) => world.hasSeen("enterable"),
  perform(turn) {
    const room = wayHome(turn.actor);
    if (!room) return refuse.notStranded();
    return foeOf(turn.actor) ? inAFight() : bringBack(turn, room);
  },
});

function tellThoseLeft(ctx: TurnContext, vehicle: Entity, room: Entity): void {
  for (const user of ctx.world.users()) {
    const voyage = user.get(VOYAGE);
    if (voyage?.vehicle === vehicle.id && voyage.to === room.id && !user.enclosure)
      ctx.as(user).next(offerRescue);
  }
}

export function addVoyages(api: ModuleApi): void {
  api.verb(unstrand);
  api.add(
    INTERPRETERS,
    {
      name: "stranded",
      stage: "unknown",
      interpret: ({ actor }, _, line) =>
        /^(?:recall|(?:go |return )?home)$/.test(fold(line)) && wayHome(actor)
          ? { instead: unstrand.verb }
          : "ignored",
    },
    2,
  );
  api.on(boarded, (_, { actor, thing }) => {
    // A fixed ferry keeps to its own timetable, and no player can take it away.
    const mayGo = enterable.of(thing)?.moves || !thing.blueprint.fixed;
    if (actor.isPlayer && actor.enclosure === thing && mayGo) setOut(actor, thing);
  });
  api.on(disembarked, (_, { actor, thing }) => {
    if (actor.get(VOYAGE)?.vehicle === thing.id) note(actor, { to: actor.outermost.id, isAboard: false });
  });
  api.on(entered, (ctx, { actor, enclosure: vehicle, from, to }) => {
    const voyage = actor.get(VOYAGE);
    if (!voyage?.isAboard) return;
    note(actor, vehicle || ledFrom(actor) ? { to: to.id } : { isAboard: false });
    if (vehicle && actor === [...vehicle.occupants].find(({ isPlayer }) => isPlayer))
      tellThoseLeft(ctx, vehicle, from);
  });
  api.on(took, (ctx, { actor, things }) => {
    for (const thing of things) if (thing.blueprint.enterable) tellThoseLeft(ctx, thing, actor.outermost);
  });
  api.on(loggedIn, (ctx, { actor }) => {
    if (!actor.get(VOYAGE)) return;
    ctx.as(actor).next((turn) => {
      if (!actor.get(VOYAGE)?.isAboard) return offerRescue(turn);
      // It may have been taken anywhere while they were away.
      note(actor, { to: actor.outermost.id, isAboard: actor.enclosure !== undefined });
      const room = wayHome(actor);
      return room && bringBack(turn, room);
    });
  });
}

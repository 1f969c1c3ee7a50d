import { defineAction } from "../actions/action.js";
import { type ActorEvent, type EventKind, passing, shownAsAuthored } from "../actions/events.js";
import { proceeds } from "../actions/interceptors.js";
import type { Turn, TurnContext } from "../actions/turn.js";
import { setContext } from "../ospec/context.js";
import { shownWord } from "../text/vocabulary.js";
import { CAME_FROM, destinationOf, refusalToPass } from "../validation/passage.js";
import type { Exit } from "../world/blueprint.js";
import { oppositeOf } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { extensionPoint, type OptionalHook } from "../world/registry.js";
import { describeRoom } from "./describe/rooms.js";
import { travels } from "./messages.js";

/** This is the data of `left` and `entered`. */
export interface Journey extends ActorEvent {
  readonly from: Entity;
  readonly to: Entity;
  /** Absent when someone was moved without walking. */
  readonly exit?: Exit;
  /** The thing that they were in, if that was moved and took them along. */
  readonly enclosure?: Entity;
  /** The end of the sentence that bystanders read. */
  readonly manner: string;
}

/** Those who are moved in one thing are not told of each other. */
function journey(type: string): EventKind<Journey> {
  const kind = passing<Journey>(type, travels.journey);
  return {
    ...kind,
    audience: (data) =>
      data.enclosure
        ? [...kind.audience(data)].filter((who) => who.env !== data.enclosure)
        : kind.audience(data),
  };
}

/** The actor is leaving the room `from` for the room `to`. There is an `exit` if they go by one. */
export const left = journey("leave");
/** The actor has come into the room `to` from the room `from`. There is an `exit` if they came by one. */
export const entered = journey("enter");

/** The room that someone is about to cross on a longer walk, which is not described to them as they come into it. */
export const PASSING_THROUGH = transientField<Entity>("passingThrough");

/** The view on arriving, which a player may have asked to keep brief. */
export const arrivedIn = shownAsAuthored<{ actor: Entity; room: Entity }>("room", ({ room }, viewer) =>
  viewer.who.get(PASSING_THROUGH) === room ? undefined : describeRoom(viewer, room, viewer.brief),
);

/** Sends someone who is bound for a room to their own copy of it, which it may have to make. */
export interface CopyMaker extends OptionalHook {
  readonly name: string;
  /** Nothing if they cannot go there. It has then told them why. */
  roomFor(turn: Turn, room: Entity): Entity | undefined;
}
export const COPY_MAKERS = extensionPoint<CopyMaker>("copy-makers", ({ name }) => name);

/** The room that the actor comes to when they are sent to this one, or nothing if they have been told that they cannot. */
export function arrivalRoom(turn: Turn, room: Entity): Entity | undefined {
  const [maker] = turn.world.registry(COPY_MAKERS).all();
  return maker ? maker.roomFor(turn, room) : room;
}

/** Lets interceptors change a room before someone sees it, as a reset must. They cannot stop the journey. */
export function prepareArrival(turn: Turn, room: Entity): void {
  turn.world.work.excusing(() => proceeds(turn, { act: "approach", thing: room }));
}

export function showArrival(turn: Turn): void {
  setContext(turn.actor, "here");
  turn.emit(arrivedIn, { actor: turn.actor, room: turn.actor.outermost });
}

function arrivalManner(from: Entity, to: Entity, exit: Exit | undefined): string {
  if (!exit) return travels.appears();
  const ways = to.exits?.filter((way) => way.to === from.blueprint.path && !way.hidden) ?? [];
  const back = (ways.find(({ name }) => name === oppositeOf(exit.name)) ?? ways[0])?.name;
  const isDirection = back !== undefined && back !== "in" && back !== "out" && oppositeOf(back);
  return isDirection ? travels.arrivesFrom({ direction: back, way: shownWord(back) }) : travels.arrives();
}

function leavingManner(exit: Exit | undefined): string {
  if (!exit) return travels.vanishes();
  if (exit.hidden) return travels.slipsAway();
  const way = shownWord(exit.name);
  return oppositeOf(exit.name) ? travels.goes({ way, direction: exit.name }) : travels.leavesBy({ way });
}

/** Takes a thing to a room along with all who are in it, each of whom leaves and arrives. */
export function convey(
  ctx: TurnContext,
  enclosure: Entity,
  room: Entity,
  exit?: Exit,
  quietly = false,
): void {
  const { world } = ctx;
  const from = enclosure.outermost;
  const occupants = [...enclosure.occupants];
  // All who are aboard go to one copy of the room, which is that of whoever steers.
  const driver =
    occupants.find((who) => "actor" in ctx && who === ctx.actor) ??
    occupants.find(({ isPlayer }) => isPlayer);
  const to = driver ? arrivalRoom(ctx.as(driver), room) : room;
  if (!to) return;
  const aboard = (manner: string): string =>
    travels.aboard({ manner, enclosure, isOn: !!enclosure.blueprint.surface });
  const trip = { from, to, exit, quietly, enclosure };
  for (const actor of occupants) {
    ctx.emit(left, { ...trip, actor, manner: aboard(leavingManner(exit)) });
    prepareArrival(ctx.as(actor), to);
  }
  world.move(enclosure, to);
  for (const actor of occupants) {
    world.set(actor, CAME_FROM, from);
    showArrival(ctx.as(actor));
    ctx.emit(entered, { ...trip, actor, manner: aboard(arrivalManner(from, to, exit)) });
  }
}

/** Takes the actor to a room, and tells both rooms. It does not check the way, so do that first. */
export function travel(turn: Turn, room: Entity, exit?: Exit, quietly = false): void {
  const { actor } = turn;
  const from = actor.outermost;
  if (
    exit &&
    (!proceeds(turn, { act: "leave", thing: from, other: room, exit, quietly }) || actor.outermost !== from)
  )
    return;
  const to = arrivalRoom(turn, room);
  if (!to) return;
  turn.emit(left, { actor, from, to, exit, quietly, manner: leavingManner(exit) });
  prepareArrival(turn, to);
  turn.world.move(actor, to);
  turn.world.set(actor, CAME_FROM, from);
  const turnsBack = (act: string): boolean => {
    const isStopped =
      !proceeds(turn, { act, thing: to, other: from, exit }) && exit !== undefined && actor.env === to;
    if (isStopped) turn.world.move(actor, from);
    return isStopped;
  };
  if (turnsBack("enter") || actor.destroyed) return;
  showArrival(turn);
  if (actor.outermost !== to) return;
  turn.emit(entered, { actor, from, to, exit, quietly, manner: arrivalManner(from, to, exit) });
  if (turnsBack("arrive")) showArrival(turn);
}

/** Takes the actor through `exit`, which is one of their room's. */
export const walk = defineAction<{ exit: Exit }>({
  name: "walk",
  safe: true,
  check: (actor, { exit }) => refusalToPass(actor, exit),
  perform(turn, { actor, exit, quietly }) {
    const to = destinationOf(actor.outermost, exit, actor);
    if (to) travel(turn, to, exit, quietly);
  },
});

type Crossing = { from: Entity; to: Entity };

/** The two halves of every journey, on foot or not. Only `travel` and `convey` do them, phase by phase. */
export const JOURNEY_ACTIONS = [
  defineAction<Crossing>({
    name: "enter",
    summary: "Comes into a room, which is the thing. The other is the room that was left.",
    roles: { to: [], from: [] },
    report: entered,
    isAmbient: true,
  }),
  defineAction<Crossing>({
    name: "leave",
    summary: "Goes out of a room, which is the thing. The other is the room that it leads to.",
    roles: { from: [], to: [] },
    report: left,
    isAmbient: true,
  }),
];

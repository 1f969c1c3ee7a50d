// The actions on lids, doors and locks.

import { type Action, defineAction } from "../actions/action.js";
import { type ActorEvent, defineEvent, type EventKind, narrated } from "../actions/events.js";
import { type Requirement, validate } from "../validation/check.js";
import {
  canClose,
  canLock,
  canOpen,
  canTurnLock,
  canUnlock,
  hasKey,
  keyFor,
} from "../validation/closures.js";
import { destinationOf } from "../validation/passage.js";
import type { Entity } from "../world/entity.js";
import { LOCKED, OPEN } from "../world/fields.js";
import { reports } from "./messages.js";

/** This is the data of an event in which the actor has done something to one `thing`. */
export interface Handling extends ActorEvent {
  readonly thing: Entity;
  readonly key?: Entity;
}

/** The actor has opened `thing`, which is a container or a door. */
export const opened = narrated<Handling>("open", reports.open);
/** The actor has closed `thing`, which is a container or a door. */
export const closed = narrated<Handling>("close", reports.close);
/** The actor has locked `thing` with `key`. */
export const locked = narrated<Handling>("lock", reports.lock);
/** The actor has unlocked `thing` with `key`. */
export const unlocked = narrated<Handling>("unlock", reports.unlock);

/** What those on the other side of a door see. */
const swung = defineEvent<{ door: Entity; room: Entity; open: boolean }>({
  type: "door",
  audience: ({ door, room }) =>
    room.exits?.some((exit) => exit.door === door.blueprint.path && !exit.hidden) ? room.occupants : [],
  render: ({ door, open }) => reports.otherSide({ door, open }),
  shared: true,
});

const swinging = (checks: Requirement, report: EventKind<Handling>): Action<{ thing: Entity }> =>
  defineAction({
    name: report.type,
    safe: true,
    roles: { thing: checks },
    perform(turn, { actor, thing }) {
      const { world } = turn;
      const open = report === opened;
      world.set(thing, OPEN, open);
      // Whatever an edit of the area file has said since, a thing that a player has had open was not locked.
      if (thing.closure?.locked || thing.get(LOCKED)) world.set(thing, LOCKED, false);
      const exit = actor.outermost.exits?.find(({ door }) => door === thing.blueprint.path);
      const room = exit && destinationOf(actor.outermost, exit, actor);
      if (room && room !== actor.outermost) turn.emit(swung, { door: thing, room, open });
    },
    report,
    onDetails: true,
  });

/** Opens `thing`, which is a container or a door. */
export const open = swinging(canOpen, opened);
/** Closes `thing`, which is a container or a door. */
export const close = swinging(canClose, closed);

export type Locking = Action<{ thing: Entity; key?: Entity }>;

const locking = (checks: Requirement, report: EventKind<Handling>): Locking =>
  defineAction<{ thing: Entity; key?: Entity }>({
    name: report.type,
    safe: true,
    roles: { thing: checks, key: canTurnLock },
    check: (actor, { thing, key }) => (key ? undefined : validate(hasKey, { actor, thing })),
    perform(turn, values) {
      const { actor, thing, key = keyFor(actor, thing) } = values;
      turn.world.set(thing, LOCKED, report === locked);
      turn.emit(report, { ...values, key });
    },
    report: null,
    onDetails: true,
  });

/** Locks `thing` with `key`, or else with one that the actor carries. */
export const lock = locking(canLock, locked);
/** Unlocks `thing` with `key`, or else with one that the actor carries. */
export const unlock = locking(canUnlock, unlocked);

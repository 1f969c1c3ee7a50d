// Lids, doors and locks.
import { isClosable } from "../world/blueprint.js";
import type { Entity } from "../world/entity.js";
import { everythingSeen } from "../world/sight.js";
import { defineCheck, permitted, type Requirement, validate } from "./check.js";
import { reachable } from "./reach.js";
import { carried } from "./transfer.js";
import * as refuse from "./wording.js";

export const openable = defineCheck("openable", ({ thing, exit }) => {
  if (exit && thing.isRoom) return refuse.noDoor(exit.name);
  return isClosable(thing.blueprint) ? undefined : refuse.noLid(thing);
});

export const lockable = defineCheck("lockable", ({ thing }) =>
  thing.closure?.key !== undefined || thing.isLocked ? undefined : refuse.noLock(thing),
);

export const notLocked = defineCheck("not-locked", ({ thing }) =>
  thing.isLocked ? { ...refuse.locked(thing), secret: true } : undefined,
);
const notYetOpen = defineCheck("not-yet-open", ({ thing }) =>
  thing.isClosed ? undefined : refuse.alreadyOpen(thing),
);
const notYetClosed = defineCheck("not-yet-closed", ({ thing }) =>
  thing.isClosed ? refuse.alreadyClosed(thing) : undefined,
);
const notYetLocked = defineCheck("not-yet-locked", ({ thing }) =>
  thing.isLocked ? refuse.alreadyLocked(thing) : undefined,
);
const stillLocked = defineCheck("still-locked", ({ thing }) =>
  thing.isLocked ? undefined : refuse.notLocked(thing),
);
const shut = defineCheck("shut", ({ thing }) => (thing.isClosed ? undefined : refuse.stillOpen(thing)));

/** The lock may be a stale clone that still names its key by a path that has since been renamed. */
function turns(key: Entity, lock: Entity): boolean {
  const wanted = lock.closure?.key;
  const current = key.world.blueprint(key.blueprint.path) ?? key.blueprint;
  return wanted !== undefined && (current.path === wanted || (current.was?.includes(wanted) ?? false));
}

/** A fitting key that the actor carries and can see, for choice one within reach. */
export function keyFor(actor: Entity, lock: Entity): Entity | undefined {
  const keys = everythingSeen(actor, actor).filter((thing) => turns(thing, lock));
  return keys.find((thing) => !validate(reachable, { actor, thing })) ?? keys[0];
}

const keyFits = defineCheck("key-fits", ({ thing: key, other: lock }) =>
  lock && !turns(key, lock) ? refuse.wrongKey(key, lock) : undefined,
);

export const canTurnLock: Requirement = [reachable, carried, keyFits];

/** With no key named, one that the actor carries must do. */
export const hasKey = defineCheck("has-key", ({ actor, thing: lock }) => {
  const key = keyFor(actor, lock);
  return key ? validate(canTurnLock, { actor, thing: key, other: lock }) : refuse.noKey(lock);
});

/**
 * Checks that the thing is a closed container or door within reach, that it is not locked, and that no guard objects.
 */
export const canOpen: Requirement = [reachable, openable, notYetOpen, notLocked, permitted("open")];
/** Checks that the thing is an open container or door within reach, and that no guard objects. */
export const canClose: Requirement = [reachable, openable, notYetClosed, permitted("close")];
/** All that can be told by looking of whether a key might turn in it. */
export const mightLock: Requirement = [reachable, openable, shut];
const hasLock: Requirement = [
  reachable,
  defineCheck("has-door", (attempt) => (attempt.exit ? openable.test(attempt) : undefined)),
  lockable,
];
/** Checks that the thing has a lock, that it is closed and not yet locked, and that no guard objects. */
export const canLock: Requirement = [hasLock, notYetLocked, shut, permitted("lock")];
/** Checks that the thing has a lock, that it is locked, and that no guard objects. */
export const canUnlock: Requirement = [hasLock, stillLocked, permitted("unlock")];

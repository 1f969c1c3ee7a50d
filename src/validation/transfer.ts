import type { Entity } from "../world/entity.js";
import { isStray } from "../world/settled.js";
import { knowsOf } from "../world/sight.js";
import { type Check, defineCheck, permitted, type Requirement, validate } from "./check.js";
import { barrier, living, notSelf, reachable } from "./reach.js";
import { listening } from "./speech.js";
import * as refuse from "./wording.js";

const mayLift = permitted("lift");

/**
 * Checks that the thing can be picked up. A hidden thing cannot be, even by a builder, until it has been revealed to
 * them.
 */
export const portable = defineCheck("portable", ({ actor, thing }) => {
  if (thing.isLiving && !isStray(thing)) return refuse.alive(thing);
  if (thing.env === actor) return undefined;
  const held = mayLift.test({ actor, thing });
  if (held) return { ...held, check: undefined };
  const { fixed, hidden } = thing.blueprint;
  return (fixed && !isStray(thing)) || !thing.isClone || (hidden && !knowsOf(actor, thing))
    ? refuse.fixed(thing)
    : undefined;
});

/** Checks that the actor carries the thing, in hand or inside something else. */
export const carried = defineCheck("carried", ({ actor, thing }) =>
  thing.isWithin(actor) ? undefined : refuse.notCarried(thing),
);

export const notInHand = defineCheck("not-in-hand", ({ actor, thing }) =>
  thing.env === actor ? refuse.alreadyCarried(thing) : undefined,
);

/** Features that put a thing to use, as wearing does, keep it from being let go of with a guard on this act. */
export const releasable = permitted("release");

const mayGoInBulk = permitted("bulk");

/** Whether a guard of "bulk" keeps a carried thing out of `all` and plurals, as it may a lamp that is burning. */
export const isUsedBy = (actor: Entity, thing: Entity): boolean =>
  thing.env === actor && mayGoInBulk.test({ actor, thing }) !== undefined;

export const holdsThings = defineCheck("holds-things", ({ actor, thing }) => {
  const { container, surface } = thing.blueprint;
  return container || surface || thing.isRoom || thing.isLiving
    ? barrier(actor, thing)
    : refuse.notAContainer(thing);
});

/** How many levels a thing fills, itself included. */
function height(thing: Entity): number {
  thing.world.work.spend(thing.contents.size);
  let tallest = 0;
  for (const inner of thing.contents) tallest = Math.max(tallest, inner.held ? height(inner) : 1);
  return tallest + 1;
}

/** What is hidden from someone takes up no room for them, or a refusal would give it away. */
function hiddenLoad(actor: Entity, holder: Entity): number {
  holder.world.work.spend(holder.contents.size);
  let load = 0;
  for (const inner of holder.contents) {
    load += inner.blueprint.hidden && !knowsOf(actor, inner) ? inner.weight : hiddenLoad(actor, inner);
  }
  return load;
}

/**
 * Checks that `thing` can go into `other`: it would not be inside itself, and there is room in every container that
 * it newly enters.
 */
export const fits = defineCheck("fits", ({ actor, thing, other: to }) => {
  if (!to) return undefined;
  if (to === thing || to.isWithin(thing)) return refuse.insideItself(thing);
  if (thing.env === to) return refuse.alreadyThere(thing, to);
  const { carriedThings, containerDepth } = actor.world.limits;
  if (to.isLiving && to.contents.size >= carriedThings) return refuse.handsFull(to, actor);
  const holders = [...to.holders(), to];
  for (const holder of holders) {
    const capacity = (holder.blueprint.container ?? holder.blueprint.surface)?.capacity;
    const isOver = (load: number): boolean => capacity !== undefined && load + thing.weight > capacity + 1e-9;
    if (isOver(holder.load) && !thing.isWithin(holder) && isOver(holder.load - hiddenLoad(actor, holder)))
      return refuse.noRoom(holder);
  }
  // Neither the room nor a carrier counts as a level, so whatever is nested can be picked up.
  const depth = holders.filter((holder) => !holder.isRoom && !holder.isLiving).length;
  return depth && depth + height(thing) > containerDepth ? refuse.tooDeep(to, containerDepth) : undefined;
});

const mayTake = permitted("take");

/** Putting something that lies about into a bag takes it too. */
const takenIfNeeded: Check = {
  name: "taken-if-needed",
  guardsOf: "take",
  test: (attempt) => (attempt.thing.isWithin(attempt.actor) ? undefined : validate(mayTake, attempt)),
};

const fitsInHand = defineCheck("fits-in-hand", ({ actor, thing }) =>
  validate(fits, { actor, thing, other: actor }),
);

/**
 * Checks that the thing is within reach and portable, and that the actor has room for it and is not already holding
 * it.
 */
export const canTake: Requirement = [notSelf, reachable, notInHand, portable, fitsInHand, takenIfNeeded];
/** What is not in hand is picked up first, so all that `get` asks must hold. */
export const obtainable = defineCheck("obtainable", (attempt) =>
  attempt.thing.env === attempt.actor ? undefined : validate(canTake, attempt),
);
/** Checks that the actor carries the thing, can reach it and may let go of it. Dropping and giving share this check. */
export const canPartWith: Requirement = [notSelf, reachable, carried, portable, releasable];
/** Checks that the actor can part with the thing, and that no guard of `drop` objects. */
export const canDrop: Requirement = [canPartWith, permitted("drop")];
/** Checks that the actor can part with the thing, that `other` has room for it, and that no guard of `give` objects. */
export const canGive: Requirement = [canPartWith, fits, permitted("give")];
/**
 * Checks that the actor can move the thing, that it fits in `other`, and that no guard of `put` objects. It need not
 * be carried.
 */
export const canPut: Requirement = [
  notSelf,
  reachable,
  portable,
  releasable,
  fits,
  takenIfNeeded,
  permitted("put"),
];
/** Checks that the thing is someone else, within reach, who is not ignoring the actor. */
export const canReceive: Requirement = [notSelf, living, reachable, listening];
/** Checks that the thing is within reach, and that the actor can get at what it holds. */
export const canReachInto: Requirement = [reachable, holdsThings];

/** Rooms and the living hold things too, but `drop`, `get` and `give` are the ways into those. */
const isContainer = defineCheck("container", ({ thing }) =>
  thing.blueprint.container || thing.blueprint.surface ? undefined : refuse.notAContainer(thing),
);

/** Checks that the thing is a container within reach, and that it is not closed. */
export const canPutInto: Requirement = [notSelf, reachable, isContainer, holdsThings];

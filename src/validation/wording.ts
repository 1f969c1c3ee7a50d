// The one wording of each refusal that concerns things, containers and exits.

import { listed, numberWord, singular } from "../text/grammar.js";
import { oppositeOf } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { The, TheIs, the } from "../world/names.js";
import { type Refusal, refusal } from "./check.js";

const about =
  (cause: string, word: (thing: Entity) => string, misplaced = false) =>
  (thing: Entity): Refusal => ({ cause, message: word(thing), culprit: thing, misplaced });

export const closed = about("closed", (thing) => `${TheIs(thing)} closed.`);
export const locked = about("locked", (thing) => `${TheIs(thing)} locked.`);
export const alreadyOpen = about("already-open", (thing) => `${TheIs(thing)} already open.`);
export const alreadyClosed = about("already-closed", (thing) => `${TheIs(thing)} already closed.`);
export const alreadyLocked = about("already-locked", (thing) => `${TheIs(thing)} already locked.`);
export const notLocked = about("not-locked", (thing) => `${TheIs(thing)} not locked.`);
export const stillOpen = about("still-open", (thing) => `${TheIs(thing)} open; close it first.`);
export const noLid = about("no-lid", (thing) => `${The(thing)} cannot be opened or closed.`, true);
/** `use crowbar on crate` need not be about a lock. */
export const noLock = (thing: Entity): Refusal => ({
  ...refusal("no-lock", `There is no lock on ${the(thing)}.`, thing),
  givesWay: true,
});
export const noKey = about("no-key", (thing) => `You have no key that fits ${the(thing)}.`);
export const fixed = about("fixed", (thing) => `${TheIs(thing)} fixed in place.`);
export const alive = about("living", (thing) => `${The(thing)} would not care to be carried.`, true);
export const tooFar = about("too-far", (thing) => `${TheIs(thing)} not within reach.`);
export const nowhere = about("nowhere", (thing) => `${TheIs(thing)} not in any room.`);
export const heldByAnother = about("held", (holder) => `You cannot get at what ${the(holder)} carries.`);
export const notAContainer = about("not-a-container", (thing) => `${The(thing)} cannot hold things.`);
export const notLiving = about("not-living", (thing) => `${TheIs(thing)} not alive.`);
export const insideItself = about("inside-itself", (thing) => `${The(thing)} cannot go inside itself.`);
export const notCarried = about("not-carried", (thing) => `You are not carrying ${the(thing)}.`, true);
export const alreadyCarried = about("already-carried", (thing) => `You already have ${the(thing)}.`, true);
export const thingInUse = about("in-use", (thing) => `${TheIs(thing)} in use.`);
export const notThrown = about(
  "not-thrown",
  (thing) => `You think better of throwing ${the(thing)}. To put it down, drop it.`,
);
export const yourself = about("yourself", () => "You cannot do that to yourself.", true);

export const inOrOn = (holder: Entity): string => (holder.blueprint.surface || holder.isLiving ? "on" : "in");

export const noRoom = about(
  "no-room",
  (holder) => `There is not enough room ${inOrOn(holder)} ${the(holder)}.`,
);

export const alreadyThere = (thing: Entity, holder: Entity): Refusal => ({
  ...refusal("already-there", `${TheIs(thing)} already ${inOrOn(holder)} ${the(holder)}.`, thing),
  misplaced: true,
});

export const wrongKey = (key: Entity, thing: Entity): Refusal =>
  refusal("wrong-key", `${The(key)} does not fit ${the(thing)}.`, key);

export const handsFull = (carrier: Entity, actor: Entity): Refusal =>
  refusal("hands-full", `${carrier === actor ? "You" : The(carrier)} cannot carry any more.`, carrier);

export const tooDeep = (holder: Entity, limit: number): Refusal =>
  refusal("too-deep", `Things cannot be nested more than ${limit} deep.`, holder);

export const onlyADetail = (owner: Entity, name: string): Refusal =>
  refusal(
    "detail",
    `The ${name} ${singular(name) === name ? "is" : "are"} part of ${owner.isRoom ? "this place" : the(owner)}.`,
    owner,
  );

/** Mudlet's mapper drops a failed move only on wording that it knows, such as "You can't go". */
export const noExit = (direction: string): Refusal =>
  refusal(
    "no-exit",
    oppositeOf(direction) || direction === "back"
      ? `You can't go ${direction} from here.`
      : `You can't go that way: there is no exit "${direction}". Try "exits".`,
  );

export const whichWay = (ways: readonly string[], vaguely = "out"): Refusal =>
  refusal("which-way", `You can't go ${vaguely} without saying which way: ${listed(ways, "or")}.`);

export const nothingThatWay = (direction: string): Refusal =>
  refusal("nothing-that-way", `You see nothing unusual ${direction === "up" ? "overhead" : "underfoot"}.`);

export const noDoor = (direction: string): Refusal => refusal("no-door", `The way ${direction} has no door.`);

export const tooFew = (name: string, count: number): Refusal =>
  refusal("too-few", `There ${count === 1 ? "is" : "are"} only ${numberWord(count)} ${name} to choose from.`);

export const needsRole = (role: string): Refusal => refusal("role", `Only ${role}s can do that.`);

// The one wording of each refusal that concerns things, containers and exits.

import { singular } from "../text/grammar.js";
import { shownWord } from "../text/vocabulary.js";
import { oppositeOf } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import type { Refusal } from "./check.js";
import { defineRefusals } from "./refusals.js";

const refuse = defineRefusals("things", {
  closed: "{The thing} {thing: is|are} closed.",
  locked: "{The thing} {thing: is|are} locked.",
  alreadyOpen: "{The thing} {thing: is|are} already open.",
  alreadyClosed: "{The thing} {thing: is|are} already closed.",
  alreadyLocked: "{The thing} {thing: is|are} already locked.",
  notLocked: "{The thing} {thing: is|are} not locked.",
  stillOpen: "{The thing} {thing: is|are} open; close it first.",
  noLid: "{The thing} cannot be opened or closed.",
  noLock: "There is no lock on {the thing}.",
  noKey: "You have no key that fits {the thing}.",
  wrongKey: "{The key} does not fit {the thing}.",
  fixed: "{The thing} {thing: is|are} fixed in place.",
  living: "{The thing} would not care to be carried.",
  tooFar: "{The thing} {thing: is|are} not within reach.",
  nowhere: "{The thing} {thing: is|are} not in any room.",
  held: "You cannot get at what {the thing} carries.",
  notAContainer: "{The thing} cannot hold things.",
  notLiving: "{The thing} {thing: is|are} not alive.",
  insideItself: "{The thing} cannot go inside itself.",
  notCarried: "You are not carrying {the thing}.",
  alreadyCarried: "You already have {the thing}.",
  inUse: "{The thing} {thing: is|are} in use.",
  notThrown: "You think better of throwing {the thing}. To put it down, drop it.",
  yourself: "You cannot do that to yourself.",
  noRoom: "There is not enough room {isOn? on|in} {the thing}.",
  alreadyThere: "{The thing} {thing: is|are} already {isOn? on|in} {the holder}.",
  handsFull: "{isYou? You|{The thing}} cannot carry any more.",
  tooDeep: "Things cannot be nested more than {limit} deep.",
  detail: "The {name} {isPlural? are|is} part of {isRoom? this place|{the thing}}.",
  tooFew: "There {count: is|are} only {words count} {name} to choose from.",
  role: "Only {role}s can do that.",
});

const refuseWay = defineRefusals("ways", {
  // Mudlet's mapper drops a failed move only on wording that it knows, such as "You can't go".
  noExit: `You can't go {isDirection? {direction} from here.|that way: there is no exit "{direction}". Try "exits".}`,
  whichWay: "You can't go {vaguely} without saying which way: {or ways}.",
  nothingThatWay: "You see nothing unusual {isUp? overhead|underfoot}.",
  noDoor: "The way {direction} has no door.",
});

function about(word: (values: { thing: Entity }) => Refusal, misplaced = false): (thing: Entity) => Refusal {
  return (thing) => Object.assign(word({ thing }), { misplaced });
}

export const closed = about(refuse.closed);
export const locked = about(refuse.locked);
export const alreadyOpen = about(refuse.alreadyOpen);
export const alreadyClosed = about(refuse.alreadyClosed);
export const alreadyLocked = about(refuse.alreadyLocked);
export const notLocked = about(refuse.notLocked);
export const stillOpen = about(refuse.stillOpen);
export const noLid = about(refuse.noLid, true);
export const noKey = about(refuse.noKey);
export const fixed = about(refuse.fixed);
export const alive = about(refuse.living, true);
export const tooFar = about(refuse.tooFar);
export const nowhere = about(refuse.nowhere);
export const heldByAnother = about(refuse.held);
export const notAContainer = about(refuse.notAContainer);
export const notLiving = about(refuse.notLiving);
export const insideItself = about(refuse.insideItself);
export const notCarried = about(refuse.notCarried, true);
export const alreadyCarried = about(refuse.alreadyCarried, true);
export const thingInUse = about(refuse.inUse);
export const notThrown = about(refuse.notThrown);
export const yourself = about(({ thing }) => refuse.yourself(undefined, thing), true);

/** `use crowbar on crate` need not be about a lock. */
export const noLock = (thing: Entity): Refusal => ({ ...refuse.noLock({ thing }), givesWay: true });

/** It is a name for code to compare. A message chooses the word that players read. */
export const inOrOn = (holder: Entity): string => (holder.blueprint.surface || holder.isLiving ? "on" : "in");

export const noRoom = about(({ thing }) => refuse.noRoom({ thing, isOn: inOrOn(thing) === "on" }));

export const alreadyThere = (thing: Entity, holder: Entity): Refusal => ({
  ...refuse.alreadyThere({ thing, holder, isOn: inOrOn(holder) === "on" }),
  misplaced: true,
});

export const wrongKey = (key: Entity, thing: Entity): Refusal => refuse.wrongKey({ key, thing }, key);

export const handsFull = (carrier: Entity, actor: Entity): Refusal =>
  refuse.handsFull({ thing: carrier, isYou: carrier === actor });

export const tooDeep = (holder: Entity, limit: number): Refusal => refuse.tooDeep({ limit }, holder);

export const onlyADetail = (owner: Entity, name: string): Refusal =>
  refuse.detail({ name, isPlural: singular(name) !== name, thing: owner, isRoom: owner.isRoom });

export const noExit = (direction: string): Refusal =>
  refuseWay.noExit({
    direction: shownWord(direction),
    isDirection: oppositeOf(direction) !== undefined || direction === "back",
  });

export const whichWay = (ways: readonly string[], vaguely = "out"): Refusal =>
  refuseWay.whichWay({ ways: ways.map(shownWord), vaguely: shownWord(vaguely) });

export const nothingThatWay = (direction: string): Refusal =>
  refuseWay.nothingThatWay({ isUp: direction === "up" });

export const noDoor = (direction: string): Refusal => refuseWay.noDoor({ direction: shownWord(direction) });

export const tooFew = (name: string, count: number): Refusal => refuse.tooFew({ name, count });

export const needsRole = (role: string): Refusal => refuse.role({ role });

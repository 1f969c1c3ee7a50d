// Making, changing and destroying characters and objects.

import {
  type Blueprint,
  carrierOf,
  clearAway,
  clonesOf,
  copyAround,
  type Entity,
  mayCreate,
  spawn,
  the,
} from "../../../../sdk.js";
import { disengage, isPlayersCorpse } from "../../../adventure/combat/index.js";
import { addCoins } from "../../../adventure/money/index.js";
import { statsKey } from "../../../adventure/vitals/index.js";
import { equipmentOf, IN_USE, putToUse } from "../../../basics/equipment/index.js";
import { followersOf, setLeader } from "../../../social/following/index.js";
import { charge } from "../budget.js";
import { findBlueprint } from "../catalogue.js";
import { equipAt } from "../fields/places.js";
import { characterHere, findRoom, notFound, objectNear, objectsIn, uidOf } from "../finding.js";
import { fireLoad } from "../firing.js";
import { limitHandout } from "../handouts.js";
import {
  abbreviated,
  argumentsIn,
  firstArgument,
  isDigits,
  ScriptError,
  toNumber,
  unseal,
} from "../language/words.js";
import type { Run } from "../run.js";
import { attachedKeys, setAttached, setAttribute } from "../state.js";
import { setObjectTimer } from "../waits.js";
import { allNamed } from "./acting.js";

/** A script that runs again and again could otherwise fill the world. What players carry, or are handed, is not counted. */
const MAX_COPIES = 500;
const MAX_IN_ONE_PLACE = 1000;

function requireRoomFor(run: Run, { path, name }: Blueprint, holder: Entity): void {
  const copies = clonesOf(run.world, path, copyAround(holder));
  charge(run, 500 + copies.size, 1);
  if (
    !holder.isPlayer &&
    copies.size >= MAX_COPIES &&
    [...copies].filter((copy) => !carrierOf(copy)).length >= MAX_COPIES
  )
    throw new ScriptError(`There are already ${MAX_COPIES} copies of ${name}.`);
  if (holder.contents.size >= MAX_IN_ONE_PLACE || holder.holders().length >= run.world.limits.containerDepth)
    throw new ScriptError(`There is no room in ${the(holder)} for ${name}.`);
}

function holderFor(run: Run, blueprint: Blueprint, name: string | undefined): Entity | undefined {
  const { self, here } = run;
  if (blueprint.living) return name ? (findRoom(run, name) ?? notFound(run, "room", name)) : here;
  if (!name) return self.isLiving && !blueprint.fixed ? self : here;
  return (
    characterHere(run, name) ?? [objectNear(run, name)].find((each) => each?.blueprint.container) ?? here
  );
}

/** `load mob 3000 [ROOM]`, or `load obj 3001 [HOLDER [PLACE]]`. */
export function load(run: Run, text: string): void {
  const [what = "", vnum = "", target, place] = argumentsIn(text);
  const kind = abbreviated(what, ["mob", "obj"]);
  const blueprint = kind && findBlueprint(run.world, kind === "mob" ? "character" : "object", vnum, run.area);
  const holder = blueprint
    ? holderFor(run, blueprint, target)
    : notFound(run, kind ?? "kind", kind ? vnum : what);
  if (!blueprint || !holder) return;
  requireRoomFor(run, blueprint, holder);
  const clone = spawn(run.world, blueprint, holder);
  limitHandout(run, clone);
  if (place && holder.isLiving) equipAt(holder, clone, place);
  run.globalsOf(run.owner).set("lastloaded", uidOf(clone), 0);
  fireLoad(run.ctx, clone);
}

/** A character leaves what it carried on the floor. What a player has put in a container is left too. */
function remove(run: Run, doomed: Entity): void {
  if (doomed.destroyed || !run.reaches(doomed)) return;
  if (doomed.isLiving) {
    disengage(doomed);
    for (const each of [doomed, ...followersOf(doomed)]) setLeader(each, undefined);
    for (const thing of [...doomed.contents]) run.world.move(thing, doomed.outermost);
  }
  clearAway(doomed);
}

/** With no name, all in the room but players, their corpses and itself. */
export function purge(run: Run, text: string): void {
  const [name] = firstArgument(text);
  if (!name) {
    for (const thing of [...run.here.contents])
      if (!thing.isPlayer && thing !== run.self && !isPlayersCorpse(thing)) remove(run, thing);
    return;
  }
  const doomed =
    characterHere(run, name) ?? objectNear(run, name) ?? notFound(run, "character or object", name);
  if (doomed?.isPlayer) run.warn("A player cannot be purged.");
  else if (doomed && !isPlayersCorpse(doomed)) remove(run, doomed);
}

export function junk(run: Run, text: string): void {
  for (const thing of allNamed(firstArgument(text)[0], [...objectsIn(run.self), ...equipmentOf(run.self)]))
    remove(run, thing);
}

/** It keeps its triggers and what it holds. A character keeps its vnum too, so that resets still count it. */
export function transform(run: Run, text: string): void {
  const { self, world } = run;
  const [vnum] = firstArgument(text);
  const blueprint =
    findBlueprint(world, run.kind, vnum.replace(/^-/, ""), run.area) ?? notFound(run, run.kind, vnum);
  if (!blueprint || !mayCreate(world, blueprint.path)) return;
  const keys = attachedKeys(self);
  const use = self.get(IN_USE);
  if (self.isLiving) {
    const stats = vnum.startsWith("-")
      ? statsKey.of(blueprint)
      : { ...statsKey.of(blueprint), hp: statsKey.of(self)?.hp };
    addCoins(self, 0);
    world.rebase(
      self,
      JSON.parse(
        JSON.stringify({ ...blueprint, path: self.blueprint.path, contents: self.blueprint.contents, stats }),
      ),
    );
  } else {
    world.rebase(self, blueprint);
    if (!blueprint.container) for (const inner of [...self.contents]) world.move(inner, self.env as Entity);
    if (use && !(use === "worn" ? blueprint.wearable : blueprint.wieldable)) putToUse(self, undefined);
  }
  setAttached(self, keys);
}

export function setValue(run: Run, text: string): void {
  const [index = "", value = ""] = argumentsIn(text);
  if (/^[0-3]$/.test(unseal(index)) && isDigits(value))
    setAttribute(run.self, `val${toNumber(index)}`, toNumber(value));
  else run.warn("osetval takes a position from 0 to 3, and a number.");
}

export function setTimer(run: Run, text: string): void {
  setObjectTimer(run.ctx, run.self, toNumber(text));
}

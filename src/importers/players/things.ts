// Puts saved objects into a character's hands, or into a house.
import { putToUse } from "../../features/basics/equipment/index.js";
import { LIT } from "../../features/basics/light/index.js";
import { findBlueprint, markLoaded } from "../../features/diku/triggers/index.js";
import { excerpt } from "../../text/grammar.js";
import { type Blueprint, isClosable } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import { LOCKED, OPEN } from "../../world/fields.js";
import type { World } from "../../world/world.js";
import { BLANK, blueprintFor } from "./altered.js";
import { isNothing } from "./read/characters.js";
import type { SavedObject } from "./read/objects.js";
import { plain } from "./text.js";

/** Takes a line for the list of what could not be carried over. */
export type Lose = (what: string) => void;

/** In the order of tbaMUD's places for equipment. */
const SLOTS =
  "light finger finger neck neck body head legs feet hands arms shield about waist wrist wrist wield hold".split(
    " ",
  );
const HELD = ["light", "wield", "hold"];
/** Flags in a container's second value. */
const [CLOSED, IS_LOCKED] = [4, 8];

export const prototypeOf = (world: World, vnum: number): Blueprint | undefined =>
  isNothing(vnum) ? BLANK : findBlueprint(world, "object", String(vnum), "");

export const roomAt = (world: World, vnum: number): Entity | undefined =>
  world.find(findBlueprint(world, "room", String(vnum), "")?.path ?? "");

/** Says whether it can go in that place. */
function equip(thing: Entity, place: number): boolean {
  const slot = SLOTS[place - 1];
  const isHeld = HELD.includes(slot ?? "");
  if (!slot || !(isHeld ? thing.blueprint.wieldable : thing.blueprint.wearable)) return false;
  putToUse(thing, isHeld ? "wielded" : "worn", slot);
  if (slot === "light" && "light" in thing.blueprint) thing.world.set(thing, LIT, true);
  return true;
}

function make(holder: Entity, saved: SavedObject, lose: Lose): Entity | undefined {
  const { world } = holder;
  const prototype = prototypeOf(world, saved.vnum);
  if (!prototype) {
    const name = saved.texts.Shrt ? ` (${excerpt(plain(saved.texts.Shrt))})` : "";
    return void lose(`object ${saved.vnum}${name}, which is not in this world`);
  }
  const blueprint = blueprintFor(world, prototype, saved);
  const thing = world.create(blueprint ?? prototype, holder);
  if (!blueprint) lose(`the changes to ${thing.name}, which no object can have here`);
  for (const tag of saved.unknown) lose(`the field "${tag}" of ${thing.name}`);
  markLoaded(thing);
  const lid = saved.values?.[1];
  if (lid !== undefined && isClosable(thing.blueprint)) {
    world.set(thing, OPEN, !(lid & CLOSED));
    world.set(thing, LOCKED, Boolean(lid & IS_LOCKED));
  }
  return thing;
}

/** Returns how many things were made. What has lost its container goes to the nearest holder. */
export function giveThings(holder: Entity, objects: readonly SavedObject[], lose: Lose): number {
  let count = 0;
  for (const saved of objects) {
    const thing = make(holder, saved, lose);
    if (thing) count++;
    if (thing && saved.place > 0 && holder.isPlayer && !equip(thing, saved.place))
      lose(`the wearing of ${thing.name} in place ${saved.place - 1}, so it is carried`);
    count += giveThings(thing?.blueprint.container ? thing : holder, saved.contents, lose);
  }
  return count;
}

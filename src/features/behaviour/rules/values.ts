// A name in a rule: a value that a feature supplies, or else a flag, or else what the area file gives, or
// else a property.

import {
  AREA_KEYS,
  asOperand,
  COMPONENTS,
  Entity,
  type FlagHolder,
  type FlagValue,
  flagOf,
  type NameSource,
  propertyOf,
  setFlag,
  type TurnContext,
  type World,
} from "../../../sdk.js";
import { authorityOf, confinementIn, flagWithin, isShared, reaches, requireShare } from "./authority.js";
import { RULE_VALUES, type RuleValue } from "./extending.js";
import { flagsMentioned } from "./mentions.js";
import type { Flag } from "./model.js";
import { holdersOf, type Scene } from "./scene.js";

const suppliedBy = (world: World, name: string): RuleValue | undefined =>
  world.registry(RULE_VALUES).get(name);

function amongValues({ blueprint }: Entity, name: string): FlagValue | undefined {
  const given = Reflect.get(blueprint, "values") as Record<string, FlagValue> | undefined;
  return given && Object.hasOwn(given, name) ? given[name] : undefined;
}

/** A thing's `values`, or a number that one of its components is. */
function written(thing: Entity, name: string): FlagValue | undefined {
  const { blueprint, world } = thing;
  const given = amongValues(thing, name);
  if (given !== undefined) return given;
  const value = world.registry(COMPONENTS).get(name)?.of(blueprint);
  return typeof value === "number" ? value : undefined;
}

/** Stands for 0 where clearing the flag would bring back what the area file gives. */
const ZERO = "0";

/** Under an area's own name, or else under the shared one. The world's shared flags are beyond a confined area. */
export function flagFor(scene: Scene, holder: FlagHolder, name: string): FlagValue | undefined {
  const area = authorityOf(scene);
  const hasAuthors = scene.owner.world.definitions.areas.get(area)?.authors !== undefined;
  if (!hasAuthors || !isShared(holder)) return flagOf(holder, name);
  const own = flagOf(holder, flagWithin(area, name));
  return (
    own ?? (holder instanceof Entity || confinementIn(scene) === undefined ? flagOf(holder, name) : undefined)
  );
}

/** A property or an area key. A flag that some file sets keeps its name for itself, even where it is not set. */
function described(thing: Entity, name: string): FlagValue | undefined {
  const { world } = thing;
  const value =
    propertyOf(thing, name) ??
    (thing.isPlayer ? undefined : AREA_KEYS.readerOf(world, name)?.(thing, flagOf));
  return value && !flagsMentioned(world.definitions).set.has(name) ? asOperand(value) : undefined;
}

/** What a builder's or a rule's selector reads as a flag. */
export const FLAG_NAMES: NameSource = {
  name: "flags",
  isFlags: true,
  names: (world) => [...world.registry(RULE_VALUES).names(), ...flagsMentioned(world.definitions).all],
  readerOf(world, name) {
    const supplied = suppliedBy(world, name);
    if (!supplied && !flagsMentioned(world.definitions).all.has(name)) return undefined;
    return (holder, flags) => {
      const value =
        supplied?.get(holder) ??
        flags(holder, name) ??
        (holder instanceof Entity ? amongValues(holder, name) : undefined);
      return value === ZERO ? 0 : value;
    };
  },
};

export function valueHeldBy(scene: Scene, holder: FlagHolder, name: string): FlagValue {
  const value =
    suppliedBy(scene.owner.world, name)?.get(holder) ??
    flagFor(scene, holder, name) ??
    (holder instanceof Entity ? (written(holder, name) ?? described(holder, name)) : undefined);
  return value === undefined || value === ZERO ? 0 : value;
}

/** Of several holders, the first's. */
export function valueIn(scene: Scene, flag: Flag): FlagValue {
  const [holder] = holdersOf(scene, flag);
  const isKnown = holder && (isShared(holder) || holder === scene.owner || reaches(scene, holder as Entity));
  return isKnown ? valueHeldBy(scene, holder, flag.name) : 0;
}

function setShared(scene: Scene, holder: FlagHolder, name: string, value: FlagValue | undefined): void {
  const area = authorityOf(scene);
  const own = flagWithin(area, name);
  if (confinementIn(scene) === undefined) {
    // What the area kept before it was trusted must not hide the new value.
    setFlag(holder, own, undefined);
    setFlag(holder, name, value);
    return;
  }
  const hidesShared = !value && holder instanceof Entity && flagOf(holder, name) !== undefined;
  setFlag(holder, own, hidesShared ? ZERO : value);
  if (value) requireShare(scene.owner.world, holder, area);
}

/** `undefined` clears the flag. */
export function setValue(
  ctx: TurnContext,
  scene: Scene,
  holder: FlagHolder,
  name: string,
  value: FlagValue | undefined,
): void {
  if (holder instanceof Entity && (holder.destroyed || !reaches(scene, holder))) return;
  const supplied = suppliedBy(ctx.world, name);
  if (supplied?.get(holder) !== undefined) {
    const isAllowed = !isShared(holder) || supplied.isHarmless || confinementIn(scene) === undefined;
    if (isAllowed) supplied.set?.(ctx, holder, value ?? 0);
  } else if (isShared(holder)) setShared(scene, holder, name, value);
  else setFlag(holder, name, value === 0 && holder instanceof Entity && written(holder, name) ? ZERO : value);
}

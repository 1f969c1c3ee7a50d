// A name in a rule: a value that a feature supplies, or else a flag, or else what the area file gives.

import {
  COMPONENTS,
  Entity,
  type FlagHolder,
  type FlagValue,
  flagOf,
  setFlag,
  type TurnContext,
  type World,
} from "../../sdk.js";
import { RULE_VALUES, type RuleValue } from "./extending.js";
import type { Flag } from "./model.js";
import { holdersOf, type Scene } from "./scene.js";

const suppliedBy = (world: World, name: string): RuleValue | undefined =>
  world.registry(RULE_VALUES).get(name);

/** A thing's `values`, or a number that one of its components is. */
function written({ blueprint, world }: Entity, name: string): FlagValue | undefined {
  const given = Reflect.get(blueprint, "values") as Record<string, FlagValue> | undefined;
  if (given && Object.hasOwn(given, name)) return given[name];
  const value = world.registry(COMPONENTS).get(name)?.of(blueprint);
  return typeof value === "number" ? value : undefined;
}

/** Stands for 0 where clearing the flag would bring back what the area file gives. */
const ZERO = "0";

export function valueHeldBy(world: World, holder: FlagHolder, name: string): FlagValue {
  const value =
    suppliedBy(world, name)?.get(holder) ??
    flagOf(holder, name) ??
    (holder instanceof Entity ? written(holder, name) : undefined);
  return value === undefined || value === ZERO ? 0 : value;
}

/** Of several holders, the first's. */
export function valueIn(scene: Scene, flag: Flag): FlagValue {
  const [holder] = holdersOf(scene, flag);
  return holder ? valueHeldBy(scene.owner.world, holder, flag.name) : 0;
}

/** `undefined` clears the flag. */
export function setValue(
  ctx: TurnContext,
  holder: FlagHolder,
  name: string,
  value: FlagValue | undefined,
): void {
  if (holder instanceof Entity && holder.destroyed) return;
  const supplied = suppliedBy(ctx.world, name);
  if (supplied?.get(holder) !== undefined) supplied.set?.(ctx, holder, value ?? 0);
  else setFlag(holder, name, value === 0 && holder instanceof Entity && written(holder, name) ? ZERO : value);
}

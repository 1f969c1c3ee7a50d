import {
  defineCheck,
  needs,
  obtainable,
  permitted,
  type Requirement,
  reachable,
  validate,
} from "../../../sdk.js";
import { liquidKey, notDry } from "./liquids.js";
import { says } from "./messages.js";

const isEdible = needs(
  "edible",
  ({ blueprint }) => blueprint.edible,
  (thing) => says.notEdible({ thing }),
);

const isDrinkable = needs(
  "drinkable",
  ({ blueprint }) => blueprint.drinkable || liquidKey.of(blueprint),
  (thing) => says.notDrinkable({ thing }),
);

/** A fountain is used where it stands. */
const consumable = defineCheck("consumable", (attempt) =>
  attempt.thing.blueprint.fixed ? undefined : validate(obtainable, attempt),
);

/** Checks that the thing is edible and within reach, that the actor may use it up, and that no guard objects. */
export const canEat: Requirement = [reachable, isEdible, consumable, permitted("eat")];

/**
 * Checks that the thing is drinkable, within reach and not empty, that the actor may use it up, and that no guard
 * objects.
 */
export const canDrink: Requirement = [reachable, isDrinkable, notDry, consumable, permitted("drink")];

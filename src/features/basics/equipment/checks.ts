import {
  carried,
  defineCheck,
  needs,
  obtainable,
  permitted,
  type Requirement,
  reachable,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";
import { hasRoomFor } from "./slots.js";
import { IN_USE } from "./state.js";

const isWearable = needs(
  "wearable",
  ({ blueprint }) => blueprint.wearable,
  (thing) => says.notWearable({ thing }),
);

const isWieldable = needs(
  "wieldable",
  ({ blueprint }) => blueprint.wieldable,
  (thing) => says.notWieldable({ thing }),
);

const inUse = defineCheck("in-use", ({ thing }) =>
  thing.get(IN_USE) ? undefined : { ...refuse.notInUse({ thing }), misplaced: true },
);

const notInUse = defineCheck("not-in-use", ({ thing }) => {
  const use = thing.get(IN_USE);
  return (
    use && {
      ...refuse.alreadyInUse({ thing, use }),
      misplaced: true,
    }
  );
});

/** Checks that the thing is not being worn. */
export const notWorn = defineCheck("not-worn", ({ thing }) =>
  thing.get(IN_USE) === "worn" ? { ...refuse.worn({ thing }), misplaced: false } : undefined,
);

/**
 * Checks that the thing is wearable and not in use, that the actor can take it and has a place for it, and that no
 * guard objects.
 */
export const canWear: Requirement = [
  reachable,
  isWearable,
  notInUse,
  obtainable,
  hasRoomFor("worn"),
  permitted("wear"),
];

/**
 * Checks that the thing is wieldable and not in use, that the actor can take it and has a hand for it, and that no
 * guard objects.
 */
export const canWield: Requirement = [
  reachable,
  isWieldable,
  notInUse,
  obtainable,
  hasRoomFor("wielded"),
  permitted("wield"),
];

export const canRemove: Requirement = [reachable, carried, inUse, permitted("remove")];

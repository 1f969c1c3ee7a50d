import {
  carried,
  defineCheck,
  needs,
  obtainable,
  permitted,
  type Requirement,
  reachable,
  refusal,
  The,
  the,
} from "../../../sdk.js";
import { hasRoomFor } from "./slots.js";
import { IN_USE } from "./state.js";

const isWearable = needs(
  "wearable",
  ({ blueprint }) => blueprint.wearable,
  (thing) => `${The(thing)} is not something to wear.`,
);

const isWieldable = needs(
  "wieldable",
  ({ blueprint }) => blueprint.wieldable,
  (thing) => `${The(thing)} is not something to wield.`,
);

const inUse = defineCheck("in-use", ({ thing }) =>
  thing.get(IN_USE)
    ? undefined
    : { ...refusal("not-in-use", `You are not wearing or wielding ${the(thing)}.`, thing), misplaced: true },
);

const notInUse = defineCheck("not-in-use", ({ thing }) => {
  const use = thing.get(IN_USE);
  return (
    use && {
      ...refusal(
        "in-use",
        `You are already ${use === "worn" ? "wearing" : "wielding"} ${the(thing)}.`,
        thing,
      ),
      misplaced: true,
    }
  );
});

/** Checks that the thing is not being worn. */
export const notWorn = defineCheck("not-worn", ({ thing }) =>
  thing.get(IN_USE) === "worn"
    ? { ...refusal("worn", `You are wearing ${the(thing)}; remove it first.`, thing), misplaced: false }
    : undefined,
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

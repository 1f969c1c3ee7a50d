// Wearing, eating, sitting and following: the checks, and the one wording of each refusal.
import type { Entity } from "../world/entity.js";
import { IN_USE } from "../world/fields.js";
import { The, the } from "../world/names.js";
import { leaderOf, postureOf } from "../world/posture.js";
import {
  type Check,
  defineCheck,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
  validate,
} from "./check.js";
import { living, notSelf, reachable } from "./reach.js";
import { canTake, carried } from "./transfer.js";

const needs = (name: string, holds: (thing: Entity) => unknown, word: (thing: Entity) => string): Check =>
  defineCheck(name, ({ thing }) => (holds(thing) ? undefined : refusal(`not-${name}`, word(thing), thing)));

export const wearable = needs(
  "wearable",
  ({ blueprint }) => blueprint.wearable,
  (thing) => `${The(thing)} is not something to wear.`,
);
export const wieldable = needs(
  "wieldable",
  ({ blueprint }) => blueprint.wieldable,
  (thing) => `${The(thing)} is not something to wield.`,
);
export const edible = needs(
  "edible",
  ({ blueprint }) => blueprint.edible,
  (thing) => `${The(thing)} is not something to eat.`,
);
export const drinkable = needs(
  "drinkable",
  ({ blueprint }) => blueprint.drinkable,
  (thing) => `${The(thing)} is not something to drink.`,
);
const seat = needs(
  "seat",
  (thing) => thing.blueprint.seat || thing.blueprint.game,
  (thing) => `${The(thing)} is not something to sit on.`,
);
const standing = needs(
  "on-the-floor",
  (thing) => thing.env?.isRoom,
  (thing) => `${The(thing)} would have to be put down first.`,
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

/** What is not in hand is picked up first, so all that `get` asks must hold. */
const obtainable = defineCheck("obtainable", (attempt) =>
  attempt.thing.env === attempt.actor ? undefined : validate(canTake, attempt),
);

/** A fountain is used where it stands. */
const consumable = defineCheck("consumable", (attempt) =>
  attempt.thing.blueprint.fixed ? undefined : validate(obtainable, attempt),
);

export const canWear: Requirement = [reachable, wearable, notInUse, obtainable, permitted("wear")];
export const canWield: Requirement = [reachable, wieldable, notInUse, obtainable, permitted("wield")];
export const canRemove: Requirement = [reachable, carried, inUse, permitted("remove")];
export const canEat: Requirement = [reachable, edible, consumable, permitted("eat")];
export const canDrink: Requirement = [reachable, drinkable, consumable, permitted("drink")];
export const canRead: Requirement = permitted("read");
export const canSearch: Requirement = [reachable, permitted("search")];
export const canUse: Requirement = [reachable, permitted("use")];
export const canSitOn: Requirement = [reachable, seat, standing, permitted("sit")];
export const canFollow: Requirement = [notSelf, living, reachable, permitted("follow")];

export const notYetSeated = defineCheck("not-yet-seated", ({ actor, thing }) =>
  postureOf(actor) === thing ? refusal("already-sitting", "You are already sitting there.") : undefined,
);

export const seated = defineCheck("seated", ({ actor }) =>
  postureOf(actor) ? undefined : refusal("standing", "You are already standing."),
);

export const following = defineCheck("following", ({ actor }) =>
  leaderOf(actor) ? undefined : refusal("not-following", "You are not following anyone."),
);

export const nothingToRepeat = (): Refusal => refusal("no-command", "There is no command to repeat yet.");

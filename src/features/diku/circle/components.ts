// The keys of mobiles and objects, and what one object may have beyond its blueprint.

import { defineComponent, type Entity, fold, savedField } from "../../../sdk.js";
import type { Bonus } from "../../adventure/vitals/index.js";
import { checkNames } from "../../basics/ruleset/index.js";
import { ATTRIBUTES, circleClasses, SAVES, shapeOf } from "./tables.js";

const SAVING = SAVES.map((kind) => `saving-${kind}` as const);
export type Modifier = (typeof ATTRIBUTES)[number] | "age" | (typeof SAVING)[number] | Bonus;
export type Modifiers = Readonly<Partial<Record<Modifier, number>>>;

export const attributesKey = defineComponent({
  key: "attributes",
  on: ["thing"],
  schema: ({ keys, whole }) =>
    keys({
      ...shapeOf(
        ATTRIBUTES,
        whole(0, 1000).describe("Its score. By default it has `circle.attributes.usual`."),
      ),
      "str-add": whole(0, 100).describe("The percentage that follows a strength of 18, as in 18/50."),
    }).describe("A mobile's attributes, under the circle ruleset."),
});

export const appliesKey = defineComponent({
  key: "applies",
  on: ["thing"],
  schema: ({ keys, whole }) =>
    keys({
      ...shapeOf(ATTRIBUTES, whole(-1e6, 1e6).describe("Points that are added to this attribute.")),
      age: whole(-1e6, 1e6).describe("Years that are added to the age."),
      ...shapeOf(SAVING, whole(-1e6, 1e6).describe("Added to this saving throw, of which less is better.")),
    }).describe(
      "What it adds to attributes, age and saving throws while it is in use, or what a mobile always has added.",
    ),
});

export const SIDES = ["good", "evil", "neutral"] as const;

export interface Restriction {
  readonly level?: number;
  readonly barred?: readonly string[];
}

export const restrictedKey = defineComponent({
  key: "restricted",
  safe: true,
  on: ["thing"],
  schema: ({ keys, whole, words }) =>
    keys({
      level: whole(0, 1000).describe("The least level."),
      barred: words.describe("The classes that cannot use it, and any of good, evil and neutral."),
    }).describe("Who may wear, wield or hold it, under the circle ruleset."),
  read: ({ level, barred }): Restriction => ({ level, barred: barred?.map(fold) }),
  check(context) {
    const classes = circleClasses.in(context.world);
    const known = new Map([...SIDES, ...classes.keys()].map((name) => [name, true]));
    for (const { value, locate, isInherited } of classes.size ? context.uses : [])
      if (!isInherited) checkNames(context, "class or alignment", known, value.barred ?? [], locate());
  },
});

export const nourishesKey = defineComponent({
  key: "nourishes",
  on: ["thing"],
  schema: ({ whole }) => whole(0, 1e6).describe("The hours for which eating it keeps hunger off."),
});

/** Added to what the object's blueprint gives, as by an enchantment. */
export const ADDED_MODIFIERS = savedField<Modifiers>("circle.modifiers");
/** Takes the place of its blueprint's `restricted`. */
export const OWN_RESTRICTION = savedField<Restriction>("circle.restricted");

export const restrictionOf = (thing: Entity): Restriction | undefined =>
  thing.get(OWN_RESTRICTION) ?? restrictedKey.of(thing);

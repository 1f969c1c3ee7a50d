import { defineComponent, fold, type World } from "../../../sdk.js";
import { checkNames, defineTable, diceSchema } from "../../basics/ruleset/index.js";
import { bonusesSchema } from "../vitals/index.js";

/** What an effect can do besides change numbers. */
export const TRAITS = [
  "blind",
  "invisible",
  "hidden",
  "sneaking",
  "sees-invisible",
  "sees-hidden",
  "sees-in-dark",
  "sees-alignment",
  "sees-magic",
  "trackless",
  "flies",
  "floats",
  "asleep",
  "charmed",
] as const;
/** A trait is something that an effect can make true of someone, and that `hasTrait` asks about. */
export type Trait = (typeof TRAITS)[number];

export const effectTable = defineTable(
  "effects",
  "What can be upon a character for a time, by name.",
  (kit) =>
    kit.keys({
      traits: kit.z
        .array(kit.z.enum(TRAITS))
        .describe(
          "What it makes true of its bearer. For example, one who `floats` needs no boat, and one who is `trackless` cannot be tracked.",
        ),
      bonuses: bonusesSchema(kit).describe("What it adds to its bearer's numbers."),
      applies: kit.z
        .record(kit.z.string(), kit.z.number().min(-1e6).max(1e6))
        .describe("What it adds for each point of the power of the spell that laid it."),
      wounds: kit.z.number().min(0).max(100).describe("Wounds are multiplied by this."),
      drains: diceSchema(kit).describe("Hit points lost every ten seconds. It never kills."),
      "ends-in-fight": kit.flag.describe("It ends when its bearer attacks or is attacked."),
      "ends-on-command": kit.flag.describe("It ends once its bearer has done anything else."),
      waits: kit.flag.describe("Its time does not pass while its bearer is out of the world."),
      note: kit.word.describe("What is shown in brackets after its bearer's name."),
      begins: kit.text.describe("What its bearer is told."),
      ends: kit.text.describe("What its bearer is told when it ends."),
    }),
);

export const givesTrait = (world: World, effect: string, trait: Trait): boolean =>
  effectTable.of(world).get(effect)?.traits?.includes(trait) ?? false;

export const grantsKey = defineComponent({
  key: "grants",
  on: ["thing"],
  schema: ({ words }) =>
    words.describe("Effects that a character always has, or that a thing gives while it is worn or wielded."),
  read: (names) => names.map(fold),
  check(context) {
    for (const { value, locate, isInherited } of context.uses)
      if (!isInherited) checkNames(context, "effect", effectTable.in(context.world), value, locate());
  },
});

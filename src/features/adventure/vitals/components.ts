import type { z } from "zod";
import {
  type Definitions,
  defineComponent,
  extensionPoint,
  fold,
  type SchemaKit,
  type World,
  warnUnlessLiving,
} from "../../../sdk.js";
import {
  checkNames,
  defineSettings,
  defineTable,
  diceSchema,
  locationOfEntry,
  needsOptIn,
  type WorldData,
} from "../../basics/ruleset/index.js";

export const VITALS = ["hp", "mana", "moves"] as const;
export type Vital = (typeof VITALS)[number];

export const BONUSES = [...VITALS, "armour", "hit", "damage"] as const;
export type Bonus = (typeof BONUSES)[number];
export type Bonuses = Partial<Record<Bonus, number>>;

export function bonusesSchema({ z, keys }: SchemaKit): z.ZodType<Bonuses> {
  const number = z.number().min(-1e6).max(1e6);
  return keys({
    hp: number.describe("Hit points, when they are full."),
    mana: number.describe("Mana, when it is full. Spells spend it."),
    moves: number.describe("Moves, when they are full. Walking spends them."),
    armour: number.describe("Each point makes a foe's blows less likely to hit."),
    hit: number.describe("Each point makes the character's own blows more likely to hit."),
    damage: number.describe("Extra damage for each blow that hits."),
  } satisfies Record<Bonus, unknown>);
}

export const vitalsSettings = defineSettings(
  "vitals",
  "Characters have hit points, mana, moves and levels.",
  (kit) =>
    kit.keys({
      start: bonusesSchema(kit).describe("What every player has at level 1."),
      gains: bonusesSchema(kit).describe("What each further level adds, for a player with no class."),
      levels: kit.z
        .array(kit.whole(1, 1e15))
        .describe("The experience that level 2 takes, then level 3, and so on."),
      recovery: kit.duration.describe("The time to recover wholly while standing. 10m, by default."),
      resting: kit.z.number().min(1).describe("How many times faster that is at rest. 4, by default."),
      sleeping: kit.z.number().min(1).describe("And asleep. 8, by default."),
      practices: kit.whole(0, 1000).describe("Practice sessions for each level. 2, by default."),
      unpractised: kit
        .whole(0, 100)
        .describe("The chance, in percent, of a skill that was never practised. 35, by default."),
      practice: kit.whole(1, 100).describe("What one session adds to it, up to 95. 20, by default."),
    }),
  ({ world, problems }) => {
    for (const area of world.areas.values()) {
      const written = vitalsSettings.component.of(area) as { levels?: number[] } | undefined;
      const location = written && locationOfEntry(written);
      if (location && written.levels?.some((needed, index, all) => needed <= (all[index - 1] ?? 0)))
        problems.push(location.error('Each of "levels" must be more than the one before.'));
    }
  },
) as WorldData<VitalsSettings | undefined>;

export interface VitalsSettings {
  readonly start?: Bonuses;
  readonly gains?: Bonuses;
  readonly levels?: readonly number[];
  readonly recovery?: string;
  readonly resting?: number;
  readonly sleeping?: number;
  readonly practices?: number;
  readonly unpractised?: number;
  readonly practice?: number;
}

export const worldHasVitals = (world: World): boolean => vitalsSettings.of(world) !== undefined;

/** A table of things that classes learn, such as skills or spells. */
export interface AbilitySource {
  readonly name: string;
  in(definitions: Definitions): ReadonlyMap<string, unknown>;
}
export const ABILITIES = extensionPoint<AbilitySource>("abilities", ({ name }) => name);

export interface CharacterClass {
  readonly summary?: string;
  readonly gains?: Bonuses;
  readonly learns?: Readonly<Record<string, number>>;
}

export const classTable: WorldData<ReadonlyMap<string, CharacterClass>> = defineTable(
  "classes",
  "What a player can choose to be, by name.",
  (kit) =>
    kit.keys({
      summary: kit.text.describe("What the class is like, in a line for players who are choosing one."),
      gains: bonusesSchema(kit).describe("What each level after the first adds."),
      learns: kit.z
        .record(kit.z.string(), kit.whole(1, 1000))
        .describe("Skills and spells, each with its level."),
    }),
  (context) => {
    const known = new Map(context.registered(ABILITIES).flatMap((source) => [...source.in(context.world)]));
    for (const entry of classTable.in(context.world).values())
      checkNames(context, "skill or spell", known, Object.keys(entry.learns ?? {}), locationOfEntry(entry));
  },
);

export const attackVerb = ({ z }: SchemaKit): z.ZodType<string> =>
  z.string().regex(/^[a-z]{2,20}$/, "must be one word, such as slash");

export const statsKey = defineComponent({
  key: "stats",
  on: ["thing"],
  schema: (kit) =>
    kit
      .keys({
        level: kit
          .whole(0, 1000)
          .describe("1, by default. The other numbers follow from it, unless they are given."),
        hp: diceSchema(kit).describe("Of dice, it has the average."),
        damage: diceSchema(kit).describe("Its damage with no weapon, as a number or dice such as `2d4`."),
        armed: kit.z
          .union([kit.z.literal("weapon"), diceSchema(kit)])
          .describe(
            "Its damage with a weapon: these dice, or the weapon's alone. By default the two add up.",
          ),
        verb: attackVerb(kit).describe("What it does in a fight, such as bite."),
        hit: kit.z.number().describe("Each point makes its blows more likely to hit."),
        armour: kit.z.number().describe("Each point makes it harder to hit."),
        experience: kit.whole(0, 1e12).describe("What killing it is worth."),
        alignment: kit.whole(-1000, 1000).describe("How good it is. Below 0 is towards evil."),
      })
      .describe("It has hit points, and can be fought."),
  check(context) {
    warnUnlessLiving("stats", context);
    needsOptIn("stats", vitalsSettings)(context);
  },
});

export const bonusesKey = defineComponent({
  key: "bonuses",
  on: ["thing"],
  schema: (kit) => bonusesSchema(kit).describe("What it adds while it is worn or wielded."),
});

export const trainerKey = defineComponent({
  key: "trainer",
  on: ["thing", "room"],
  schema: ({ z, flag, words }) =>
    z.union([flag, words]).describe("Skills are practised here: `true`, or the classes that it teaches."),
  read: (input) => (Array.isArray(input) ? input.map(fold) : input),
  check(context) {
    for (const { value, locate } of context.uses)
      if (Array.isArray(value)) checkNames(context, "class", classTable.in(context.world), value, locate());
  },
});

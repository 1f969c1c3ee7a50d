// The ruleset's keys. Every number of the game is in one of them.

import type { z } from "zod";
import { type Entity, fold, type SchemaKit, type World } from "../../../sdk.js";
import { classOf, classTable, vitalsSettings } from "../../adventure/vitals/index.js";
import { clockSettings } from "../../adventure/weather/index.js";
import { defineSettings, defineTable, diceSchema, locationOfEntry } from "../../basics/ruleset/index.js";

export const ATTRIBUTES = ["str", "int", "wis", "dex", "con", "cha"] as const;
/** "str-add" is the percentage that follows a strength of 18. */
export type Attribute = (typeof ATTRIBUTES)[number] | "str-add";

export const SAVES = ["para", "rod", "petri", "breath", "spell"] as const;
export type Save = (typeof SAVES)[number];

/** A mapping that has the same kind of value under each of some names. */
export const shapeOf = <const Name extends string, Schema>(
  names: readonly Name[],
  schema: Schema,
): Record<Name, Schema> => Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;

function partsOf({ z, whole }: SchemaKit) {
  const number = z.number().min(-1e9).max(1e9);
  return {
    all: z.strictObject,
    number,
    count: whole(0, 1e9),
    divisor: z.number().min(0.01).max(1e9),
    list: z.array(whole(-1e15, 1e15)).min(1),
  };
}

function circleSchema(kit: SchemaKit) {
  const { z, whole } = kit;
  const { all, number, count, divisor, list } = partsOf(kit);
  const die = whole(1, 100);
  const hitPoints = whole(-1e6, 0);
  const strength = <Schema extends z.ZodType>(value: Schema) => ({
    hit: value.describe("What it adds to the roll to hit."),
    damage: value.describe("What it adds to the damage of a blow."),
    carry: value.describe("The most weight that can be carried."),
    wield: value.describe("The weight of the heaviest weapon that can be wielded."),
  });
  const pace = all({
    "by-age": list.describe("The points that an hour restores at each of `ages`."),
    ...shapeOf(
      ["sitting", "resting", "sleeping"],
      number.describe("Recovery is multiplied by this in that position."),
    ),
  }).describe("How fast a player recovers this vital.");
  return kit.keys({
    start: all({
      ...shapeOf(["hp", "mana", "moves"], number.describe("The maximum of this vital.")),
      age: number.describe("The age in years."),
    }).describe("What a player has before the gains of level 1."),
    "hours-a-year": divisor.describe("The game hours in which a player grows a year older."),
    attributes: all({
      roll: all({
        dice: die.describe("How many dice are thrown."),
        sides: die.describe("How many sides each has."),
        keep: die.describe("How many of the highest are added up."),
      }).describe("How each of a new character's scores is rolled."),
      usual: count.describe("The score of a mobile that names none, and of a player with no class."),
      most: all({
        player: count.describe("The limit for players."),
        mobile: count.describe("The limit for mobiles and staff."),
      }).describe("The highest that a score can be, with equipment and spells."),
      str: all(strength(list)).describe("What each score of strength gives."),
      exceptional: z
        .array(
          all({
            "up-to": number.describe("The highest percentage that this row is for."),
            ...strength(number),
          }),
        )
        .describe("These rows replace `str` for a strength such as 18/50. The first that fits is used."),
      "dex-armour": list.describe(
        "What each score of dexterity adds to armour class, in tens. Less is better.",
      ),
      "con-hp": list.describe("What each score of constitution adds to the hit points of a new level."),
      "int-learning": list.describe(
        "The percent that a practice session teaches at each score of intelligence.",
      ),
      "wis-sessions": list.describe("The practice sessions that a new level brings at each score of wisdom."),
    }).describe(
      "How attributes are rolled, and what they give. Each list of numbers starts at a score of 0.",
    ),
    hits: all({
      die: whole(2, 1000).describe(
        "The sides of the die. Its lowest face always misses, and its highest always hits.",
      ),
      "mobile-thac0": number.describe(
        "The roll that a mobile needs to hit armour class 0, before its bonuses.",
      ),
      "mobile-saves": kit.word.describe("The class whose saving throws mobiles have."),
      wits: all({
        from: number.describe("The score that neither helps nor hinders."),
        per: divisor.describe("It takes this many points above that score to add 1 to the roll."),
      }).describe("How intelligence and wisdom help to hit."),
      "best-armour": number.describe("The lowest armour class that anyone can have."),
      "most-damage": count.describe("The most hit points that one wound takes."),
      multipliers: z
        .record(z.string(), count)
        .describe("Damage is multiplied by these, by the position or state of its victim."),
      flee: all({
        tries: count.describe("How many tries one `flee` makes."),
        directions: divisor.describe("How many directions a try picks among."),
      }).describe("The chance of fleeing. Each try picks a direction, which must be a way out."),
    }).describe(
      "A blow hits if a die reaches the attacker's THAC0 less a tenth of the victim's armour class.",
    ),
    blows: z
      .record(z.string().regex(/^\d+$/, "must be a number"), kit.text)
      .describe("How a blow is told, by the least damage."),
    wounds: all({
      ...shapeOf(
        ["incapacitated", "dying", "dead"],
        hitPoints.describe("The hit points at which this state begins."),
      ),
      grave: number.describe(
        "A player is warned of a wound over this share of their hit points, and of having less.",
      ),
      bleeding: all(
        shapeOf(
          ["incapacitated", "dying"],
          count.describe("The hit points that an hour takes in this state."),
        ),
      ).describe("How fast the badly wounded bleed."),
    }).describe("What happens as hit points run out."),
    experience: all({
      kill: divisor.describe("A mobile's experience is divided by this."),
      "level-bonus": all({
        per: divisor.describe("Each level of difference adds the kill's worth divided by this."),
        most: count.describe("The most levels of difference that count."),
      }).describe("The extra for killing, alone, a mobile of a higher level."),
      "most-gained": count.describe("The most experience that can be gained at once."),
      "most-lost": count.describe("The most experience that can be lost at once."),
      death: z.number().min(0).max(1).describe("The share of a player's experience that death takes."),
    }).describe("How experience is gained and lost."),
    alignment: all({
      side: count.describe("An alignment of this or more is good, and one as far below 0 is evil."),
      drift: divisor.describe(
        "A kill moves the killer towards the opposite of the victim's alignment, by the distance divided by this.",
      ),
    }).describe("What counts as good or evil, and how kills change that."),
    recovery: all({
      ages: list.describe(
        "The ages, rising, that each `by-age` is for. Recovery between two of them is in proportion.",
      ),
      ...shapeOf(["hp", "mana", "moves"], pace),
      starving: number.describe("Recovery is multiplied by this while a player is hungry or thirsty."),
      ailments: z
        .record(
          z.string(),
          all({
            recovery: number.describe("Its bearer's recovery is multiplied by this."),
            damage: count.describe("The hit points that it takes each hour."),
          }),
        )
        .describe("The effects that make someone ill, such as `poisoned`."),
    }).describe("What each game hour restores."),
    appetite: all({
      most: count.describe("The most hours of food, drink or drunkenness that a player can hold."),
      full: count.describe("A player who holds more hours of food than this is too full to eat."),
      drunk: count.describe("A player who holds more hours of drunkenness than this is drunk."),
      gulp: diceSchema(kit).describe("The units that one `drink` takes of a liquid with no alcohol."),
      drinks: z
        .record(z.string(), z.array(number).length(3))
        .describe(
          "The hours of drunkenness, food and drink that four units of each liquid give. One that is not listed counts as `water`.",
        ),
    }).describe("Hunger, thirst and drunkenness, which are counted in game hours."),
    carrying: all({
      things: number.describe("The number that anyone can carry."),
      "per-dex": number.describe("What each point of dexterity adds."),
      "per-level": number.describe("What each level adds."),
    }).describe("How many things someone can carry, besides what they wear or wield."),
  });
}

export type Circle = Required<z.infer<ReturnType<typeof circleSchema>>>;

const PARTS =
  "start hours-a-year attributes hits blows wounds experience alignment recovery appetite carrying".split(
    " ",
  );

export const circleSettings = defineSettings(
  "circle",
  "The world plays the game of CircleMUD and tbaMUD.",
  circleSchema,
  ({ world, problems }) => {
    const settings = circleSettings.in(world);
    const [location] = [...world.areas.values()].flatMap(
      (area) => locationOfEntry(circleSettings.component.of(area) as object) ?? [],
    );
    if (!settings || !location || !world.files.every((file) => file.readable)) return;
    const lacking = [
      ...PARTS.filter((part) => !(part in settings)),
      ...[vitalsSettings, clockSettings].flatMap((each) => (each.in(world) ? [] : each.component.key)),
      ...[...classTable.in(world).keys()].flatMap((name) =>
        circleClasses.in(world).has(name) ? [] : `circle-classes.${name}`,
      ),
    ];
    if (lacking.length)
      problems.push(location.error(`"circle" needs ${lacking.map((key) => `"${key}"`).join(", ")} too.`));
  },
) as ReturnType<typeof defineSettings<Partial<Circle>>>;

export const isCircle = (world: World): boolean => circleSettings.of(world) !== undefined;

/** Only for a world that `isCircle`. */
export const circleOf = (world: World): Circle => circleSettings.of(world) as Circle;

export const circleClasses = defineTable(
  "circle-classes",
  "The tables of each class, by its name.",
  (kit) => {
    const { z } = kit;
    const { all, number, count, list } = partsOf(kit);
    return all({
      attributes: z.array(z.enum(ATTRIBUTES)).length(6).describe("Those that get the best rolls come first."),
      "exceptional-strength": kit.flag
        .optional()
        .describe("A new character with the highest strength also rolls a percentage, as in 18/50."),
      gains: all({
        hp: diceSchema(kit).describe("The hit points, before constitution adds to them."),
        moves: diceSchema(kit).describe("The moves, as a number or dice."),
        mana: all({
          from: number.describe("The lowest roll is this many times the new level."),
          to: number.describe("The highest roll is this many times the new level."),
          most: number.describe("The most that one level adds, whatever the roll."),
        })
          .optional()
          .describe("The mana, which is rolled from level 2 on."),
      }).describe("What each new level adds to a player's maximums."),
      recovery: all(
        shapeOf(
          ["hp", "mana", "moves"],
          number.describe("Recovery of this vital is multiplied by this. 1, by default."),
        ),
      )
        .partial()
        .optional()
        .describe("How much faster or slower than usual the class recovers."),
      sessions: all({
        least: count.describe("The fewest, however low the wisdom."),
        most: count.describe("The most, however high the wisdom."),
      }).describe("The bounds of a level's practice sessions."),
      practice: all({
        least: count.describe("The least percent, however low the intelligence."),
        most: count.describe("The most percent, however high the intelligence."),
        mastery: count.describe("The percent beyond which practice teaches nothing."),
      }).describe("The bounds of what a session teaches."),
      skills: z.record(z.string(), kit.whole(0, 100)).optional().describe("What a beginner knows already."),
      experience: list.describe("The experience that each level takes, from level 1."),
      thac0: list.describe("The roll that hits armour class 0 at each level, from level 1."),
      saves: all(
        shapeOf(
          SAVES,
          list.describe("The number that a roll from 0 to 99 must beat at each level, from level 1."),
        ),
      ).describe("The saving throws against paralysis, rods, petrification, breath and spells."),
    });
  },
);

export type CircleClass = NonNullable<ReturnType<ReturnType<typeof circleClasses.of>["get"]>>;

export const tablesOf = (player: Entity): CircleClass | undefined =>
  circleClasses.of(player.world).get(classOf(player) ?? "");

/** The tables of the class that stands for mobiles, and for players who have chosen none. */
export const usualTablesIn = (world: World): CircleClass | undefined =>
  circleClasses.of(world).get(fold(circleOf(world).hits["mobile-saves"]));

export const titleTable = defineTable(
  "titles",
  "Each class's titles, by the first level that has them.",
  ({ z, text }) =>
    z.record(z.string().regex(/^\d+$/, "must be a level"), z.union([text, z.array(text).length(2)])),
);

export const within = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** An entry of a table, or the nearest that it has. */
export const entryAt = (list: readonly number[], index: number): number =>
  list[within(0, Math.floor(index), list.length - 1)] ?? 0;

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
    numbers: <const Name extends string>(...names: Name[]) => z.strictObject(shapeOf(names, number)),
  };
}

function circleSchema(kit: SchemaKit) {
  const { z, whole } = kit;
  const { all, number, count, divisor, list, numbers } = partsOf(kit);
  const pace = all({ "by-age": list, sitting: number, resting: number, sleeping: number });
  return kit.keys({
    start: numbers("hp", "mana", "moves", "age").describe("What a player has before the gains of level 1."),
    "hours-a-year": divisor,
    attributes: all({
      roll: all({ dice: whole(1, 100), sides: whole(1, 100), keep: whole(1, 100) }),
      usual: count.describe("The score of a mobile that names none, and of a player with no class."),
      most: all({ player: count, mobile: count }),
      str: all(shapeOf(["hit", "damage", "carry", "wield"], list)),
      exceptional: z.array(numbers("up-to", "hit", "damage", "carry", "wield")),
      ...shapeOf(["dex-armour", "con-hp", "int-learning", "wis-sessions"], list),
    }),
    hits: all({
      die: whole(2, 1000),
      "mobile-thac0": number,
      "mobile-saves": kit.word.describe("The class whose saving throws mobiles have."),
      wits: all({ from: number, per: divisor }).describe("How intelligence and wisdom help to hit."),
      "best-armour": number,
      "most-damage": count,
      multipliers: z.record(z.string(), count).describe("Of damage, by the position or state of its victim."),
      flee: all({ tries: count, directions: divisor }).describe(
        "Each try picks a direction, which must be a way out.",
      ),
    }),
    blows: z
      .record(z.string().regex(/^\d+$/, "must be a number"), kit.text)
      .describe("How a blow is told, by the least damage."),
    wounds: all({
      ...shapeOf(["incapacitated", "dying", "dead"], whole(-1e6, 0)),
      grave: number.describe(
        "A player is warned of a wound over this share of their hit points, and of having less.",
      ),
      bleeding: all({ incapacitated: count, dying: count }).describe("Hit points lost in an hour."),
    }).describe("The hit points at which each state begins."),
    experience: all({
      kill: divisor.describe("A mobile's experience is divided by this."),
      "level-bonus": all({ per: divisor, most: count }),
      "most-gained": count,
      "most-lost": count,
      death: z.number().min(0).max(1).describe("The share of a player's experience that death takes."),
    }),
    alignment: all({ side: count, drift: divisor }),
    recovery: all({
      ages: list,
      ...shapeOf(["hp", "mana", "moves"], pace),
      starving: number,
      ailments: z.record(z.string(), all({ recovery: number, damage: count })),
    }),
    appetite: all({
      ...shapeOf(["most", "full", "drunk"], count),
      gulp: diceSchema(kit),
      drinks: z.record(z.string(), z.array(number).length(3)),
    }),
    carrying: numbers("things", "per-dex", "per-level"),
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
    const { all, count, list, numbers } = partsOf(kit);
    return all({
      attributes: z.array(z.enum(ATTRIBUTES)).length(6).describe("Those that get the best rolls come first."),
      "exceptional-strength": kit.flag.optional(),
      gains: all({
        hp: diceSchema(kit),
        moves: diceSchema(kit),
        mana: numbers("from", "to", "most").optional().describe("From and to so many times the new level."),
      }),
      recovery: numbers("hp", "mana", "moves").partial().optional(),
      sessions: all({ least: count, most: count }).describe("The bounds of a level's practice sessions."),
      practice: all({ least: count, most: count, mastery: count }).describe(
        "The bounds of what a session teaches.",
      ),
      skills: z.record(z.string(), kit.whole(0, 100)).optional().describe("What a beginner knows already."),
      experience: list,
      thac0: list,
      saves: all(shapeOf(SAVES, list)),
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

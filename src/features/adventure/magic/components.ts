import { type CheckContext, type Definitions, defineComponent, fold, type World } from "../../../sdk.js";
import {
  checkNames,
  checkTemplates,
  type Dice,
  defineTable,
  diceSchema,
  locationOfEntry,
  type WorldData,
} from "../../basics/ruleset/index.js";
import { effectTable } from "../effects/index.js";
import { worldHasVitals } from "../vitals/index.js";

export interface Spell {
  readonly target?: "foe" | "foes" | "friend" | "self" | "group" | "thing";
  readonly mana?: number;
  readonly takes?: string;
  readonly damage?: Dice;
  readonly heals?: Dice;
  readonly refreshes?: Dice;
  readonly "per-level"?: number;
  readonly effect?: string;
  readonly lasts?: string;
  readonly cures?: readonly string[];
  readonly does?: "recall" | "teleport" | "identify";
  readonly message?: string;
  readonly also?: readonly string[];
}

export const spellTable: WorldData<ReadonlyMap<string, Spell>> = defineTable(
  "spells",
  "Spells, by name.",
  (kit) =>
    kit.keys({
      target: kit.z
        .enum(["foe", "foes", "friend", "self", "group", "thing"])
        .describe("A foe for one that does damage, and otherwise a friend, by default."),
      mana: kit.whole(0, 1e6),
      takes: kit.duration.describe("How long it takes to cast. No time, by default."),
      damage: diceSchema(kit),
      heals: diceSchema(kit),
      refreshes: diceSchema(kit).describe("The moves that it gives back."),
      "per-level": kit.z
        .number()
        .min(0)
        .max(1e6)
        .describe("Added to any of those three for each level of the caster."),
      effect: kit.word,
      lasts: kit.duration.describe("How long its effect lasts. 5m, by default."),
      cures: kit.words.describe('The effects that it ends. "*" is all.'),
      does: kit.z.enum(["recall", "teleport", "identify"]),
      message: kit.text.describe("What the room reads: `Flames wash over {target}.`"),
      also: kit.words.describe("Other names for it."),
    }),
  (context) => {
    for (const spell of spellTable.in(context.world).values()) {
      const location = locationOfEntry(spell);
      checkNames(
        context,
        "effect",
        effectTable.in(context.world),
        [spell.effect, ...(spell.cures ?? []).filter((name) => name !== "*")],
        location,
      );
      checkTemplates(context, [spell.message], location);
    }
  },
);

export const hasMagic = (world: World): boolean => spellTable.of(world).size > 0 && worldHasVitals(world);

/** Each name of each spell, with its own. */
export const spellNamesIn = (definitions: Definitions): Map<string, string> =>
  new Map(
    [...spellTable.in(definitions)].flatMap(([name, { also = [] }]) =>
      [...also.map(fold), name].map((each) => [each, name] as const),
    ),
  );

export const targetingOf = ({ target, damage }: Spell): NonNullable<Spell["target"]> =>
  target ?? (damage === undefined ? "friend" : "foe");

export function checkSpellNames(
  context: CheckContext<unknown>,
  namesIn: (value: never) => readonly string[] | undefined,
): void {
  const known = context.uses.length ? spellNamesIn(context.world) : new Map();
  for (const { value, locate, isInherited } of context.uses)
    if (!isInherited) checkNames(context, "spell", known, namesIn(value as never) ?? [], locate());
}

export const magicKey = defineComponent({
  key: "magic",
  on: ["thing"],
  schema: ({ keys, words, whole, z }) =>
    keys({
      spells: words,
      level: whole(0, 1000).describe("1, by default."),
      kind: z
        .enum(["scroll", "wand", "staff"])
        .describe("Without one, it works on whoever eats or drinks it."),
      charges: whole(0, 1e6).describe("For a wand or a staff. 1, by default."),
    }).describe("It casts spells."),
  check: (context) => checkSpellNames(context, ({ spells }: { spells?: string[] }) => spells),
});

export const castsKey = defineComponent({
  key: "casts",
  on: ["thing"],
  schema: ({ words }) => words.describe("Spells that it casts now and then in a fight."),
  read: (names) => names.map(fold),
  check: (context) => checkSpellNames(context, (names: string[]) => names),
});

export const noMagicKey = defineComponent({
  key: "no-magic",
  on: ["room"],
  schema: ({ flag }) => flag.describe("No spell works here."),
});

import {
  type CheckContext,
  type Definitions,
  defineComponent,
  type Entity,
  fold,
  savedField,
  type World,
} from "../../../sdk.js";
import { liquidIn } from "../../basics/food/index.js";
import {
  checkFormulas,
  checkNames,
  checkTemplates,
  defineSettings,
  defineTable,
  type Formula,
  formulaSchema,
  locationOfEntry,
  type WorldData,
} from "../../basics/ruleset/index.js";
import { effectTable } from "../effects/index.js";
import { classTable, worldHasVitals } from "../vitals/index.js";
import { SPELL_DEEDS } from "./hooks.js";

export interface Spell {
  readonly target?: "foe" | "foes" | "friend" | "self" | "group" | "thing" | "words";
  readonly things?: "carried" | "here";
  readonly "only-self"?: boolean;
  readonly position?: "fighting" | "standing";
  readonly "least-mana"?: number;
  readonly "mana-falls"?: number;
  readonly mana?: number;
  readonly takes?: string;
  readonly damage?: Formula;
  readonly "damage-for"?: Readonly<Record<string, Formula>>;
  readonly heals?: Formula;
  readonly refreshes?: Formula;
  readonly "per-level"?: number;
  readonly effect?: string;
  readonly lasts?: string;
  readonly hours?: Formula;
  readonly power?: Formula;
  readonly stacks?: "time" | "both" | "never";
  readonly save?: "halves" | "negates";
  readonly against?: string;
  readonly unless?: Formula;
  readonly backfires?: Formula;
  readonly provokes?: boolean;
  readonly cures?: readonly string[];
  readonly does?: string;
  readonly with?: Readonly<Record<string, Formula>>;
  readonly message?: string;
  readonly also?: readonly string[];
}

export const spellTable: WorldData<ReadonlyMap<string, Spell>> = defineTable(
  "spells",
  "Spells, by name.",
  (kit) =>
    kit.keys({
      target: kit.z
        .enum(["foe", "foes", "friend", "self", "group", "thing", "words"])
        .describe("A foe for one that does damage, and otherwise a friend, by default."),
      things: kit.z
        .enum(["carried", "here"])
        .describe("It may be cast on such a thing instead, for what it `does`."),
      "only-self": kit.flag.describe(
        "A player casts it only on themselves, though an item or a script may aim it.",
      ),
      position: kit.z
        .enum(["fighting", "standing"])
        .describe("Its caster must be on their feet, and for `standing` also in no fight."),
      mana: kit.whole(0, 1e6).describe("What it costs to cast."),
      "mana-falls": kit.whole(0, 1e6).describe("By this, for each level since the caster could learn it."),
      "least-mana": kit.whole(0, 1e6).describe("The cost falls no lower than this."),
      takes: kit.duration.describe("How long it takes to cast. No time, by default."),
      damage: formulaSchema(kit).describe("The hit points that its target loses."),
      "damage-for": kit.z
        .record(kit.z.string(), formulaSchema(kit))
        .describe("Its damage for a caster of each class."),
      heals: formulaSchema(kit).describe("The hit points that its target gains."),
      refreshes: formulaSchema(kit).describe("The moves that it gives back."),
      "per-level": kit.z
        .number()
        .min(0)
        .max(1e6)
        .describe("Added to any of those three for each level of the caster."),
      effect: kit.word.describe("The effect that it lays on its target."),
      lasts: kit.duration.describe("How long its effect lasts. 5m, by default."),
      hours: formulaSchema(kit).describe("How long that is by the game's clock, in place of `lasts`."),
      power: formulaSchema(kit).describe("How many times its effect's `applies` count. 1, by default."),
      stacks: kit.z
        .enum(["time", "both", "never"])
        .describe(
          "What casting it again adds: time, or both time and power. By default the longer time holds.",
        ),
      save: kit.z
        .enum(["halves", "negates"])
        .describe("A saving throw halves its damage, or keeps off its effect."),
      against: kit.word.describe("The kind of that throw, in a ruleset that has several."),
      unless: formulaSchema(kit).describe("It does nothing to a target of whom this is true."),
      backfires: formulaSchema(kit).describe(
        "If this is true, it takes all but one of its caster's hit points.",
      ),
      provokes: kit.flag.describe("With `false`, casting it at a foe starts no fight."),
      cures: kit.words.describe('The effects that it ends. "*" is all.'),
      does: kit.word.describe("A further work, such as recall, teleport or identify."),
      with: kit.z.record(kit.z.string(), formulaSchema(kit)).describe("The numbers that this work needs."),
      message: kit.text.describe("What the room reads: `Flames wash over {target}.`"),
      also: kit.words.describe("Other names for it."),
    }),
  (context) => {
    const deeds = new Map(context.registered(SPELL_DEEDS).map((deed) => [deed.name, deed]));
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
      const { damage, heals, refreshes, hours, power, unless, backfires, "damage-for": byClass = {} } = spell;
      const more = [...Object.values(byClass), ...Object.values(spell.with ?? {})];
      checkFormulas(context, [damage, heals, refreshes, hours, power, unless, backfires, ...more], location);
      checkNames(context, "class", classTable.in(context.world), Object.keys(byClass), location);
      if (!context.isPartial) checkNames(context, "work", deeds, [spell.does], location);
      for (const key of deeds.get(spell.does ?? "")?.needs ?? [])
        if (location && spell.with?.[key] === undefined)
          context.problems.push(
            location.error(`A spell that does "${spell.does}" needs "${key}" in its "with".`),
          );
    }
  },
);

export const castingSettings = defineSettings(
  "casting",
  "What holds for all spells.",
  ({ keys, whole, flag }) =>
    keys({
      characters: whole(0, 100).describe(
        "The percent of its rounds in which a character casts. 30, by default.",
      ),
      "staffs-sweep": flag.describe("A staff works on everyone else in the room."),
      "fumbles-provoke": flag.describe("A spell at a foe starts a fight even when it fails."),
    }),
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
      spells: words.describe("The spells that it casts, by their names under `spells`."),
      level: whole(0, 1000).describe("1, by default."),
      kind: z
        .enum(["scroll", "wand", "staff"])
        .describe("Without one, it works on whoever eats or drinks it."),
      charges: whole(0, 1e6).describe("For a wand or a staff. 1, by default."),
    }).describe("It casts spells."),
  check: (context) => checkSpellNames(context, ({ spells }: { spells?: string[] }) => spells),
});

export const CHARGES = savedField<number>("charges", { safe: true });

export const chargesOf = (thing: Entity): number => thing.get(CHARGES) ?? magicKey.of(thing)?.charges ?? 1;

/** Whether a spell has put poison into this food or drink, or taken it out. */
export const POISONED = savedField<boolean>("poisoned");

export const isFare = (thing: Entity): boolean =>
  Boolean(thing.blueprint.edible) || liquidIn(thing) !== undefined;

export const isPoisoned = (thing: Entity): boolean =>
  isFare(thing) && (thing.get(POISONED) ?? magicKey.of(thing)?.spells?.includes("poison") ?? false);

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

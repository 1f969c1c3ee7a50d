import { type Entity, savedField, type World } from "../../../../sdk.js";
import { recallLeading } from "../../../adventure/combat/index.js";
import { addEffect, endEffects } from "../../../adventure/effects/index.js";
import {
  CIRCLE_SPELLS,
  cannotCast,
  castSpell,
  importedSpell,
  spellNamesIn,
  spellTable,
} from "../../../adventure/magic/index.js";
import { levelOf } from "../../../adventure/vitals/index.js";
import { hourLength } from "../../../adventure/weather/index.js";
import { timeIn } from "../../../basics/ruleset/index.js";
import { characterOrWarn, findCharacter, findObject, notFound, peopleIn } from "../finding.js";
import { clamp, firstArgument, lower, toNumber } from "../language/words.js";
import type { Run } from "../run.js";

/** Each word may be cut short. 0 if there is no such spell. */
export function spellNumber(written: string): number {
  const words = lower(written).trim().split(/\s+/);
  return words[0]
    ? 1 +
        CIRCLE_SPELLS.findIndex((name) =>
          words.every((word, index) => name.split(" ")[index]?.startsWith(word)),
        )
    : 0;
}

/** The ruleset's spell for one of tbaMUD's names, or for one of its own. */
export function spellCalled(
  { definitions }: Pick<World, "definitions">,
  written: string,
): string | undefined {
  const names = spellNamesIn(definitions);
  const number = spellNumber(written);
  return (
    names.get(lower(written).trim()) ??
    names.get(CIRCLE_SPELLS[number - 1] ?? "") ??
    names.get(importedSpell(number, "tbaMUD") ?? "")
  );
}

const LEVEL_OF_THINGS = 25;

/** `dg_cast 'spell' TARGET`. An object or a room starts no fight by it. */
export function cast(run: Run, text: string): void {
  const { self, ctx } = run;
  const [, written = "", rest = ""] = /'([^']*)'(.*)/.exec(text) ?? [];
  const spell = spellCalled(run.world, written) ?? notFound(run, "spell", written);
  const [name] = firstArgument(rest);
  const target = name
    ? (findCharacter(run, name) ?? findObject(run, name) ?? notFound(run, "target", name))
    : undefined;
  if (!spell || (name && !target)) return;
  if (!self.isLiving) {
    for (const each of target ? [target] : peopleIn(run.here)) {
      const isFit = each.isLiving || spellTable.of(run.world).get(spell)?.things;
      const actor = each.isLiving ? each : peopleIn(each.outermost)[0];
      if (!actor || !each.env || !isFit || !run.reaches(each)) continue;
      if (run.hasWaited) recallLeading(ctx, each, run.owner);
      castSpell(ctx, { actor, target: each, spell, level: LEVEL_OF_THINGS }, [each]);
    }
    return;
  }
  const casting = { actor: self, target: target ?? self, spell, level: levelOf(self) };
  if (!cannotCast(casting)) castSpell(ctx, casting);
}

/** The effects of the shipped ruleset, by tbaMUD's flags. */
const EFFECTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    blind: "blinded",
    invis: "invisible",
    "det-invis": "seeing the invisible",
    "det-align": "seeing good and evil",
    "det-magic": "seeing magic",
    no_track: "trackless",
    "sense-life": "seeing the hidden",
    watwalk: "walking on water",
    sanct: "sanctified",
    curse: "cursed",
    infra: "seeing in the dark",
    poison: "poisoned",
    "prot-evil": "protected",
    "prot-good": "protected",
    sleep: "deeply asleep",
    fly: "flying",
    sneak: "sneaking",
    hide: "hidden",
    charm: "charmed",
  }),
);

/** What each property changes, and by how much for each point. */
const NUMBERS = new Map<string, readonly [name: string, scale: number]>([
  ["maxhit", ["hp", 1]],
  ["maxmana", ["mana", 1]],
  ["maxmove", ["moves", 1]],
  ["armor", ["armour", -0.1]],
  ["hitroll", ["hit", 1]],
  ["damroll", ["damage", 1]],
  ...["str", "dex", "int", "wis", "con", "cha", "age"].map((name) => [name, [name, 1]] as const),
  ...["para", "rod", "petri", "breath", "spell"].map(
    (kind) => [`saving_${kind}`, [`saving-${kind}`, 1]] as const,
  ),
] as const);

export const isAffectProperty = (name: string): boolean => EFFECTS.has(name) || NUMBERS.has(name);

/** What scripts have added to a character's numbers, and the effects that they have given, each until a time or for good. */
const AFFECTS = savedField<readonly (readonly [name: string, amount: number, until?: number])[]>(
  "triggers.affects",
  { spoiler: true, safe: true },
);
const MAX_AFFECTS = 100;

const affectsOn = (who: Entity): NonNullable<typeof AFFECTS.value> =>
  who.get(AFFECTS)?.filter(([, , until = Infinity]) => until > timeIn(who.world)) ?? [];

export const timedBonus = (who: Entity, name: string): number =>
  who.get(AFFECTS)
    ? affectsOn(who).reduce((sum, [each, amount]) => sum + (each === name ? amount : 0), 0)
    : 0;

export function addLastingBonus(who: Entity, name: string, amount: number): void {
  const old = affectsOn(who).find(([each, , until]) => each === name && until === undefined);
  who.world.set(who, AFFECTS, [
    ...affectsOn(who).filter((each) => each !== old),
    [name, clamp((old?.[1] ?? 0) + amount, -1e6, 1e6)],
  ]);
}

/** `dg_affect TARGET PROPERTY VALUE HOURS`. The value `off` ends all that scripts have given it. */
export function affect(run: Run, text: string): void {
  const { ctx, world } = run;
  const [name = "", property = "", value = "", hours = ""] = text.trim().split(/\s+/);
  const who = characterOrWarn(run, name);
  const lasts = Math.min(toNumber(hours), 100_000) * hourLength(world);
  if (!who) return;
  const affects = affectsOn(who);
  const effect = EFFECTS.get(lower(property));
  const [number = effect, scale = 0] = NUMBERS.get(lower(property)) ?? [];
  if (lasts <= 0) run.warn("dg_affect needs a duration of an hour or more.");
  else if (!number) notFound(run, "property", property);
  else if (lower(value) === "off") {
    endEffects(ctx, who, (each) => affects.some(([given]) => given === each));
    world.set(
      who,
      AFFECTS,
      affects.filter(([, , until]) => until === undefined),
    );
  } else if (affects.length < MAX_AFFECTS) {
    world.set(who, AFFECTS, [
      ...affects,
      [number, scale && clamp(toNumber(value), -1e6, 1e6) * scale + 0, ctx.now + lasts],
    ]);
    if (effect) addEffect(ctx, who, effect, lasts);
  }
}

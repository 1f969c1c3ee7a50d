// The numbers by which tbaMUD's files know spells and skills, and the affects in its players' files.

import type { Entity } from "../../../sdk.js";
import { skillTable } from "../../adventure/combat/index.js";
import { circleEffectOf, effectTable, leaveEffect } from "../../adventure/effects/index.js";
import { CIRCLE_SPELLS, spellTable } from "../../adventure/magic/index.js";
import { hourLength } from "../../adventure/weather/index.js";
import { modifiersFrom } from "../circle/index.js";
import { says } from "./messages.js";

const FIRST_SKILL = 131;
const SKILLS = "backstab, bash, hide, kick, pick lock, whirlwind, rescue, sneak, steal, track, bandage".split(
  ", ",
);

/** The name that a spell or skill has in the circle ruleset. */
export const abilityNumbered = (number: number): string | undefined =>
  CIRCLE_SPELLS[number - 1] ?? SKILLS[number - FIRST_SKILL];

export function numberOfAbility(name: string): number | undefined {
  if (SKILLS.includes(name)) return FIRST_SKILL + SKILLS.indexOf(name);
  return 1 + CIRCLE_SPELLS.indexOf(name) || undefined;
}

/** One line of `Affs`. A spell that changes two numbers has two. */
export interface Affect {
  readonly spell: number;
  /** Below 0, it never ends. */
  readonly hours: number;
  readonly modifier: number;
  readonly location: number;
  /** The numbers of the flags that it sets. */
  readonly bits?: readonly number[];
}

const MAX_HOURS = 100_000;

/** Lays affects on a player who is out of the world. Their time waits for them. Returns those that it could not carry. */
export function importAffects(who: Entity, affects: readonly Affect[]): string[] {
  const { world } = who;
  const lost = new Set<string>();
  for (const { spell, hours, modifier, location, bits = [] } of affects) {
    const name = abilityNumbered(spell) ?? "";
    const own = (spellTable.of(world).get(name) ?? skillTable.of(world).get(name))?.effect;
    const effects = (own ? [own] : bits.flatMap((bit) => circleEffectOf(bit) ?? [])).filter(
      (effect) => effectTable.of(world).get(effect)?.waits,
    );
    const [[changed = "", by = 0] = []] = Object.entries(modifiersFrom([{ to: location, by: modifier }]));
    if (!effects.length || (!own && by))
      lost.add(name || says.scriptAffect({ changed: changed || undefined }));
    for (const effect of effects) {
      const each = own && effectTable.of(world).get(effect)?.applies?.[changed];
      const time = (hours < 0 ? MAX_HOURS : Math.min(hours + 1, MAX_HOURS)) * hourLength(world);
      leaveEffect(who, effect, time, each ? Math.max(0, by / each) : 0);
    }
  }
  return [...lost];
}

// What a character's numbers come to. All are worked out, so that a change to the ruleset reaches everyone.

import {
  type Entity,
  extensionPoint,
  savedField,
  shown,
  styled,
  type TurnContext,
  type World,
} from "../../../sdk.js";
import { equipmentOf } from "../../basics/equipment/index.js";
import { averageOf } from "../../basics/ruleset/index.js";
import { characterRulesOf } from "./character-rules.js";
import {
  type Bonus,
  type Bonuses,
  bonusesKey,
  classTable,
  statsKey,
  type Vital,
  vitalsSettings,
  worldHasVitals,
} from "./components.js";
import { says } from "./messages.js";

export const EXPERIENCE = savedField<number>("experience");
export const CLASS = savedField<string>("class");
export const ALIGNMENT = savedField<number>("alignment");

/** Adds to a character's numbers, as effects do. It only reads. Other rules may ask for numbers of their own, such as "str". */
export interface BonusSource {
  readonly name: string;
  bonus(who: Entity, bonus: string): number;
}
export const BONUS_SOURCES = extensionPoint<BonusSource>("bonuses", ({ name }) => name);

export const hasVitals = (who: Entity): boolean =>
  worldHasVitals(who.world) && (who.isPlayer || (who.isLiving && statsKey.of(who) !== undefined));

export const experienceOf = (who: Entity): number => who.get(EXPERIENCE) ?? 0;
export const alignmentOf = (who: Entity): number => who.get(ALIGNMENT) ?? statsKey.of(who)?.alignment ?? 0;

/** The experience that a level takes, if there is such a level. Some rules have a table for each player's class. */
export function experienceFor(world: World, level: number, player?: Entity): number | undefined {
  const rules = characterRulesOf(world);
  if (rules && player) return rules.experienceFor(level, player);
  return level <= 1 ? 0 : vitalsSettings.of(world)?.levels?.[level - 2];
}

/** Returns someone's level. A player's follows from their experience, and a character's is written in its `stats`. */
export function levelOf(who: Entity): number {
  if (!who.isPlayer) return statsKey.of(who)?.level ?? 1;
  const rules = characterRulesOf(who.world);
  if (rules) return rules.levelOf(who);
  const experience = experienceOf(who);
  return 2 + (vitalsSettings.of(who.world)?.levels?.findLastIndex((needed) => needed <= experience) ?? -1);
}

/** Nothing, for one who has chosen none that the ruleset still has. */
export function classOf(who: Entity): string | undefined {
  const name = who.get(CLASS);
  return name !== undefined && classTable.of(who.world).has(name) ? name : undefined;
}

const AT_START: Bonuses = { hp: 20, mana: 100, moves: 100 };

function innate(who: Entity, name: Bonus): number {
  const own = who.isPlayer ? characterRulesOf(who.world)?.innate(who, name) : undefined;
  if (own !== undefined) return own;
  const level = levelOf(who);
  if (who.isPlayer) {
    const { start = AT_START, gains } = vitalsSettings.of(who.world) ?? {};
    const gain = (classTable.of(who.world).get(classOf(who) ?? "")?.gains ?? gains)?.[name] ?? 0;
    return (start[name] ?? AT_START[name] ?? 0) + gain * (level - 1);
  }
  const { hp, hit = level - 1, armour = level / 2 } = statsKey.of(who) ?? {};
  if (name === "hp") return hp === undefined ? 6 + 8 * level : averageOf(hp);
  return name === "hit" ? hit : name === "armour" ? armour : (AT_START[name] ?? 0);
}

export function bonusTo(who: Entity, name: string): number {
  let total = 0;
  for (const source of who.world.registry(BONUS_SOURCES).all()) total += source.bonus(who, name);
  return total;
}

/** With all that is worn and every effect. For a vital, it is the most that they can have. */
export function numberOf(who: Entity, name: Bonus): number {
  let total = innate(who, name);
  for (const thing of equipmentOf(who)) total += bonusesKey.of(thing)?.[name] ?? 0;
  return total + bonusTo(who, name);
}

/** Returns the most hit points, mana or moves that someone can have, with their bonuses counted. */
export const maximumOf = (who: Entity, vital: Vital): number => Math.max(1, Math.floor(numberOf(who, vital)));

/** The actor has risen to `level`. */
export const levelledUp = shown<{ actor: Entity; level: number }>("level", ({ level }) =>
  styled("title", says.levelledUp({ level })),
);

/** Gives someone experience, and tells them if they rise a level. A negative amount takes some away. */
export function gainExperience(ctx: TurnContext, who: Entity, amount: number): void {
  const rules = characterRulesOf(ctx.world);
  if (rules) return void rules.gainExperience(ctx, who, Math.floor(amount));
  const before = levelOf(who);
  ctx.world.set(who, EXPERIENCE, Math.max(0, Math.min(experienceOf(who) + Math.floor(amount), 1e15)));
  if (levelOf(who) > before) ctx.emit(levelledUp, { actor: who, level: levelOf(who) });
}

export const setAlignment = (who: Entity, value: number): void =>
  who.world.set(who, ALIGNMENT, Math.max(-1000, Math.min(1000, Math.round(value))));

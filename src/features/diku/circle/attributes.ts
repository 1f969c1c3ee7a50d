// What a character's numbers come to, with equipment and spells.

import type { Entity, TurnContext } from "../../../sdk.js";
import {
  alignmentOf,
  bonusTo,
  isAsleep,
  isHelpless,
  levelOf,
  numberOf,
} from "../../adventure/vitals/index.js";
import { hourLength } from "../../adventure/weather/index.js";
import { equipmentOf } from "../../basics/equipment/index.js";
import { timeIn } from "../../basics/ruleset/index.js";
import {
  ADDED_MODIFIERS,
  appliesKey,
  attributesKey,
  type Modifier,
  type Modifiers,
  type SIDES,
} from "./components.js";
import { characterOf, pointsOf } from "./state.js";
import {
  type Attribute,
  circleOf,
  entryAt,
  isCircle,
  type Save,
  tablesOf,
  usualTablesIn,
  within,
} from "./tables.js";

/** What this feature's keys and fields add to one of a character's numbers. */
export function modifierOf(who: Entity, name: string): number {
  if (!isCircle(who.world)) return 0;
  const amountIn = (modifiers: Modifiers | undefined): number => modifiers?.[name as Modifier] ?? 0;
  let total = amountIn(appliesKey.of(who)) + amountIn(characterOf(who).bonuses);
  for (const thing of equipmentOf(who))
    total += amountIn(appliesKey.of(thing)) + amountIn(thing.get(ADDED_MODIFIERS));
  return total;
}

export const baseAttributeOf = (who: Entity, name: Attribute): number =>
  characterOf(who).attributes?.[name] ??
  attributesKey.of(who)?.[name] ??
  (name === "str-add" ? 0 : circleOf(who.world).attributes.usual);

/** Each point of strength that a player has beyond the most counts as this many percent. */
const PERCENT_A_POINT = 10;

export function attributeOf(who: Entity, name: Attribute): number {
  const { most } = circleOf(who.world).attributes;
  const limit = who.isPlayer && !who.isBuilder ? most.player : most.mobile;
  const total = (each: Attribute): number => baseAttributeOf(who, each) + bonusTo(who, each);
  if (name !== "str-add") return within(0, total(name), limit);
  return Math.min(100, baseAttributeOf(who, name) + PERCENT_A_POINT * Math.max(0, total("str") - limit));
}

/** What their strength adds to hit and to damage, and the weights that they can carry and wield. */
export function strengthOf(who: Entity): Record<"hit" | "damage" | "carry" | "wield", number> {
  const { str, exceptional, most } = circleOf(who.world).attributes;
  const score = attributeOf(who, "str");
  const percent = score === most.player ? attributeOf(who, "str-add") : 0;
  return (
    (percent ? exceptional.find((row) => percent <= row["up-to"]) : undefined) ?? {
      hit: entryAt(str.hit, score),
      damage: entryAt(str.damage, score),
      carry: entryAt(str.carry, score),
      wield: entryAt(str.wield, score),
    }
  );
}

export const isAwake = (who: Entity): boolean => !isAsleep(who) && !isHelpless(who);

/** It counts down from 100, by ten for each point of `armour`. */
export function armourClassOf(who: Entity): number {
  const { attributes, hits } = circleOf(who.world);
  const dodge = isAwake(who) ? entryAt(attributes["dex-armour"], attributeOf(who, "dex")) : 0;
  return Math.max(hits["best-armour"], Math.round(100 + 10 * (dodge - numberOf(who, "armour"))));
}

/** The roll that hits armour class 0. */
export function thac0Of(who: Entity): number {
  const { hits } = circleOf(who.world);
  const table = tablesOf(who)?.thac0;
  const help = (name: Attribute): number =>
    Math.trunc((attributeOf(who, name) - hits.wits.from) / hits.wits.per);
  const base = who.isPlayer && table ? entryAt(table, levelOf(who) - 1) : hits["mobile-thac0"];
  return base - strengthOf(who).hit - Math.round(numberOf(who, "hit")) - help("int") - help("wis");
}

/** What equipment, spells and staff add to a saving throw. Less is better. */
export const saveModifierOf = (who: Entity, kind: Save): number =>
  (characterOf(who).saves?.[kind] ?? 0) + bonusTo(who, `saving-${kind}`);

/** The number that a roll from 0 to 99 must beat. */
export function savingThrowOf(who: Entity, kind: Save): number {
  const tables = (who.isPlayer && tablesOf(who)) || usualTablesIn(who.world);
  return entryAt(tables?.saves[kind] ?? [100], levelOf(who) - 1) + saveModifierOf(who, kind);
}

export const rollBetween = (ctx: TurnContext, least: number, most: number): number =>
  least + Math.floor(ctx.random() * (most - least + 1));

export const makesSave = (ctx: TurnContext, who: Entity, kind: Save, modifier = 0): boolean =>
  Math.max(1, savingThrowOf(who, kind) + modifier) < rollBetween(ctx, 0, 99);

export function ageOf(who: Entity): number {
  const { world } = who;
  const circle = circleOf(world);
  const hours = Math.max(0, timeIn(world) - (characterOf(who).born ?? Infinity)) / hourLength(world);
  return circle.start.age + Math.floor(hours / circle["hours-a-year"]) + bonusTo(who, "age");
}

export function sideOf(who: Entity): (typeof SIDES)[number] {
  const { side } = circleOf(who.world).alignment;
  return alignmentOf(who) >= side ? "good" : alignmentOf(who) <= -side ? "evil" : "neutral";
}

export type WoundState = "stunned" | "incapacitated" | "dying";

/** Nothing, for someone who has hit points. */
export function stateOf(who: Entity): WoundState | undefined {
  if (!isHelpless(who)) return undefined;
  const { incapacitated, dying } = circleOf(who.world).wounds;
  const points = pointsOf(who, "hp") ?? 0;
  return points <= dying ? "dying" : points <= incapacitated ? "incapacitated" : "stunned";
}

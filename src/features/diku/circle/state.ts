// What is saved of a character. Class, experience and alignment are the fields of the vitals feature.

import { type Entity, savedField, savedTable } from "../../../sdk.js";
import type { Bonus, Vital } from "../../adventure/vitals/index.js";
import type { Attribute, Save } from "./tables.js";

export const CONDITIONS = ["drunk", "hunger", "thirst"] as const;
export type Condition = (typeof CONDITIONS)[number];

type Numbers<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** A character's own numbers, before equipment and spells. */
export interface CircleCharacter {
  readonly level?: number;
  readonly attributes?: Numbers<Attribute>;
  readonly maximums?: Numbers<Vital>;
  /** What they have now. One that is left out is full. */
  readonly points?: Numbers<Vital>;
  readonly practices?: number;
  /** Hours until each is 0, or -1 for one that never changes. */
  readonly conditions?: Numbers<Condition>;
  /** Added to the number that a saving throw must beat, so less is better. */
  readonly saves?: Numbers<Save>;
  /** Percentages, by the ruleset's names of skills and spells. */
  readonly skills?: Numbers<string>;
  /** By the engine's clock. */
  readonly born?: number;
  /** Hitroll, damroll and armour that staff have given them for good. */
  readonly bonuses?: Numbers<Exclude<Bonus, Vital>>;
}

const SHEET = savedField<Omit<CircleCharacter, "points">>("circle");
/** Apart from the rest, since it changes with every blow, and a confined area may change it. */
const POINTS = savedField<Numbers<Vital>>("circle.points", { safe: "visitors" });
/** The ids of the mobiles that have lost points, so that each hour need visit no others. */
export const SPENT_MOBILES = savedTable<true>("circle.spent", { safe: true });

const NONE = {};

export const characterOf = (who: Entity): Omit<CircleCharacter, "points"> => who.get(SHEET) ?? NONE;
export const pointsOf = (who: Entity, vital: Vital): number | undefined => who.get(POINTS)?.[vital];

/** Changes the numbers that are given, and keeps the rest, within a mapping too. It tells no one. */
export function setCharacter(who: Entity, { points, ...changes }: CircleCharacter): void {
  const { world } = who;
  if (points) world.set(who, POINTS, { ...who.get(POINTS), ...points });
  if (points && !who.isPlayer && !world.records.get(SPENT_MOBILES, String(who.id)))
    world.records.set(SPENT_MOBILES, String(who.id), true);
  const before: Record<string, unknown> = characterOf(who);
  const changed = Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [
      key,
      typeof value === "object" ? { ...(before[key] as object), ...value } : value,
    ]);
  if (changed.length) world.set(who, SHEET, { ...before, ...Object.fromEntries(changed) });
}

export const forgetPoints = (who: Entity): void => who.world.set(who, POINTS, undefined);
export const forgetCharacter = (who: Entity): void => who.world.set(who, SHEET, undefined);

export const practicesOf = (who: Entity): number => characterOf(who).practices ?? 0;

export function skillOf(who: Entity, skill: string): number {
  const { skills = {} } = characterOf(who);
  return (Object.hasOwn(skills, skill) && skills[skill]) || 0;
}

export const setSkill = (who: Entity, skill: string, percent: number): void =>
  setCharacter(who, { skills: { [skill]: percent } });

// What each game hour does to characters: hunger, recovery, poison and bleeding.

import type { Entity, ModuleApi, TurnContext } from "../../../sdk.js";
import { injure } from "../../adventure/combat/index.js";
import { effectBegan, effectsOn } from "../../adventure/effects/index.js";
import {
  changeVital,
  hasVitals,
  levelOf,
  maximumOf,
  positionOf,
  VITALS,
  type Vital,
  vitalOf,
} from "../../adventure/vitals/index.js";
import { hourStruck } from "../../adventure/weather/index.js";
import { changeCondition, conditionLevel } from "./appetite.js";
import { ageOf, stateOf } from "./attributes.js";
import { says } from "./messages.js";
import { CONDITIONS, forgetPoints, SPENT_MOBILES, setCharacter } from "./state.js";
import { circleOf, entryAt, isCircle, tablesOf } from "./tables.js";

const ailmentsOf = (who: Entity): [string, { recovery: number; damage: number }][] =>
  Object.entries(circleOf(who.world).recovery.ailments).filter(([effect]) => effectsOn(who).includes(effect));

function gainAtAge(age: number, ages: readonly number[], gains: readonly number[]): number {
  const index = ages.findLastIndex((each) => each <= age);
  const span = entryAt(ages, index + 1) - entryAt(ages, index);
  const rise = entryAt(gains, index + 1) - entryAt(gains, index);
  return entryAt(gains, index) + (span ? Math.trunc(((age - entryAt(ages, index)) * rise) / span) : 0);
}

/** What an hour gives back to someone, as they are now. */
export function hourlyGainOf(who: Entity, vital: Vital): number {
  const { recovery } = circleOf(who.world);
  const factors = ailmentsOf(who).map(([, ailment]) => ailment.recovery);
  let gain = levelOf(who);
  if (who.isPlayer) {
    const position = positionOf(who);
    const isStarving = !conditionLevel(who, "hunger") || !conditionLevel(who, "thirst");
    gain = gainAtAge(ageOf(who), recovery.ages, recovery[vital]["by-age"]);
    factors.unshift(
      position === "standing" ? 1 : recovery[vital][position],
      tablesOf(who)?.recovery?.[vital] ?? 1,
      isStarving ? recovery.starving : 1,
    );
  }
  return factors.reduce((left, factor) => Math.floor(left * factor), gain);
}

const isShort = (who: Entity, vital: Vital): boolean => vitalOf(who, vital) < maximumOf(who, vital);

function passHour(ctx: TurnContext, who: Entity): void {
  for (const condition of CONDITIONS) changeCondition(ctx, who, condition, -1);
  const state = stateOf(who);
  if (state && state !== "stunned") return void injure(ctx, who, circleOf(ctx.world).wounds.bleeding[state]);
  for (const vital of VITALS) if (isShort(who, vital)) changeVital(ctx, who, vital, hourlyGainOf(who, vital));
  for (const [effect, { damage }] of ailmentsOf(who)) {
    if (!damage || who.destroyed || who.isBuilder) continue;
    ctx.as(who).tell(says.ailing({ effect }));
    injure(ctx, who, damage);
  }
}

function passMobilesHour(ctx: TurnContext, id: string): void {
  const mobile = ctx.world.entity(Number(id));
  if (mobile && hasVitals(mobile)) {
    passHour(ctx, mobile);
    if (!mobile.destroyed) {
      if (ailmentsOf(mobile).length || VITALS.some((vital) => isShort(mobile, vital))) return;
      forgetPoints(mobile);
    }
  }
  ctx.world.records.set(SPENT_MOBILES, id, undefined);
}

export function keepHours(api: ModuleApi): void {
  const { world } = api;
  api.on(hourStruck, (ctx) => {
    if (!isCircle(world)) return;
    for (const player of world.users()) passHour(ctx, player);
    for (const [id] of [...world.records.all(SPENT_MOBILES)]) passMobilesHour(ctx, id);
  });
  api.on(effectBegan, (_, { actor }) => {
    // That lists a mobile among those whom the hours visit.
    if (isCircle(world) && !actor.isPlayer && !actor.destroyed && ailmentsOf(actor).length)
      setCharacter(actor, { points: {} });
  });
}

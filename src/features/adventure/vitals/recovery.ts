// Recovery is worked out from the time since a vital was last changed, so it needs no timer and writes nothing.

import {
  type Entity,
  type EventKind,
  loggedIn,
  type ModuleApi,
  savedField,
  type TurnContext,
  unseen,
  type World,
} from "../../../sdk.js";
import { millisecondsIn, timeIn } from "../../basics/ruleset/index.js";
import { characterRulesOf } from "./character-rules.js";
import { VITALS, type Vital, vitalsSettings } from "./components.js";
import { says } from "./messages.js";
import { maximumOf } from "./numbers.js";

interface Spent extends Readonly<Record<Vital, number>> {
  readonly at: number;
  /** How many times faster than usual they have been recovering since. */
  readonly pace: number;
}
const SPENT = savedField<Spent>("spent", { safe: "visitors" });

function lackOf(who: Entity, vital: Vital, most: number): number {
  const spent = who.get(SPENT);
  if (!spent?.[vital]) return 0;
  const recovery = millisecondsIn(vitalsSettings.of(who.world)?.recovery ?? "10m");
  const wholeAt = spent.at + (spent[vital] * recovery) / (spent.pace * most);
  const now = timeIn(who.world, (time) => (time < wholeAt ? undefined : Infinity));
  return Math.max(0, spent[vital] - (Math.max(0, now - spent.at) * spent.pace * most) / recovery);
}

/**
 * Returns how many hit points, mana or moves someone has now. Only a wound kills, so hit points never read as less
 * than 1, unless the world's rules let someone lie helpless.
 */
export function vitalOf(who: Entity, vital: Vital, most = maximumOf(who, vital)): number {
  const rules = characterRulesOf(who.world);
  if (rules) return Math.min(most, rules.pointsOf(who, vital) ?? most);
  return Math.max(vital === "hp" ? 1 : 0, Math.floor(most - lackOf(who, vital, most) + 1e-6));
}

export const leastHitPoints = (world: World): number => characterRulesOf(world)?.leastHitPoints(world) ?? 1;

/** Whether they are alive with no hit points, as some rules allow. They can then do nothing. */
export const isHelpless = (who: Entity): boolean =>
  (characterRulesOf(who.world)?.pointsOf(who, "hp") ?? 1) < 1;

/** Whether they lack more than `share` of it. One that was never spent needs no working out. */
export function isShortOf(who: Entity, vital: Vital, share = 0): boolean {
  if (!who.get(SPENT)?.[vital] && !characterRulesOf(who.world)) return false;
  const most = maximumOf(who, vital);
  return vitalOf(who, vital, most) < most * (1 - share);
}

export const isWhole = (who: Entity): boolean => !VITALS.some((vital) => isShortOf(who, vital));

export const healthOf = (who: Entity): number => Math.max(0, vitalOf(who, "hp")) / maximumOf(who, "hp");

/** Someone's vitals have changed by more than time. */
export const vitalsChanged = unseen<{ actor: Entity }>("vitals");

function settleVitals(
  who: Entity,
  change: Partial<Record<Vital, number>>,
  pace = who.get(SPENT)?.pace ?? 1,
): void {
  const [hp = 0, mana = 0, moves = 0] = VITALS.map((vital) => {
    if (!change[vital] && !who.get(SPENT)?.[vital]) return 0;
    const most = maximumOf(who, vital);
    return Number(Math.max(0, Math.min(most, lackOf(who, vital, most) - (change[vital] ?? 0))).toFixed(2));
  });
  who.world.set(
    who,
    SPENT,
    hp || mana || moves || pace !== 1 ? { hp, mana, moves, pace, at: timeIn(who.world) } : undefined,
  );
}

/** Restores some of someone's hit points, mana or moves, or spends some if the amount is negative. It never kills. */
export function changeVital(ctx: TurnContext, who: Entity, vital: Vital, amount: number): void {
  if (!amount) return;
  const rules = characterRulesOf(ctx.world);
  if (rules) {
    const most = maximumOf(who, vital);
    const least = vital === "hp" ? rules.leastHitPoints(ctx.world) : 0;
    rules.setPoints(
      ctx,
      who,
      vital,
      Math.max(least, Math.min(most, vitalOf(who, vital, most) + Math.round(amount))),
    );
  } else settleVitals(who, { [vital]: amount });
  if (who.isPlayer) ctx.emit(vitalsChanged, { actor: who });
}

export const paceOf = (who: Entity): number => who.get(SPENT)?.pace ?? 1;

export function setPace(who: Entity, pace: number): void {
  if (pace !== paceOf(who)) settleVitals(who, {}, pace);
}

const TICK = 5000;

/** Tells a player who is recovering when they are done resting. */
export function followRecovery(api: ModuleApi): void {
  const watched = new Set<Entity>();
  const watch = (actor: Entity): void => {
    if (watched.has(actor) || actor.destroyed || !api.world.isOnline(actor) || isWhole(actor)) return;
    watched.add(actor);
    api.after(TICK, (ctx) => {
      watched.delete(actor);
      if (actor.destroyed || !api.world.isOnline(actor)) return;
      watch(actor);
      ctx.as(actor).reads("room");
      if (isWhole(actor) && paceOf(actor) > 1) ctx.as(actor).tell(says.recovered());
    });
  };
  for (const kind of [vitalsChanged, loggedIn] as EventKind<{ actor: Entity }>[])
    api.on(kind, (ctx, { actor }) => {
      if (!watched.has(actor) && actor.get(SPENT) && !characterRulesOf(api.world))
        ctx.afterCommit(() => watch(actor));
    });
}

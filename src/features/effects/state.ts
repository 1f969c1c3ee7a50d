import {
  authored,
  type Blueprint,
  blueprintsWhere,
  type Entity,
  type EventKind,
  loggedIn,
  type ModuleApi,
  onTimer,
  savedField,
  savedTimer,
  shown,
  startTimer,
  stopTimer,
  type TurnContext,
} from "../../sdk.js";
import { equipmentOf } from "../equipment/index.js";
import { rollDice, timeIn } from "../ruleset/index.js";
import { changeVital, hasVitals, vitalOf } from "../vitals/index.js";
import { effectTable, grantsKey, type Trait } from "./components.js";

const DRAIN_EVERY = 10_000;

/** Pairs of an effect and when it ends. */
const EFFECTS = savedField<readonly (readonly [name: string, until: number])[]>("effects");
/** A character's own effects that it has lost, as by fighting while hidden. */
const LOST = savedField<readonly string[]>("effectsLost");
/** One for each character that has effects, due when the next of them ends or drains. */
const TIMER = savedTimer("effects");

export interface EffectEvent {
  readonly actor: Entity;
  readonly effect: string;
}

const told = (type: string, key: "begins" | "ends"): EventKind<EffectEvent> =>
  shown(
    type,
    ({ actor, effect }) => authored(effectTable.of(actor.world).get(effect)?.[key] ?? "") || undefined,
  );
export const effectBegan = told("effect-start", "begins");
export const effectEnded = told("effect-end", "ends");

const NONE: readonly string[] = [];

/** Timed, their own, and from what they wear. */
export function effectsOn(who: Entity): readonly string[] {
  if (!effectTable.of(who.world).size) return NONE;
  let names = grantsKey.of(who)?.filter((name) => !who.get(LOST)?.includes(name)) ?? NONE;
  const timed = who.get(EFFECTS);
  if (timed) names = [...names, ...timed.map(([name]) => name)];
  if (blueprintsWhere(who.world, isGrantingGear).length)
    for (const thing of equipmentOf(who)) names = names.concat(grantsKey.of(thing) ?? NONE);
  return names.length > 1 ? [...new Set(names)] : names;
}

const isGrantingGear = (blueprint: Blueprint): boolean =>
  !blueprint.living && grantsKey.of(blueprint) !== undefined;

export function hasTrait(who: Entity, trait: Trait): boolean {
  for (const name of effectsOn(who))
    if (effectTable.of(who.world).get(name)?.traits?.includes(trait)) return true;
  return false;
}

export const timeLeft = (who: Entity, effect: string): number | undefined => {
  const until = who.get(EFFECTS)?.find(([name]) => name === effect)?.[1];
  return until === undefined ? undefined : Math.max(0, until - timeIn(who.world));
};

function store(ctx: TurnContext, who: Entity, effects: readonly (readonly [string, number])[]): void {
  const { world, now } = ctx;
  world.set(who, EFFECTS, effects.length ? effects : undefined);
  const isDraining = who.env && effects.some(([name]) => effectTable.of(world).get(name)?.drains);
  const delay = Math.min(isDraining ? DRAIN_EVERY : Infinity, ...effects.map(([, until]) => until - now));
  if (effects.length) startTimer(ctx, TIMER, String(who.id), Math.max(0, delay), {});
  else stopTimer(world, TIMER, String(who.id));
}

/** The same effect again lasts as long as the longer of the two. */
export function addEffect(ctx: TurnContext, who: Entity, effect: string, milliseconds: number): void {
  if (!hasVitals(who) || !effectTable.of(ctx.world).has(effect)) return;
  const until = ctx.now + Math.max(milliseconds, timeLeft(who, effect) ?? 0);
  store(ctx, who, [...(who.get(EFFECTS) ?? []).filter(([name]) => name !== effect), [effect, until]]);
  ctx.emit(effectBegan, { actor: who, effect });
}

/** Ends those that `isMeant` picks, but for what is worn. Says whether any ended. */
export function endEffects(ctx: TurnContext, who: Entity, isMeant: (effect: string) => boolean): boolean {
  const timed = who.get(EFFECTS) ?? [];
  const own = grantsKey.of(who)?.filter((name) => isMeant(name) && !who.get(LOST)?.includes(name)) ?? NONE;
  const ending = timed.filter(([name]) => isMeant(name));
  if (own.length) ctx.world.set(who, LOST, [...(who.get(LOST) ?? []), ...own]);
  if (ending.length)
    store(
      ctx,
      who,
      timed.filter((each) => !ending.includes(each)),
    );
  for (const [effect] of ending) ctx.emit(effectEnded, { actor: who, effect });
  return own.length + ending.length > 0;
}

export const endTrait = (ctx: TurnContext, who: Entity, trait: Trait): boolean =>
  endEffects(ctx, who, (name) => effectTable.of(ctx.world).get(name)?.traits?.includes(trait) ?? false);

export function keepEffects(api: ModuleApi): void {
  onTimer(api, TIMER, (ctx, _, id) => {
    const who = ctx.world.entity(Number(id));
    if (!who) return;
    for (const [name] of who.env ? (who.get(EFFECTS) ?? []) : []) {
      const { drains } = effectTable.of(ctx.world).get(name) ?? {};
      if (!drains) continue;
      changeVital(ctx, who, "hp", -Math.min(rollDice(ctx, drains), vitalOf(who, "hp") - 1));
      ctx.as(who).tell(`You are ${name}, and it hurts.`);
    }
    if (!endEffects(ctx, who, (name) => timeLeft(who, name) === 0)) store(ctx, who, who.get(EFFECTS) ?? []);
  });
  // Nothing drains someone who is away, so it starts again as they come back.
  api.on(loggedIn, (ctx, { actor }) => {
    if (actor.get(EFFECTS)) ctx.as(actor).next((turn) => store(turn, actor, actor.get(EFFECTS) ?? []));
  });
}

import {
  areaAround,
  authored,
  type Blueprint,
  blueprintsWhere,
  confinementOf,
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
} from "../../../sdk.js";
import { equipmentOf } from "../../basics/equipment/index.js";
import { rollDice, timeIn } from "../../basics/ruleset/index.js";
import { changeVital, hasVitals, vitalOf } from "../vitals/index.js";
import { effectTable, givesTrait, grantsKey, type Trait } from "./components.js";
import { says } from "./messages.js";

const DRAIN_EVERY = 10_000;

/** One that began in a confined area names it, and holds only there, whatever caused it. */
type Timed = readonly [name: string, until: number, area?: string];

const EFFECTS = savedField<readonly Timed[]>("effects", {
  safe: (area, before = [], after = []) =>
    after.every((effect) => effect[2] === area || before.includes(effect)),
});

const holding = (who: Entity): Timed[] =>
  (who.get(EFFECTS) ?? []).filter(([, , area]) => area === undefined || area === areaAround(who));
/** A character's own effects that it has lost, as by fighting while hidden. */
const LOST = savedField<readonly string[]>("effectsLost", { safe: true });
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
/** An effect, such as poison, has begun on the actor. */
export const effectBegan = told("effect-start", "begins");
/** An effect on the actor has ended. */
export const effectEnded = told("effect-end", "ends");

const NONE: readonly string[] = [];

/** Timed, their own, and from what they wear. */
export function effectsOn(who: Entity): readonly string[] {
  if (!effectTable.of(who.world).size) return NONE;
  let names = grantsKey.of(who)?.filter((name) => !who.get(LOST)?.includes(name)) ?? NONE;
  if (who.get(EFFECTS)) names = [...names, ...holding(who).map(([name]) => name)];
  if (blueprintsWhere(who.world, isGrantingGear).length)
    for (const thing of equipmentOf(who)) names = names.concat(grantsKey.of(thing) ?? NONE);
  return names.length > 1 ? [...new Set(names)] : names;
}

const isGrantingGear = (blueprint: Blueprint): boolean =>
  !blueprint.living && grantsKey.of(blueprint) !== undefined;

/** Tells whether any effect that is now on someone gives them this trait. */
export function hasTrait(who: Entity, trait: Trait): boolean {
  for (const name of effectsOn(who)) if (givesTrait(who.world, name, trait)) return true;
  return false;
}

export const timeLeft = (who: Entity, effect: string): number | undefined => {
  const ends = holding(who).flatMap(([name, until]) => (name === effect ? until : []));
  return ends.length ? Math.max(0, Math.max(...ends) - timeIn(who.world)) : undefined;
};

function store(ctx: TurnContext, who: Entity, effects: readonly Timed[]): void {
  const { world, now } = ctx;
  world.set(who, EFFECTS, effects.length ? effects : undefined);
  const isDraining = who.env && effects.some(([name]) => effectTable.of(world).get(name)?.drains);
  const delay = Math.min(isDraining ? DRAIN_EVERY : Infinity, ...effects.map(([, until]) => until - now));
  // The timer serves all their effects, wherever they go.
  world.asUpkeep(() => {
    if (effects.length) startTimer(ctx, TIMER, String(who.id), Math.max(0, delay), {});
    else stopTimer(world, TIMER, String(who.id));
  });
}

/** The same effect again lasts as long as the longer of the two. */
export function addEffect(ctx: TurnContext, who: Entity, effect: string, milliseconds: number): void {
  if (!hasVitals(who) || !effectTable.of(ctx.world).has(effect)) return;
  const area = confinementOf(who.outermost);
  const isSame = ([name, , where]: Timed): boolean => name === effect && where === area;
  const timed = who.get(EFFECTS) ?? [];
  const until = Math.max(ctx.now + milliseconds, timed.find(isSame)?.[1] ?? 0);
  store(ctx, who, [
    ...timed.filter((each) => !isSame(each)),
    area === undefined ? [effect, until] : [effect, until, area],
  ]);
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
  endEffects(ctx, who, (name) => givesTrait(ctx.world, name, trait));

export function keepEffects(api: ModuleApi): void {
  onTimer(api, TIMER, (ctx, _, id) => {
    const who = ctx.world.entity(Number(id));
    if (!who) return;
    for (const [name] of who.env ? holding(who) : []) {
      const { drains } = effectTable.of(ctx.world).get(name) ?? {};
      if (!drains) continue;
      changeVital(ctx, who, "hp", -Math.min(rollDice(ctx, drains), Math.max(0, vitalOf(who, "hp") - 1)));
      ctx.as(who).tell(says.drained({ effect: name }));
    }
    const timed = who.get(EFFECTS) ?? [];
    const ending = holding(who).filter(([, until]) => until <= ctx.now);
    store(
      ctx,
      who,
      timed.filter(([, until]) => until > ctx.now),
    );
    for (const [effect] of ending)
      if (timeLeft(who, effect) === undefined) ctx.emit(effectEnded, { actor: who, effect });
  });
  // Nothing drains someone who is away, so it starts again as they come back.
  api.on(loggedIn, (ctx, { actor }) => {
    if (actor.get(EFFECTS)) ctx.as(actor).next((turn) => store(turn, actor, actor.get(EFFECTS) ?? []));
  });
}

/** Whether an effect keeps `other` from their eyes. */
export const isConcealedFrom = (eyes: Entity, other: Entity): boolean =>
  effectsOn(other).length > 0 &&
  ((hasTrait(other, "invisible") && !hasTrait(eyes, "sees-invisible")) ||
    (hasTrait(other, "hidden") && !hasTrait(eyes, "sees-hidden")));

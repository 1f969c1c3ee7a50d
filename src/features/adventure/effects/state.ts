import {
  areaAround,
  authored,
  type Blueprint,
  blueprintsWhere,
  commanded,
  confinementOf,
  type Entity,
  type EventKind,
  loggedIn,
  loggedOut,
  type ModuleApi,
  onlyWithKeys,
  onTimer,
  savedField,
  savedTimer,
  shown,
  startTimer,
  stopTimer,
  type TurnContext,
  transientField,
} from "../../../sdk.js";
import { equipmentOf } from "../../basics/equipment/index.js";
import { rollDice, timeIn } from "../../basics/ruleset/index.js";
import { changeVital, hasVitals, vitalOf } from "../vitals/index.js";
import { effectTable, givesTrait, grantsKey, type Trait } from "./components.js";
import { says } from "./messages.js";

const DRAIN_EVERY = 10_000;

/** One that began in a confined area names it, and holds only there, whatever caused it. */
type Timed = readonly [name: string, until: number, area?: string | null, power?: number];

const EFFECTS = savedField<readonly Timed[]>("effects", {
  safe: (area, before = [], after = []) =>
    after.every((effect) => effect[2] === area || before.includes(effect)),
});

const holding = (who: Entity): Timed[] =>
  (who.get(EFFECTS) ?? []).filter(([, , area]) => !area || area === areaAround(who));

/** Since when they have been out of the world, for the effects that wait. */
const AWAY_SINCE = savedField<number>("effectsAwaySince");
/** The turn in which an effect last began on them, whose own command does not end it. */
const BEGAN_IN = transientField<number>("effectBeganIn", { safe: "visitors" });

const isWaiting = (who: Entity, [name]: Timed): boolean =>
  who.get(AWAY_SINCE) !== undefined && effectTable.of(who.world).get(name)?.waits === true;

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
  if (who.contents.size && blueprintsWhere(who.world, isGrantingGear).length)
    for (const thing of equipmentOf(who)) names = names.concat(grantsKey.of(thing) ?? NONE);
  return names.length > 1 ? [...new Set(names)] : names;
}

const isGrantingGear = onlyWithKeys(
  [grantsKey.property],
  (blueprint: Blueprint): boolean => !blueprint.living && grantsKey.of(blueprint) !== undefined,
);

/** Tells whether any effect that is now on someone gives them this trait. */
export function hasTrait(who: Entity, trait: Trait): boolean {
  for (const name of effectsOn(who)) if (givesTrait(who.world, name, trait)) return true;
  return false;
}

export const timeLeft = (who: Entity, effect: string): number | undefined => {
  const left = holding(who)
    .filter(([name]) => name === effect)
    .map((each) => each[1] - (isWaiting(who, each) ? (who.get(AWAY_SINCE) ?? 0) : timeIn(who.world)));
  return left.length ? Math.max(0, ...left) : undefined;
};

/** How many times its `applies` count. One that no spell laid has no power. */
export const powerOf = (who: Entity, effect: string): number =>
  Math.max(0, ...holding(who).map(([name, , , power = 0]) => (name === effect ? power : 0)));

/** Lays an effect that `waits` on a player who is out of the world, as an import does. It needs no turn. */
export function leaveEffect(who: Entity, effect: string, milliseconds: number, power: number): void {
  const since = who.get(AWAY_SINCE) ?? 0;
  const others = (who.get(EFFECTS) ?? []).filter(([name]) => name !== effect);
  who.world.set(who, AWAY_SINCE, since);
  who.world.set(who, EFFECTS, [...others, [effect, since + milliseconds, null, power]]);
}

function store(ctx: TurnContext, who: Entity, effects: readonly Timed[]): void {
  const { world, now } = ctx;
  world.set(who, EFFECTS, effects.length ? effects : undefined);
  const isDraining = who.env && effects.some(([name]) => effectTable.of(world).get(name)?.drains);
  const running = effects.filter((each) => !isWaiting(who, each));
  const delay = Math.min(isDraining ? DRAIN_EVERY : Infinity, ...running.map(([, until]) => until - now));
  // The timer serves all their effects, wherever they go.
  world.asUpkeep(() => {
    if (running.length) startTimer(ctx, TIMER, String(who.id), Math.max(0, delay), {});
    else stopTimer(world, TIMER, String(who.id));
  });
}

/** The same effect again lasts as long as the longer of the two. */
export function addEffect(
  ctx: TurnContext,
  who: Entity,
  effect: string,
  milliseconds: number,
  power?: number,
): void {
  if (!hasVitals(who) || !effectTable.of(ctx.world).has(effect)) return;
  const area = confinementOf(who.outermost);
  const isSame = ([name, , where]: Timed): boolean => name === effect && (where ?? undefined) === area;
  const timed = who.get(EFFECTS) ?? [];
  const until = Math.max(ctx.now + milliseconds, timed.find(isSame)?.[1] ?? 0);
  const kept = power ?? timed.find(isSame)?.[3];
  store(ctx, who, [
    ...timed.filter((each) => !isSame(each)),
    kept ? [effect, until, area ?? null, kept] : area === undefined ? [effect, until] : [effect, until, area],
  ]);
  ctx.world.set(who, BEGAN_IN, ctx.world.journal.current.serial);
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

const hasTimed = (who: Entity, flag: "waits" | "ends-on-command"): boolean =>
  who.get(EFFECTS)?.some(([name]) => effectTable.of(who.world).get(name)?.[flag]) ?? false;

function resume(ctx: TurnContext, who: Entity): void {
  const away = ctx.now - (who.get(AWAY_SINCE) ?? ctx.now);
  const effects = (who.get(EFFECTS) ?? []).map((each): Timed => {
    const [name, until, ...rest] = each;
    return isWaiting(who, each) ? [name, until + away, ...rest] : each;
  });
  ctx.world.set(who, AWAY_SINCE, undefined);
  store(ctx, who, effects);
}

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
    const isOver = (each: Timed): boolean => each[1] <= ctx.now && !isWaiting(who, each);
    const ending = holding(who).filter(isOver);
    store(
      ctx,
      who,
      timed.filter((each) => !isOver(each)),
    );
    for (const [effect] of ending)
      if (timeLeft(who, effect) === undefined) ctx.emit(effectEnded, { actor: who, effect });
  });
  // Nothing drains someone who is away, so it starts again as they come back.
  api.on(loggedIn, (ctx, { actor }) => {
    if (actor.get(AWAY_SINCE) !== undefined) resume(ctx, actor);
    if (actor.get(EFFECTS)) ctx.as(actor).next((turn) => store(turn, actor, actor.get(EFFECTS) ?? []));
  });
  api.on(loggedOut, (ctx, { actor }) => {
    if (!actor.destroyed && actor.get(AWAY_SINCE) === undefined && hasTimed(actor, "waits"))
      ctx.world.set(actor, AWAY_SINCE, ctx.now);
  });
  api.on(commanded, (ctx, { actor }) => {
    if (hasTimed(actor, "ends-on-command") && actor.get(BEGAN_IN) !== ctx.world.journal.current.serial)
      endEffects(ctx, actor, (name) => effectTable.of(ctx.world).get(name)?.["ends-on-command"] === true);
  });
}

/** Whether an effect keeps `other` from their eyes. */
export const isConcealedFrom = (eyes: Entity, other: Entity): boolean =>
  effectsOn(other).length > 0 &&
  ((hasTrait(other, "invisible") && !hasTrait(eyes, "sees-invisible")) ||
    (hasTrait(other, "hidden") && !hasTrait(eyes, "sees-hidden")));

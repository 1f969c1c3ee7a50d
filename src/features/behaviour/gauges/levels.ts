// How full a player's gauges are, and how that changes with time. Time passes only for those who are connected.

import {
  arrivedIn,
  Entity,
  type EventKind,
  type ModuleApi,
  redefined,
  savedField,
  shown,
  type TurnContext,
  unseen,
} from "../../../sdk.js";
import { RULE_VALUES, type RuleValue, runSteps } from "../rules/index.js";
import { type DefinedGauge, drainsKey, type Gauge, gaugesOf } from "./components.js";

const TICK_SECONDS = 5;

/** With fractions, so that a slow change adds up. A gauge that is not listed is as it starts. */
const LEVELS = savedField<readonly (readonly [name: string, level: number])[]>("gauges");

/** No one reads it, but the player's feeds follow it. */
const gaugeChanged = shown<{ actor: Entity }>("gauge", () => undefined);

/** Its steps run in a listener, so that those which fill and empty a gauge without end are stopped as any loop of reactions is. */
const ranOut = unseen<DefinedGauge & { player: Entity }>("gauge-empty");

const exactLevelOf = (who: Entity, { name, start, max }: Gauge): number =>
  Math.min(max, who.get(LEVELS)?.find(([each]) => each === name)?.[1] ?? start);

/** Rounded up, so that it reads 0 only when it is empty. */
export const levelOf = (who: Entity, gauge: Gauge): number => Math.ceil(exactLevelOf(who, gauge));

function setLevel(ctx: TurnContext, who: Entity, { gauge, area }: DefinedGauge, wanted: number): void {
  const level = Number(Math.max(0, Math.min(gauge.max, wanted)).toFixed(6));
  if (level === exactLevelOf(who, gauge)) return;
  const others = who.get(LEVELS)?.filter(([name]) => name !== gauge.name) ?? [];
  ctx.world.set(who, LEVELS, [...others, [gauge.name, level]]);
  ctx.emit(gaugeChanged, { actor: who });
  if (!level) ctx.emit(ranOut, { player: who, gauge, area });
}

/** How much a gauge changes in a second where the player now is. */
function rateOf(who: Entity, gauge: Gauge): number {
  const drain = drainsKey.of(who.outermost)?.find(([name]) => name === gauge.name)?.[1];
  if (drain) return -gauge.max / drain;
  return gauge.recovery && exactLevelOf(who, gauge) < gauge.max ? gauge.max / gauge.recovery : 0;
}

function ruleValuesFor(name: string): (RuleValue & { gauge: string })[] {
  const reader =
    (read: (who: Entity, gauge: Gauge) => number): RuleValue["get"] =>
    (who) => {
      const gauge = who instanceof Entity && who.isPlayer ? gaugesOf(who.world).get(name)?.gauge : undefined;
      return gauge && read(who as Entity, gauge);
    };
  const set: RuleValue["set"] = (ctx, who, value) =>
    setLevel(
      ctx,
      who as Entity,
      gaugesOf(ctx.world).get(name) as DefinedGauge,
      Math.floor(Number(value)) || 0,
    );
  return [
    { gauge: name, name, get: reader(levelOf), set },
    { gauge: name, name: `max-${name}`, get: reader((_, { max }) => max) },
  ];
}

export function addLevels(api: ModuleApi): void {
  const { world } = api;
  const ticking = new Set<Entity>();
  const isChanging = (who: Entity): boolean =>
    world.isOnline(who) && [...gaugesOf(world).values()].some(({ gauge }) => rateOf(who, gauge));

  function keepTicking(who: Entity): void {
    if (ticking.has(who) || !isChanging(who)) return;
    ticking.add(who);
    api.after(TICK_SECONDS * 1000, (ctx) => {
      ticking.delete(who);
      keepTicking(who);
      if (!world.isOnline(who) || world.journal.isReadOnly) return;
      for (const each of gaugesOf(world).values()) {
        const [level, rate] = [exactLevelOf(who, each.gauge), rateOf(who, each.gauge)];
        // Otherwise someone who came in with an empty gauge could stay for ever.
        if (!level && rate < 0) ctx.emit(ranOut, { player: who, ...each });
        else setLevel(ctx, who, each, level + TICK_SECONDS * rate);
      }
    });
  }

  // The gauges' names come from the area files. A value whose gauge has been removed gives nothing, and so is a flag again.
  function offerToRules(): void {
    for (const value of [...gaugesOf(world).keys()].flatMap(ruleValuesFor))
      if (!world.registry(RULE_VALUES).get(value.name)) api.add(RULE_VALUES, value);
  }

  api.onStart(offerToRules);
  api.on(redefined, (ctx) => {
    offerToRules();
    ctx.afterCommit(() => world.users().forEach(keepTicking));
  });
  for (const kind of [arrivedIn, gaugeChanged] as EventKind<{ actor: Entity }>[])
    api.on(kind, (ctx, { actor }) => {
      if (!ticking.has(actor) && isChanging(actor)) ctx.afterCommit(() => keepTicking(actor));
    });
  api.on(ranOut, (ctx, { player, gauge, area }) => {
    const room = player.outermost;
    if (room.isRoom) runSteps(ctx, gauge.actions, { owner: room, room, player, area });
  });
}

// What a spell does, whoever or whatever casts it.

import {
  type ActorEvent,
  type Entity,
  fold,
  narrated,
  type Outcome,
  proceeds,
  type TurnContext,
  type World,
} from "../../../sdk.js";
import {
  type Formula,
  hasLuck,
  millisecondsIn,
  type Terms,
  worded,
  workOut,
} from "../../basics/ruleset/index.js";
import { type Blow, disengage, landBlows, startFight, wordedBlow, wound } from "../combat/index.js";
import { addEffect, endEffects, givesTrait, isImmuneToEffect, powerOf, timeLeft } from "../effects/index.js";
import { changeVital, classOf, hasVitals, levelOf, vitalOf } from "../vitals/index.js";
import { hourLength, untilHour } from "../weather/index.js";
import { enthral } from "./charm.js";
import { isPoisoned, type Spell, spellNamesIn, spellTable, targetingOf } from "./components.js";
import { type Casting, deedOf, SAVING_THROWS } from "./hooks.js";
import { says } from "./messages.js";
import { spellOf, targetsOf } from "./targets.js";

const spellSeen = worded<ActorEvent>("spell");
const resisted = narrated<ActorEvent>("resist", says.resisted);

export const spellNamed = (world: World, name: string): string | undefined =>
  spellTable.of(world).has(name) ? name : spellNamesIn(world.definitions).get(fold(name));

export const isHostile = (spell: Spell): boolean => targetingOf(spell).startsWith("foe");

const subdues = (world: World, effect: string): boolean =>
  givesTrait(world, effect, "charmed") || givesTrait(world, effect, "asleep");

/** Unless the ruleset has throws of its own, it goes by their levels, with never less than one chance in ten either way. */
export function makesSaveAgainst(ctx: TurnContext, casting: Casting, target: Entity): boolean {
  if (casting.item && isPoisoned(casting.item)) return false;
  for (const each of ctx.world.registry(SAVING_THROWS).all()) {
    const saves = each.saves(ctx, casting, target, spellOf(casting));
    if (saves !== undefined) return saves;
  }
  return hasLuck(ctx, Math.max(10, Math.min(90, 30 + 4 * (levelOf(target) - casting.level))));
}

/** Where the spell names no `save`, what is charmed or put to sleep must be no higher than its caster. */
function resists(ctx: TurnContext, casting: Casting, target: Entity, effect: string): boolean {
  const spell = spellOf(casting);
  const isAttack = isHostile(spell) && target !== casting.actor;
  if (isImmuneToEffect(target, effect)) return true;
  if (isAttack && target.isPlayer && givesTrait(ctx.world, effect, "charmed")) return true;
  if (spell.save) return spell.save === "negates" && makesSaveAgainst(ctx, casting, target);
  return (
    isAttack &&
    ((subdues(ctx.world, effect) && levelOf(target) > casting.level) ||
      makesSaveAgainst(ctx, casting, target))
  );
}

/** No stacking makes an effect stronger than this. */
const MAX_POWER = 100;

function affectWith(ctx: TurnContext, casting: Casting, target: Entity, terms: Terms): Outcome {
  const { actor } = casting;
  const { world } = ctx;
  const { effect: written = "", lasts = "5m", hours, power = 1, stacks } = spellOf(casting);
  const effect = fold(written);
  const left = timeLeft(target, effect);
  if (stacks === "never" && left !== undefined) return ctx.as(actor).tell(says.nothingHappens());
  if (resists(ctx, casting, target, effect)) return ctx.emit(resisted, { actor: target });
  if (subdues(world, effect)) disengage(target);
  if (givesTrait(world, effect, "charmed") && target !== actor) enthral(target, actor);
  const count = hours === undefined ? undefined : Math.max(0, workOut(ctx, hours, terms));
  const span = count === undefined ? millisecondsIn(lasts) : count * hourLength(world);
  const time =
    stacks && left !== undefined ? left + span : count === undefined ? span : untilHour(world, count);
  const strength = workOut(ctx, power, terms) + (stacks === "both" ? powerOf(target, effect) : 0);
  return addEffect(ctx, target, effect, time, Math.min(strength, MAX_POWER));
}

const goesAhead = (ctx: TurnContext, act: string, { actor, target, spell }: Casting): boolean =>
  proceeds(ctx.as(actor), { act, thing: target, words: spell }) && actor.env !== undefined;

/** Casts a spell that costs nothing and cannot fail, such as a wand's. The checks must have been passed. */
export function castSpell(ctx: TurnContext, casting: Casting, targets?: Entity[]): void {
  if (goesAhead(ctx, "cast", casting)) applySpell(ctx, casting, targets);
}

/** Has the spell work on one target, and gives the blow that it struck, if it does damage. */
function workOn(ctx: TurnContext, casting: Casting, spell: Spell, target: Entity): Blow | undefined {
  const { actor, level } = casting;
  const terms = { me: actor, target, level, saved: 0 };
  const amountOf = (formula: Formula): number =>
    Math.round(workOut(ctx, formula, terms) + (spell["per-level"] ?? 0) * level);
  const strikes = (victim: Entity, damage: number): Blow => {
    terms.saved = Number(spell.save === "halves" && makesSaveAgainst(ctx, casting, victim));
    const dealt = terms.saved ? Math.floor(damage / 2) : damage;
    const amount = dealt || !spell.save ? wound(ctx, victim, dealt, victim === actor ? undefined : actor) : 0;
    const stroke = { actor, target: victim, amount };
    return (
      wordedBlow(ctx, stroke, casting.spell) ?? {
        ...stroke,
        template: spell.message ?? says.struck.entry.text,
      }
    );
  };
  if (spell.backfires && workOut(ctx, spell.backfires, terms))
    return strikes(actor, Math.max(0, vitalOf(actor, "hp") - 1));
  if (spell.unless && workOut(ctx, spell.unless, terms)) {
    ctx.emit(resisted, { actor: target });
    return undefined;
  }
  if (isHostile(spell) && target !== actor && spell.provokes !== false) startFight(ctx, actor, target);
  const damage = spell["damage-for"]?.[classOf(actor) ?? ""] ?? spell.damage;
  const blow = damage === undefined ? undefined : strikes(target, amountOf(damage));
  if (!blow && spell.message) ctx.emit(spellSeen, { actor, target, template: spell.message });
  const deed = deedOf(ctx.world, spell);
  if (!deed?.moves) deed?.perform(ctx, { ...casting, target }, spell);
  if (!hasVitals(target)) return blow;
  if (spell.heals !== undefined) changeVital(ctx, target, "hp", amountOf(spell.heals));
  if (spell.refreshes !== undefined) changeVital(ctx, target, "moves", amountOf(spell.refreshes));
  const cures = spell.cures?.map(fold);
  if (cures) endEffects(ctx, target, (name) => cures.includes(name) || cures.includes("*"));
  if (spell.effect) affectWith(ctx, casting, target, terms);
  return blow;
}

/** Has a spell take effect. A potion's harm falls on its drinker, with no fight. */
export function applySpell(
  ctx: TurnContext,
  casting: Casting,
  targets = targetsOf(casting, spellOf(casting)),
): void {
  if (!goesAhead(ctx, "spell", casting)) return;
  const spell = spellOf(casting);
  const deed = deedOf(ctx.world, spell);
  const room = casting.actor.outermost;
  const blows: Blow[] = [];
  for (const target of targets) {
    if (spell.things && !target.isLiving) deed?.perform(ctx, { ...casting, target }, spell);
    else blows.push(...[workOn(ctx, casting, spell, target) ?? []].flat());
  }
  landBlows(ctx, room, blows);
  for (const target of deed?.moves ? targets : []) deed?.perform(ctx, { ...casting, target }, spell);
}

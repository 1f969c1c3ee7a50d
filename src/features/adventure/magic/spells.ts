// What a spell does, whoever or whatever casts it.

import {
  type ActorEvent,
  areaOf,
  type Blueprint,
  blueprintsWhere,
  type Entity,
  fold,
  gone,
  listening,
  living,
  narrated,
  permitted,
  placeFrom,
  proceeds,
  type Refusal,
  reachable,
  type TurnContext,
  travel,
  validate,
  type World,
} from "../../../sdk.js";
import { type Dice, hasLuck, millisecondsIn, rollDice, worded } from "../../basics/ruleset/index.js";
import { leaderOf } from "../../social/following/index.js";
import { groupHere, membersWith } from "../../social/groups/index.js";
import {
  type Blow,
  canAttack,
  disengage,
  foeOf,
  hasFights,
  landBlows,
  masterOf,
  noFoe,
  notPeaceful,
  peaceful,
  startFight,
  wound,
} from "../combat/index.js";
import { addEffect, effectsOn, endEffects, givesTrait } from "../effects/index.js";
import { changeVital, hasVitals, levelOf, vitalOf } from "../vitals/index.js";
import { enthral } from "./charm.js";
import { magicKey, noMagicKey, type Spell, spellNamesIn, spellTable, targetingOf } from "./components.js";
import { unwelcomeSpell } from "./harm.js";
import { refuse, says } from "./messages.js";

export interface Casting extends ActorEvent {
  /** Its own name in the ruleset. */
  readonly spell: string;
  readonly level: number;
}

const spellSeen = worded<ActorEvent>("spell");
const resisted = narrated<ActorEvent>("resist", says.resisted);

export const spellNamed = (world: World, name: string): string | undefined =>
  spellTable.of(world).has(name) ? name : spellNamesIn(world.definitions).get(fold(name));

const spellOf = ({ actor, spell }: Casting): Spell => spellTable.of(actor.world).get(spell) ?? {};
const isHostile = (spell: Spell): boolean => targetingOf(spell).startsWith("foe");

/** Where no one is named, it is for the caster, or their foe. */
export function usualTarget(actor: Entity, name: string): Entity | undefined {
  const targeting = targetingOf(spellTable.of(actor.world).get(name) ?? {});
  return targeting === "foe" ? foeOf(actor) : targeting === "thing" ? undefined : actor;
}

/** Why it cannot be cast so, if it cannot. */
export function cannotCast(casting: Casting): Refusal | undefined {
  const { actor, target } = casting;
  const spell = spellOf(casting);
  const targeting = targetingOf(spell);
  if (noMagicKey.of(actor.outermost)) return refuse.noMagic();
  if (!target) return targeting === "thing" ? refuse.noThing() : noFoe();
  if (target.destroyed || target.outermost !== actor.outermost)
    return target.isPlayer ? validate(reachable, { actor, thing: target }) : gone();
  const attempt = { actor, thing: target };
  if (targeting === "foe")
    return hasFights(actor.world) ? validate([canAttack, permitted("cast")], attempt) : peaceful();
  if (targeting === "foes") return validate([notPeaceful, permitted("cast")], attempt);
  if (targeting === "thing")
    return validate([reachable, permitted("cast")], attempt) ?? unwelcomeSpell(actor, target, spell);
  if (target !== actor && targeting !== "friend") return refuse.onlySelf();
  const isMoved = spell.does === "recall" || spell.does === "teleport";
  if (isMoved && !membersWith(actor).includes(target)) return refuse.notInGroup({ target }, target);
  return (
    validate([living, reachable, listening, permitted("cast")], attempt) ??
    unwelcomeSpell(actor, target, spell) ??
    (hasVitals(target) ? undefined : refuse.noEffect({ target }, target))
  );
}

function targetsOf({ actor, target }: Casting, spell: Spell): Entity[] {
  const targeting = targetingOf(spell);
  if (targeting === "group") return groupHere(actor).filter((each) => !unwelcomeSpell(actor, each, spell));
  if (targeting !== "foes") return target ? [target] : [];
  const friends = membersWith(masterOf(actor) ?? actor);
  const isFair = (thing: Entity): boolean =>
    (actor.isPlayer || thing.isPlayer) &&
    leaderOf(thing) !== actor &&
    !friends.includes(masterOf(thing) ?? thing) &&
    !validate(canAttack, { actor, thing });
  return hasFights(actor.world) ? [...actor.outermost.occupants].filter(isFair) : [];
}

const subdues = (world: World, effect: string): boolean =>
  givesTrait(world, effect, "charmed") || givesTrait(world, effect, "asleep");

/** Never less than one chance in ten, either way. What is charmed or put to sleep must be no higher than its caster. */
function resists(ctx: TurnContext, { level }: Casting, target: Entity, effect: string): boolean {
  if (subdues(ctx.world, effect) && levelOf(target) > level) return true;
  if (target.isPlayer && givesTrait(ctx.world, effect, "charmed")) return true;
  return hasLuck(ctx, Math.max(10, Math.min(90, 30 + 4 * (levelOf(target) - level))));
}

function move(ctx: TurnContext, who: Entity, how: "recall" | "teleport"): void {
  const area = areaOf(who.outermost.blueprint.path);
  const nearby = (): Entity[] =>
    blueprintsWhere(ctx.world, isRoom).flatMap(
      ({ path }) => (areaOf(path) === area && placeFrom(who, path)) || [],
    );
  // Only within the area, and only where they could walk in, so that it skips no lock on the way between areas.
  const rooms =
    how === "recall"
      ? [ctx.world.startRoom]
      : nearby().filter((thing) => !validate(permitted("enter"), { actor: who, thing }));
  const room = rooms[Math.floor(ctx.random() * rooms.length)];
  if (!room || room === who.env || !who.isPlayer) return;
  disengage(who);
  travel(ctx.as(who), room);
}
const isRoom = ({ kind }: Blueprint): boolean => kind === "room";

function identify(thing: Entity): string {
  const { spells = [], level = 1 } = magicKey.of(thing) ?? {};
  const facts = hasVitals(thing)
    ? [says.factLevel({ level: levelOf(thing) }), says.factHealth({ points: vitalOf(thing, "hp") })]
    : [
        says.factWeight({ weight: thing.weight }),
        ...(spells.length ? [says.factSpells({ spells, level })] : []),
      ];
  const effects = effectsOn(thing);
  if (effects.length) facts.push(says.factEffects({ isLiving: thing.isLiving, effects }));
  return says.identified({ thing, facts });
}

function affectWith(ctx: TurnContext, casting: Casting, spell: Spell, target: Entity): void {
  const { actor } = casting;
  const effect = fold(spell.effect ?? "");
  const isAttack = isHostile(spell) && target !== actor;
  if (isAttack && resists(ctx, casting, target, effect)) {
    ctx.emit(resisted, { actor: target });
    return;
  }
  if (subdues(ctx.world, effect)) disengage(target);
  if (givesTrait(ctx.world, effect, "charmed") && target !== actor) enthral(target, actor);
  addEffect(ctx, target, effect, millisecondsIn(spell.lasts ?? "5m"));
}

const goesAhead = (ctx: TurnContext, act: string, { actor, target, spell }: Casting): boolean =>
  proceeds(ctx.as(actor), { act, thing: target, words: spell }) && actor.env !== undefined;

/** Casts a spell that costs nothing and cannot fail, such as a wand's. The checks must have been passed. */
export function castSpell(ctx: TurnContext, casting: Casting, targets?: Entity[]): void {
  if (goesAhead(ctx, "cast", casting)) applySpell(ctx, casting, targets);
}

/** Has a spell take effect. A potion's harm falls on its drinker, with no fight. */
export function applySpell(
  ctx: TurnContext,
  casting: Casting,
  targets = targetsOf(casting, spellOf(casting)),
): void {
  const { actor, level } = casting;
  if (!goesAhead(ctx, "spell", casting)) return;
  const spell = spellOf(casting);
  const amountOf = (dice: Dice): number =>
    Math.round(rollDice(ctx, dice) + (spell["per-level"] ?? 0) * level);
  const room = actor.outermost;
  const blows: Blow[] = [];
  for (const target of targets) {
    if (isHostile(spell) && target !== actor) startFight(ctx, actor, target);
    if (spell.damage === undefined) {
      if (spell.message) ctx.emit(spellSeen, { actor, target, template: spell.message });
    } else
      blows.push({
        actor,
        target,
        amount: wound(ctx, target, amountOf(spell.damage), target === actor ? undefined : actor),
        template: spell.message ?? says.struck.entry.text,
      });
    if (spell.does === "identify") ctx.as(actor).tell(identify(target));
    if (!hasVitals(target)) continue;
    if (spell.heals !== undefined) changeVital(ctx, target, "hp", amountOf(spell.heals));
    if (spell.refreshes !== undefined) changeVital(ctx, target, "moves", amountOf(spell.refreshes));
    const cures = spell.cures?.map(fold);
    if (cures) endEffects(ctx, target, (name) => cures.includes(name) || cures.includes("*"));
    if (spell.effect) affectWith(ctx, casting, spell, target);
  }
  landBlows(ctx, room, blows);
  for (const target of targets)
    if (spell.does === "recall" || spell.does === "teleport") move(ctx, target, spell.does);
}

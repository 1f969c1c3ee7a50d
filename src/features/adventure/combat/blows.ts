import {
  type ActorEvent,
  defineEvent,
  type Entity,
  extensionPoint,
  isBlind,
  isObscured,
  type Markup,
  narrated,
  type TurnContext,
  transientField,
  unseen,
  type Viewer,
} from "../../../sdk.js";
import { equipmentOf, IN_USE } from "../../basics/equipment/index.js";
import { type Dice, hasLuck, renderTemplate, rollDice } from "../../basics/ruleset/index.js";
import { leaderOf, ledFrom, setLeader } from "../../social/following/index.js";
import { effectsOn, effectTable, endEffects, endTrait } from "../effects/index.js";
import {
  changeVital,
  hasVitals,
  healthText,
  isHelpless,
  leastHitPoints,
  levelOf,
  maximumOf,
  numberOf,
  positionOf,
  setPosition,
  statsKey,
  vitalOf,
} from "../vitals/index.js";
import { fightSettings, messageFor, weaponKey } from "./components.js";
import { killerOf, noteWound } from "./credit.js";
import { die } from "./death.js";
import { fightRulesOf } from "./fight-rules.js";
import { says } from "./messages.js";
import { foeOf, hasJustDied, hasTemper, playerBehind, setFoe, setRival, wakeRoom } from "./state.js";
import { weaponDice } from "./weapon-dice.js";

/** A blow is one strike by the actor at `target`, for `amount` hit points. */
export interface Blow extends ActorEvent {
  readonly target: Entity;
  /** 0 for a miss. */
  readonly amount: number;
  readonly template: string;
  /** Templates for the two themselves, who are then told no number. An empty one tells them nothing. */
  readonly own?: { readonly toActor: string; readonly toTarget: string };
  readonly thing?: Entity;
}

/** Someone has started a fight, or turned on another in one. */
export const attacked = narrated<ActorEvent & { target: Entity; thing: Entity }>("attack", says.attacked);

/** `victim` has lost `amount` hit points to a blow, a spell or a rule. Only listeners hear of it. */
export const wounded = unseen<{ victim: Entity; by?: Entity; amount: number }>("wound");

const MAX_OTHERS_BLOWS = 6;

function lineFor(blow: Blow, viewer: Viewer): Markup {
  const { own, actor, target } = blow;
  if (own) {
    const template =
      viewer.who === target ? own.toTarget : viewer.who === actor ? own.toActor : blow.template;
    return renderTemplate(template, blow, viewer) ?? "";
  }
  const isOwn = viewer.who === blow.actor || viewer.who === blow.target;
  return `${renderTemplate(blow.template, blow, viewer)}${isOwn && blow.amount ? ` (${blow.amount})` : ""}`;
}

/** One short sentence, however many blows there were. */
function summary(blows: readonly Blow[], who: Entity): Markup | undefined {
  const total = (side: "actor" | "target"): number =>
    blows.reduce((sum, blow) => sum + (blow[side] === who ? blow.amount : 0), 0);
  const own =
    blows.find(({ actor }) => actor === who)?.target ?? blows.find(({ target }) => target === who)?.actor;
  if (!own) return undefined;
  const state = isObscured(who, own) || isSlain(own) ? "" : ` ${healthText(own)}`;
  return says.summary({ dealt: total("actor"), taken: total("target") }) + state;
}

/**
 * A round of a fight has been fought in `room`, or a single blow struck outside one. Those in the fight feel it even
 * if they cannot see.
 */
export const fought = defineEvent<{ room: Entity; blows: readonly Blow[] }>({
  type: "round",
  sense: "heard",
  audience: ({ room }) => room.occupants,
  render({ blows }, viewer) {
    const { who } = viewer;
    if (viewer.screenReader) return summary(blows, who);
    let others = isBlind(who) ? 0 : MAX_OTHERS_BLOWS;
    return (
      blows
        .filter(({ actor, target }) => actor === who || target === who || others-- > 0)
        .map((blow) => lineFor(blow, viewer))
        .filter(Boolean)
        .join("\n") || undefined
    );
  },
});

/** Who dealt the last wound to one who has no hit points left, until `buryDead` has seen to them. */
const SLAIN = transientField<{ by?: Entity }>("slain", { safe: "visitors" });

export const isSlain = (who: Entity): boolean => who.get(SLAIN) !== undefined;

/** Has a say in each wound that someone deals. It may change the world, and returns the damage to do. */
export interface WoundAdjuster {
  readonly name: string;
  adjust(ctx: TurnContext, victim: Entity, damage: number, by: Entity): number;
}

export const WOUND_ADJUSTERS = extensionPoint<WoundAdjuster>("wound-adjusters", ({ name }) => name);

const isFatal = (victim: Entity, amount: number): boolean =>
  vitalOf(victim, "hp") - amount < leastHitPoints(victim.world);

/** Call `buryDead` once the wounds have been told of. Returns the hit points lost, after any protection. */
export function wound(ctx: TurnContext, victim: Entity, dealt: number, by?: Entity): number {
  if (!hasVitals(victim) || victim.isBuilder || isSlain(victim) || victim.destroyed || hasJustDied(victim))
    return 0;
  let damage = dealt;
  if (by)
    for (const each of ctx.world.registry(WOUND_ADJUSTERS).all())
      damage = each.adjust(ctx, victim, damage, by);
  if ((damage <= 0 && damage !== dealt) || victim.destroyed) return 0;
  const table = effectTable.of(ctx.world);
  const rules = fightRulesOf(ctx.world);
  const left = effectsOn(victim).reduce((left, name) => left * (table.get(name)?.wounds ?? 1), damage);
  const amount = Math.max(1, rules?.woundOf(left, victim) ?? Math.round(left));
  if (isFatal(victim, amount)) ctx.world.set(victim, SLAIN, { by });
  if (isSlain(victim) && ledFrom(victim)) return 0;
  if (by) noteWound(victim, by, amount);
  changeVital(ctx, victim, "hp", -amount);
  if (by) rules?.wounded(ctx, victim, amount, by);
  ctx.emit(wounded, { victim, by, amount });
  return amount;
}

/** Takes hit points from someone, whatever protects them, and kills them if that is too many. A negative amount heals. */
export function injure(ctx: TurnContext, victim: Entity, amount: number): void {
  if (isFatal(victim, amount)) die(ctx, victim);
  else changeVital(ctx, victim, "hp", -amount);
}

export function buryDead(ctx: TurnContext, among: Iterable<Entity>): void {
  for (const victim of [...among]) {
    const slain = victim.get(SLAIN);
    if (!slain) continue;
    ctx.world.set(victim, SLAIN, undefined);
    die(ctx, victim, slain.by && killerOf(victim, slain.by));
  }
}

function takeUpArms(ctx: TurnContext, who: Entity, foe: Entity): void {
  if (isHelpless(who)) return;
  endEffects(ctx, who, (name) => effectTable.of(ctx.world).get(name)?.["ends-in-fight"] === true);
  if (positionOf(who) !== "standing") setPosition(who, "standing");
  if (!foeOf(who)) setFoe(who, foe);
}

/** The checks must have been passed. One who is fighting already keeps their foe, unless `switchesFoe`. */
export function startFight(ctx: TurnContext, actor: Entity, target: Entity, switchesFoe = false): void {
  const isNews = foeOf(actor) !== target && (switchesFoe || !foeOf(actor));
  for (const who of [actor, target])
    if (!foeOf(who)) fightRulesOf(ctx.world)?.engage(ctx, who, who === target);
  if (switchesFoe) setFoe(actor, target);
  takeUpArms(ctx, actor, target);
  if (leaderOf(target) === actor && endTrait(ctx, target, "charmed")) setLeader(target, undefined);
  takeUpArms(ctx, target, actor);
  if (actor.isPlayer && hasTemper(target, "vengeful")) setRival(target, actor, true);
  const [player, other] = [playerBehind(actor), playerBehind(target)];
  if (player && other && player !== other) setRival(player, other, true);
  if (isNews) ctx.emit(attacked, { actor, target, thing: target });
  wakeRoom(ctx, actor.outermost);
}

export const weaponOf = (who: Entity): Entity | undefined =>
  equipmentOf(who).find((thing) => thing.get(IN_USE) === "wielded" && weaponKey.of(thing));

/** A character's weapon adds to its own damage, and a player's takes the place of their fists. */
export function damageDice(who: Entity): Dice[] {
  const weapon = weaponOf(who);
  const wielded = weapon && weaponDice(weapon);
  if (who.isPlayer) return [wielded ?? fightSettings.of(who.world)?.unarmed ?? "1d3"];
  const armed = wielded === undefined ? undefined : statsKey.of(who)?.armed;
  if (armed !== undefined) return [armed === "weapon" ? (wielded ?? 0) : armed];
  const own = statsKey.of(who)?.damage ?? `1d${3 + levelOf(who)}`;
  return fightRulesOf(who.world)?.damageDice(own, wielded) ?? [own, wielded ?? 0];
}

export function rollDamage(ctx: TurnContext, who: Entity, target = foeOf(who)): number {
  const rolled = damageDice(who).reduce(
    (sum: number, dice) => sum + rollDice(ctx, dice),
    numberOf(who, "damage"),
  );
  return fightRulesOf(ctx.world)?.damageOf(rolled, who, target) ?? rolled;
}

export function chanceToHit(who: Entity, target: Entity): number {
  const rules = fightRulesOf(who.world);
  if (rules) return rules.chanceToHit(who, target);
  const { chance = 60, edge = 4 } = fightSettings.of(who.world) ?? {};
  return Math.max(10, Math.min(95, chance + edge * (numberOf(who, "hit") - numberOf(target, "armour"))));
}

export function verbOf(who: Entity): string | undefined {
  const weapon = weaponOf(who);
  return (weapon && weaponKey.of(weapon)?.verb) ?? statsKey.of(who)?.verb;
}

export function withVerb(template: string, who: Entity): string {
  const verb = verbOf(who);
  const forms =
    verb === undefined ? says.blowVerb() : `${verb}|${verb}${/(?:s|sh|ch|x|z)$/.test(verb) ? "es" : "s"}`;
  return template.replaceAll("{verb}", `{${verb?.includes("|") ? verb : forms}}`);
}

export function strike(ctx: TurnContext, actor: Entity, target: Entity): Blow {
  const amount = hasLuck(ctx, chanceToHit(actor, target))
    ? wound(ctx, target, rollDamage(ctx, actor, target), actor)
    : 0;
  const rules = fightRulesOf(ctx.world);
  if (rules) return rules.blow(ctx, actor, target, amount);
  const share = amount / maximumOf(target, "hp");
  const message = !amount ? "miss" : share < 0.08 ? "graze" : share < 0.3 ? "hit" : "hard";
  return { actor, target, amount, template: withVerb(messageFor(ctx.world, message), actor) };
}

/** Tells the room of some blows, and sees to any who died of them. */
export function landBlows(ctx: TurnContext, room: Entity, blows: readonly Blow[]): void {
  if (blows.length) ctx.emit(fought, { room, blows });
  buryDead(
    ctx,
    blows.map(({ target }) => target),
  );
}

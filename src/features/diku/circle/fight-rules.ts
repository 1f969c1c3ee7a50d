// Hits, damage and the order of a round.

import { type Entity, transientField } from "../../../sdk.js";
import type { FightRules } from "../../adventure/combat/index.js";
import { positionOf } from "../../adventure/vitals/index.js";
import { armourClassOf, attributeOf, isAwake, stateOf, strengthOf, thac0Of } from "./attributes.js";
import { ordinaryBlow } from "./fight-messages.js";
import { revive, rewardDamage, rewardKill } from "./rewards.js";
import { circleOf, isCircle, within } from "./tables.js";

/** The turn in which someone joined their fight, and how it found them. `isLast` of the two that a blow draws in. */
const ENGAGED = transientField<{ turn: number; position: string; isLast: boolean }>("circle.engaged", {
  safe: "visitors",
});

const turnOf = (who: Entity): number => who.world.journal.current.serial;

/** The blow that starts a fight finds its victim as they were. */
function bearingOf(who: Entity): string {
  const engaged = who.get(ENGAGED);
  return stateOf(who) ?? (engaged?.turn === turnOf(who) ? engaged.position : positionOf(who));
}

function setLast(who: Entity, isLast: boolean): void {
  const engaged = who.get(ENGAGED);
  if (engaged?.turn === turnOf(who)) who.world.set(who, ENGAGED, { ...engaged, isLast });
}

function rankOf(who: Entity): number {
  const { turn = 0, isLast = false } = who.get(ENGAGED) ?? {};
  return 2 * turn + Number(isLast);
}

function chanceToHit(who: Entity, target: Entity): number {
  if (!isAwake(target) || bearingOf(target) === "sleeping") return 100;
  const { die } = circleOf(who.world).hits;
  const needed = thac0Of(who) - Math.trunc(armourClassOf(target) / 10);
  // The die's lowest face always misses, and its highest always hits.
  return (100 * (die + 1 - within(2, needed, die))) / die;
}

export const fightRules: FightRules = {
  name: "circle",
  appliesTo: isCircle,
  engage: ({ world }, who, isTarget) =>
    world.set(who, ENGAGED, { turn: turnOf(who), position: bearingOf(who), isLast: isTarget }),
  losesOpening(ctx, attacker, target) {
    const lead = attributeOf(target, "dex") - attributeOf(attacker, "dex");
    const isQuicker = lead > 0 || (lead === 0 && ctx.random() < 0.5);
    if (!isQuicker || !isAwake(target) || bearingOf(target) === "sleeping") return false;
    setLast(attacker, true);
    setLast(target, false);
    return true;
  },
  // Whoever joined the fight last strikes first.
  inOrder: (present) => present.toSorted((a, b) => rankOf(b) - rankOf(a)),
  chanceToHit,
  // A weapon takes the place of a mobile's own dice, but not of what is added to them.
  damageDice: (own, wielded) =>
    wielded === undefined ? [own] : [wielded, Number(/(?:^|\+) ?(\d+)$/.exec(String(own))?.[1] ?? 0)],
  damageOf(rolled, who, target) {
    const times = target && circleOf(who.world).hits.multipliers[bearingOf(target)];
    return Math.max(1, (rolled + strengthOf(who).damage) * (times ?? 1));
  },
  woundOf: (damage, { world }) => Math.min(Math.floor(damage), circleOf(world).hits["most-damage"]),
  wounded: rewardDamage,
  blow: ordinaryBlow,
  chanceToFlee(who, ways) {
    const { tries, directions } = circleOf(who.world).hits.flee;
    return 100 * (1 - Math.max(0, 1 - ways / directions) ** tries);
  },
  reward: rewardKill,
  revive,
};

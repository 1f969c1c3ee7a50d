// How a fight would go, found by playing it out many times with numbers alone.

import { type Entity, seededRandom, type TurnContext } from "../../../sdk.js";
import { hasLuck, millisecondsIn } from "../../basics/ruleset/index.js";
import { effectsOn, effectTable } from "../effects/index.js";
import { hasVitals, isAsleep, leastHitPoints, maximumOf, vitalOf, vitalsSettings } from "../vitals/index.js";
import { chanceToHit, rollDamage } from "./blows.js";
import { fightSettings, roundLength } from "./components.js";
import { TACTICS, type Threat } from "./rounds.js";
import { hasTemper, masterOf } from "./state.js";

const FIGHTS = 300;
const LONGEST_FIGHT = 300;
/** Long fights vary little, so fewer of them are played. */
const ROUNDS_IN_ALL = 8000;
const MAX_ON_A_SIDE = 6;
/** Each fighter's damage is rolled this often beforehand, since one roll may be of a thousand dice. */
const ROLLS = 400;

export interface Forecast {
  /** The share of fights that end with the foe dead, from 0 to 1. */
  readonly wins: number;
  /** The share of their present hit points that they lose in a bad fight, which is the worst but for one in ten. */
  readonly cost: number;
}

interface Fighter {
  readonly chance: number;
  readonly rolls: readonly number[];
  readonly threats: readonly Threat[];
}

const shareOfWounds = (who: Entity): number =>
  effectsOn(who).reduce((share, name) => share * (effectTable.of(who.world).get(name)?.wounds ?? 1), 1);

function fighterOf(dice: TurnContext, who: Entity, target: Entity): Fighter {
  const share = shareOfWounds(target);
  const tactics = who.isPlayer ? [] : who.world.registry(TACTICS).all();
  return {
    chance: chanceToHit(who, target),
    rolls: Array.from({ length: ROLLS }, () => Math.max(1, Math.round(rollDamage(dice, who) * share))),
    threats: tactics.flatMap((tactic) => tactic.threats?.(who, target) ?? []),
  };
}

/** The hit points that come back in one round. */
const recoveryOf = (who: Entity): number =>
  (maximumOf(who, "hp") * roundLength(who.world)) /
  millisecondsIn(vitalsSettings.of(who.world)?.recovery ?? "10m");

/** Whether a bystander would join in against `who`. */
const isAgainst = (other: Entity, who: Entity, foe: Entity): boolean =>
  masterOf(other)
    ? masterOf(other) === foe
    : who.isPlayer && (hasTemper(other, "aggressive") || (hasTemper(other, "helpful") && !foe.isPlayer));

/**
 * Supposes that `who` strikes first and uses no skill or spell, that bystanders take the sides that they would, and
 * that no one flees. It has dice of its own, so asking twice gives the same answer and changes no later roll.
 */
export function forecast(ctx: TurnContext, who: Entity, foe: Entity): Forecast {
  const dice: TurnContext = Object.assign(Object.create(ctx), { random: seededRandom(1) });
  const bystanders = [...who.outermost.occupants].filter(
    (other) => other !== foe && other !== who && !other.isPlayer && hasVitals(other) && !isAsleep(other),
  );
  const side = (leader: Entity, others: Entity[], target: Entity): Fighter[] =>
    [leader, ...others].slice(0, MAX_ON_A_SIDE).map((each) => fighterOf(dice, each, target));
  const friends = side(
    who,
    bystanders.filter((other) => masterOf(other) === who),
    foe,
  );
  const foes = side(
    foe,
    bystanders.filter((other) => isAgainst(other, who, foe)),
    who,
  );
  // Under some rules a fighter outlives their last hit point.
  const spare = 1 - leastHitPoints(ctx.world);
  const [health, foeHealth] = [vitalOf(who, "hp") + spare, vitalOf(foe, "hp") + spare];
  const [recovery, foeRecovery, share] = [recoveryOf(who), recoveryOf(foe), shareOfWounds(who)];
  // In each round, blows are struck in the order in which the fighters came into the room.
  const isFirst = [...who.outermost.occupants].find((each) => each === who || each === foe) === who;
  const edge = fightSettings.of(ctx.world)?.edge ?? 4;
  const blowsOf = (fighters: readonly Fighter[], penalty = 0): number =>
    fighters.reduce(
      (sum, { chance, rolls }) =>
        sum +
        (hasLuck(dice, Math.max(10, chance - penalty)) ? (rolls[Math.floor(dice.random() * ROLLS)] ?? 0) : 0),
      0,
    );

  const losses: number[] = [];
  let [rounds, wins] = [0, 0];
  while (losses.length < FIGHTS && rounds < ROUNDS_IN_ALL) {
    let [own, theirs, penalty] = [health, foeHealth - blowsOf(friends.slice(0, 1)), 0];
    for (let round = 0; theirs > 0 && own > 0 && round < LONGEST_FIGHT; round++, rounds++) {
      const ownAfter = Math.min(health, own + recovery) - blowsOf(foes);
      const theirsAfter = Math.min(foeHealth, theirs + foeRecovery) - blowsOf(friends, penalty);
      if (!isFirst || theirsAfter > 0) own = ownAfter;
      if (isFirst || ownAfter > 0) theirs = theirsAfter;
      for (const threat of theirs > 0 ? foes.flatMap(({ threats }) => threats) : []) {
        if (!hasLuck(dice, threat.chance)) continue;
        own -= (threat.damage ?? 0) * share;
        theirs += threat.heals ?? 0;
        penalty = Math.max(penalty, edge * (threat.hinders ?? 0));
      }
    }
    // A fight that outlasts the count goes to whoever has more of their health left.
    if (own > 0 && own / health > theirs / foeHealth) wins++;
    losses.push(1 - Math.max(0, own) / health);
  }
  ctx.world.work.spend((rounds + ROLLS) * (friends.length + foes.length));
  return {
    wins: wins / losses.length,
    cost: losses.sort((a, b) => a - b)[Math.floor(0.9 * losses.length)] ?? 0,
  };
}

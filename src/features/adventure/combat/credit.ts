// Whose a kill is. If it went to the last blow, a passer-by could take it from one who had done nearly all the work.

import { type Entity, transientField } from "../../../sdk.js";
import { groupLeaderOf } from "../../social/groups/index.js";
import { maximumOf, vitalOf } from "../vitals/index.js";
import { fightRulesOf } from "./fight-rules.js";
import { playerBehind } from "./state.js";

/** On a character: the hit points that each player, with their pets, has taken from it. */
const DEALT = transientField<ReadonlyMap<Entity, number>>("dealt", { safe: true });

/** Call it before the hit points are taken. Wounds that have healed no longer count, and nor does overkill. */
export function noteWound(victim: Entity, by: Entity, amount: number): void {
  const player = playerBehind(by);
  // Another game's fight rules have their own way of rewarding wounds.
  if (!player || victim.isPlayer || fightRulesOf(victim.world)) return;
  const left = vitalOf(victim, "hp");
  const before = [...(victim.get(DEALT) ?? [])].filter(([who]) => !who.destroyed);
  const total = before.reduce((sum, [, dealt]) => sum + dealt, 0);
  const unhealed = total && Math.min(1, Math.max(0, maximumOf(victim, "hp") - left) / total);
  const dealt = new Map(before.map(([who, each]) => [who, each * unhealed]));
  dealt.set(player, (dealt.get(player) ?? 0) + Math.min(amount, Math.max(0, left)));
  victim.world.set(victim, DEALT, dealt);
}

/** The one who struck last, unless another player or group in the room did more than theirs. */
export function killerOf(victim: Entity, striker: Entity): Entity {
  const player = playerBehind(striker);
  if (!player) return striker;
  const present = [...(victim.get(DEALT) ?? [])]
    .filter(([who]) => who.outermost === victim.outermost)
    .sort(([, a], [, b]) => b - a);
  const dealtWith = (member: Entity): number =>
    present.reduce(
      (sum, [who, dealt]) => sum + (groupLeaderOf(who) === groupLeaderOf(member) ? dealt : 0),
      0,
    );
  const best = present.reduce((best, [who]) => (dealtWith(who) > dealtWith(best) ? who : best), player);
  return best === player ? striker : best;
}

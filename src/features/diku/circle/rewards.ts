// What a fight gives and takes of experience and alignment.

import { type Entity, type TurnContext, transientField } from "../../../sdk.js";
import { isPlentiful } from "../../adventure/money/index.js";
import {
  alignmentOf,
  changeVital,
  experienceOf,
  gainExperience,
  levelOf,
  maximumOf,
  setAlignment,
  statsKey,
  vitalOf,
} from "../../adventure/vitals/index.js";
import { says } from "./messages.js";
import { circleOf, isCircle, within } from "./tables.js";

/** What a mobile has gained by the wounds that it dealt, which adds to what killing it is worth. */
const EARNED = transientField<number>("circle.earned", { safe: true });

/** Each hit point that someone takes from a foe is worth the foe's level. */
export function rewardDamage(ctx: TurnContext, victim: Entity, amount: number, by: Entity): void {
  const gain = levelOf(victim) * amount;
  if (by === victim) return;
  if (!by.isPlayer) ctx.world.set(by, EARNED, (by.get(EARNED) ?? 0) + gain);
  // Friends could otherwise take turns to wound each other.
  else if (!victim.isPlayer && !isPlentiful(victim) && gain)
    ctx.onBehalfOf(victim, () => gainExperience(ctx, by, gain));
}

/** One who wins alone gets more for a mobile above their level. A group shares its worth evenly. */
export function rewardKill(ctx: TurnContext, winners: readonly Entity[], victim: Entity): void {
  const { experience, alignment } = circleOf(ctx.world);
  const { per, most } = experience["level-bonus"];
  const worth = Math.floor(
    ((statsKey.of(victim)?.experience ?? 0) + (victim.get(EARNED) ?? 0)) / experience.kill,
  );
  const isShared = winners.length > 1;
  for (const who of winners) {
    const lead = isShared ? 0 : within(0, levelOf(victim) - levelOf(who), most);
    const share = Math.ceil(worth / winners.length);
    const amount = within(1, share + Math.floor((share * lead) / per), experience["most-gained"]);
    ctx.as(who).tell(says.gained({ amount, isShared }));
    gainExperience(ctx, who, amount);
    setAlignment(
      who,
      alignmentOf(who) - Math.trunc((alignmentOf(victim) + alignmentOf(who)) / alignment.drift),
    );
  }
}

function forfeit(ctx: TurnContext, player: Entity, amount: number): void {
  const before = experienceOf(player);
  gainExperience(ctx, player, -Math.floor(amount));
  if (experienceOf(player) < before)
    ctx.as(player).tell(says.lost({ amount: before - experienceOf(player) }));
}

export function revive(ctx: TurnContext, player: Entity, isFree: boolean): void {
  changeVital(ctx, player, "hp", 1 - vitalOf(player, "hp"));
  if (!isFree) forfeit(ctx, player, experienceOf(player) * circleOf(ctx.world).experience.death);
}

/** Running away gives back what the foe's wounds were worth. */
export function chargeForFleeing(ctx: TurnContext, { actor, foe }: { actor: Entity; foe?: Entity }): void {
  if (!isCircle(ctx.world) || !actor.isPlayer || !foe || foe.destroyed) return;
  ctx.onBehalfOf(foe, () => forfeit(ctx, actor, (maximumOf(foe, "hp") - vitalOf(foe, "hp")) * levelOf(foe)));
}

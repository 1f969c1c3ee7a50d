import type { Entity, TurnContext } from "../../../../sdk.js";
import {
  attack as attackAction,
  foeOf,
  hasDiedAwayFrom,
  hasFights,
  injure,
  recallLeading,
} from "../../../adventure/combat/index.js";
import { hasVitals } from "../../../adventure/vitals/index.js";
import { characterHere, characterOrWarn, notFound } from "../finding.js";
import { argumentsIn, firstArgument, toNumber } from "../language/words.js";
import type { Run } from "../run.js";

export function attack(ctx: TurnContext, actor: Entity, thing: Entity): void {
  if (hasFights(ctx.world) && !foeOf(actor)) ctx.as(actor).perform(attackAction, { thing, holdsBlow: true });
}

export function kill(run: Run, text: string): void {
  const [name] = firstArgument(text);
  const victim = characterHere(run, name) ?? notFound(run, "character", name);
  if (victim) attack(run.ctx, run.self, victim);
}

/** No protection lessens it, and a negative amount heals. */
export function damage(run: Run, text: string): void {
  const [name = "", written = ""] = argumentsIn(text);
  const victim = characterOrWarn(run, name);
  const amount = toNumber(written);
  if (!victim || !hasVitals(victim) || (victim.isBuilder && amount > 0)) return;
  if (amount > 0 && hasDiedAwayFrom(run.ctx, victim, run.owner)) return;
  if (run.hasWaited) recallLeading(run.ctx, victim, run.owner);
  injure(run.ctx, victim, amount);
}

// The words of a blow: the owner's own, which an import takes from lib/misc/messages, or else the ruleset's.

import type { Entity, TurnContext } from "../../../sdk.js";
import { type Blow, isSlain, verbOf, weaponOf, withVerb } from "../../adventure/combat/index.js";
import { checkTemplates, defineTable, locationOfEntry, type WorldData } from "../../basics/ruleset/index.js";
import { circleOf } from "./tables.js";

type Wordings = Partial<Record<"die" | "miss" | "hit", string[]>>[];

export const fightMessages: WorldData<ReadonlyMap<string, Wordings>> = defineTable(
  "fight-messages",
  "Ways to tell of a blow, by its verb or by the number of its spell or skill. One is picked at random.",
  ({ z, keys }) => {
    const texts = z.array(z.string()).length(3).describe("For the attacker, the victim and the room.");
    return z.array(keys({ die: texts, miss: texts, hit: texts }));
  },
  (context) => {
    for (const wordings of fightMessages.in(context.world).values())
      checkTemplates(context, wordings.flatMap(Object.values).flat(), locationOfEntry(wordings));
  },
);

type Stroke = Pick<Blow, "actor" | "target" | "amount">;

/** A blow in the owner's words for a verb, or for the number of a spell or skill, if they have any. Wound its target first. */
export function fightBlow(ctx: TurnContext, stroke: Stroke, kind: string | number): Blow | undefined {
  const wordings = fightMessages.of(ctx.world).get(String(kind));
  const outcome = isSlain(stroke.target) ? "die" : stroke.amount ? "hit" : "miss";
  const texts = wordings?.[Math.floor(ctx.random() * wordings.length)]?.[outcome];
  if (!texts) return undefined;
  const [toActor = "", toTarget = "", template = ""] = texts;
  return { ...stroke, thing: weaponOf(stroke.actor), template, own: { toActor, toTarget } };
}

/** A miss and a death have the owner's words. Any other blow is told by how hard it was. */
export function ordinaryBlow(ctx: TurnContext, actor: Entity, target: Entity, amount: number): Blow {
  const stroke = { actor, target, amount };
  const owners = !amount || isSlain(target) ? fightBlow(ctx, stroke, verbOf(actor) ?? "hit") : undefined;
  if (owners) return owners;
  const scale = Object.entries(circleOf(ctx.world).blows);
  const template = withVerb(scale.findLast(([least]) => Number(least) <= amount)?.[1] ?? "", actor);
  return { ...stroke, template, own: { toActor: template, toTarget: template } };
}

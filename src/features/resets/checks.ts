import { type Entity, type Guard, isAtHome, type Refusal, refusal, the } from "../../sdk.js";
import { carriedLike, isOnOffer, RATIONED, wasTakenBy } from "./personal.js";

/** What waits for the next player must stay as it was placed. */
function takenWhole(holder: Entity | undefined): Refusal | undefined {
  for (let outer = holder; outer; outer = outer.env)
    if (isOnOffer(outer)) return refusal("take-whole", `Pick up ${the(outer)} first.`, outer);
  return undefined;
}

function second(holder: Entity | undefined, thing: Entity, actor: Entity): Refusal | undefined {
  const isRationed = thing.get(RATIONED) && isAtHome(thing);
  const isOneEach = thing.blueprint.personal || isRationed;
  const copies = isRationed && holder === actor ? [...thing.world.instances(thing.blueprint.path)] : [];
  if (copies.some((copy) => wasTakenBy(actor, copy)) && !carriedLike(actor, thing))
    return refusal("had-one", `You have had ${thing.name} already, and this one is for someone else.`, thing);
  if (!isOneEach || !holder?.isPlayer || !carriedLike(holder, thing)) return undefined;
  const has = holder === actor ? "You already have" : `${holder.name} already has`;
  return refusal("one-each", `${has} ${thing.name}, and one is enough.`, thing);
}

export const oneEach: Guard = {
  name: "one-each",
  acts: ["take", "put", "give"],
  test({ actor, thing, other }, act) {
    if (act === "give") return second(other, thing, actor);
    return act === "put" ? takenWhole(other) : (takenWhole(thing.env) ?? second(actor, thing, actor));
  },
};

import { type Entity, type Guard, isAtHome, type Refusal } from "../../../sdk.js";
import { refuse } from "./messages.js";
import { carriedLike, isOnOffer, RATIONED, wasTakenBy } from "./personal.js";
import { isHoarded } from "./supply.js";

/** What waits for the next player must stay as it was placed. */
function takenWhole(holder: Entity | undefined): Refusal | undefined {
  for (let outer = holder; outer; outer = outer.env)
    if (isOnOffer(outer)) return refuse.takeWhole({ outer }, outer);
  return undefined;
}

function second(holder: Entity | undefined, thing: Entity, actor: Entity): Refusal | undefined {
  const isRationed = thing.get(RATIONED) && isAtHome(thing);
  const isOneEach = thing.blueprint.personal || isRationed;
  const copies = isRationed && holder === actor ? [...thing.world.instances(thing.blueprint.path)] : [];
  const hasHad =
    copies.some((copy) => wasTakenBy(actor, copy)) || (isOnOffer(thing) && isHoarded(actor, thing));
  if (hasHad && !carriedLike(actor, thing)) return refuse.hadOne({ thing: thing.name }, thing);
  if (!isOneEach || !holder?.isPlayer || !carriedLike(holder, thing)) return undefined;
  return refuse.oneEach({ thing, holder, isYou: holder === actor });
}

export const oneEach: Guard = {
  name: "one-each",
  acts: ["take", "put", "give", "eat", "drink"],
  test({ actor, thing, other }, act) {
    if (act === "give") return second(other, thing, actor);
    if (act === "put") return takenWhole(other);
    // What was in it would be left behind, and another would appear.
    if (act !== "take") return thing.contents.size ? takenWhole(thing) : undefined;
    if (!actor.isPlayer && isOnOffer(thing)) return refuse.forPlayers({ thing });
    return takenWhole(thing.env) ?? second(actor, thing, actor);
  },
};

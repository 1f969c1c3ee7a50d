import { type Entity, HOME } from "../../../sdk.js";
import { coinsOf, limitWorth, pileValue } from "../money/index.js";
import { costKey } from "./components.js";

/** What has no cost counts for one, or a box could be sold back at its full price without what came in it. */
const faceValue = (thing: Entity): number =>
  Math.max(1, costKey.of(thing) ?? 0, pileValue(thing) ?? coinsOf(thing));

/** Shares the price of a new ware among it and all that it holds, so that together they never fetch more. */
export function sharePrice(ware: Entity, price: number): void {
  const parts = [ware, ...ware.descendants()];
  const total = parts.reduce((sum, part) => sum + faceValue(part), 0);
  for (const part of parts) limitWorth(part, Math.floor((price * faceValue(part)) / total));
}

/** What a keeper has bought is theirs, and no reset may take it back, unless it is the only one and goes home. */
export function forgetHome(thing: Entity): void {
  if (![thing, ...thing.descendants()].some(({ blueprint }) => "goesHome" in blueprint))
    thing.world.set(thing, HOME, undefined);
}

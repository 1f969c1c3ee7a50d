// What a player can have more of at will must not pay more than it took to get, or there would be no end to it.

import { defineComponent, type Entity, savedField } from "../../../sdk.js";

const MOST_WORTH = savedField<number>("mostWorth", { safe: true });

export const worthlessKey = defineComponent({
  key: "worthless",
  on: ["placement"],
  schema: ({ flag }) =>
    flag.describe("Nothing is paid for the clone that is placed here, whatever its cost."),
});

const WORTHLESS = savedField<boolean>("worthless", { placed: worthlessKey.of, safe: true });

/** Holds what is ever paid for this one clone, and the coins that it holds, to a sum. `undefined` lifts that. */
export const limitWorth = (thing: Entity, most: number | undefined): void =>
  thing.world.set(thing, MOST_WORTH, most);

/** Nothing is paid for it, or for anything that it now holds. */
export function makeWorthless(thing: Entity): void {
  for (const each of [thing, ...thing.descendants()]) limitWorth(each, 0);
}

/**
 * Returns what should be paid for this one thing, where its price would otherwise be `coins`. That is less for a
 * thing that players can have more of at will, so that selling it makes no endless profit.
 */
export const worthOf = (thing: Entity, coins: number): number =>
  thing.get(WORTHLESS) ? 0 : Math.min(coins, thing.get(MOST_WORTH) ?? coins);

/** Whether it came from a supply that never runs out, as a shop's does. Killing such a character earns nothing. */
export const isPlentiful = (thing: Entity): boolean => thing.get(MOST_WORTH) !== undefined;

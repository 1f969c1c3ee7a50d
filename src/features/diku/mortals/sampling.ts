// Trying a little of something, or learning about it before buying.

import {
  clearAway,
  defineAction,
  defineCommand,
  isRefusal,
  makeDisplay,
  one,
  phrase,
  preferCarried,
  reachable,
  savedField,
} from "../../../sdk.js";
import { describeObject } from "../../adventure/magic/index.js";
import { onOffer, openCounters, readOrders } from "../../adventure/shops/index.js";
import { addLiquid, canDrink, canEat, drink, liquidIn } from "../../basics/food/index.js";
import { isCircle, nourish } from "../circle/index.js";
import { dikuVerb } from "./components.js";
import { says } from "./messages.js";

const THINGS = { ...dikuVerb("Things"), local: true };

const BITES = savedField<number>("bites", { safe: true });

/** Takes one bite of `thing`, which has as many as the hours that it would fill someone for. */
export const taste = defineAction({
  name: "taste",
  safe: true,
  roles: { thing: canEat },
  perform(turn, { actor, thing }) {
    if (isCircle(turn.world)) nourish(turn, actor, thing, 1);
    const [hours] = [thing.blueprint.extra?.values ?? []].flat();
    const bites = (thing.get(BITES) ?? 0) + 1;
    turn.world.set(thing, BITES, bites);
    if (bites >= Number(hours ?? 0) && !thing.blueprint.fixed) clearAway(thing);
  },
  report: says.tasted,
});

/** Drinks one unit from the vessel `thing`, where `drink` may take several. */
export const sip = defineAction({
  name: "sip",
  safe: true,
  roles: { thing: canDrink },
  perform(turn, { actor, thing }) {
    if (isCircle(turn.world)) nourish(turn, actor, thing, 1);
    addLiquid(thing, -1);
  },
  report: says.sipped,
});

const sipVerb = defineCommand({
  verb: "sip",
  summary: "Take a sip of a drink.",
  ...THINGS,
  args: { thing: one(canDrink, { prefer: preferCarried }) },
  natural: ["sip from {thing}"],
  perform: (turn, { thing }) => turn.perform(liquidIn(thing) ? sip : drink, { thing }),
});

const identify = defineCommand({
  verb: "identify",
  summary: "Learn all about one of a shop's wares, by its name or its number in the list.",
  ...dikuVerb("Money"),
  args: { ware: phrase() },
  perform(turn, { ware: words }) {
    const { actor } = turn;
    const counters = openCounters(actor);
    if (isRefusal(counters)) return counters;
    const orders = readOrders(actor, onOffer(counters), words);
    if (isRefusal(orders)) return orders;
    const blueprints = orders.map(({ ware }) => ware.blueprint);
    const { contents } = makeDisplay(actor.outermost, words, "wares", blueprints);
    return turn.tell([...contents].map(describeObject).join("\n"));
  },
});

const tasteVerb = defineCommand({
  verb: "taste",
  summary: "Take a bite of some food, or a sip of a drink.",
  ...THINGS,
  args: { thing: one(reachable, { prefer: preferCarried }) },
  perform: (turn, { thing }) => turn.perform(liquidIn(thing) ? sip : taste, { thing }),
});

export const samplingVerbs = [tasteVerb, sipVerb, identify];

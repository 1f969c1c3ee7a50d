import {
  authored,
  defineAction,
  defineCommand,
  type EventKind,
  type Handling,
  narrated,
  one,
  preferCarried,
  quietly,
  type Turn,
} from "../../../sdk.js";
import { canDrink, canEat } from "./checks.js";
import { addLiquid, liquidKey } from "./liquids.js";
import { says } from "./messages.js";

/** The actor has eaten `thing`. */
export const ate = narrated<Handling>("eat", says.ate);
/** The actor has drunk `thing`, or drunk from it. */
export const drank = narrated<Handling>("drink", says.drank);
const drankFrom = narrated<Handling>("drink", says.drankFrom);

function consume(
  turn: Turn,
  event: EventKind<Handling>,
  data: Handling & { readonly isSip?: boolean },
  taste: boolean | string | undefined,
): void {
  const { world, actor } = turn;
  const { thing } = data;
  turn.emit(event, data);
  if (typeof taste === "string") turn.tell(authored(taste));
  if (data.isSip) addLiquid(thing, -1);
  if (thing.blueprint.fixed || data.isSip) return;
  // Whatever was baked into it is not lost with it.
  for (const inner of [...thing.contents]) world.move(inner, thing.env ?? actor);
  world.destroy(thing);
}

/** Eats `thing`. */
export const eat = defineAction({
  name: "eat",
  safe: true,
  roles: { thing: canEat },
  perform: (turn, meal) => consume(turn, ate, meal, meal.thing.blueprint.edible),
  report: null,
  onDetails: true,
});

/** Drinks `thing`, or drinks from it if it is fixed or holds a liquid. */
export const drink = defineAction({
  name: "drink",
  safe: true,
  roles: { thing: canDrink },
  perform(turn, draught) {
    const { thing } = draught;
    const isSip = liquidKey.of(thing) !== undefined;
    const event = thing.blueprint.fixed || isSip ? drankFrom : drank;
    consume(turn, event, { ...draught, ...(isSip && { isSip }) }, thing.blueprint.drinkable);
  },
  report: null,
  onDetails: true,
});

export const eatVerb = defineCommand({
  verb: "eat",
  summary: "Eat something.",
  group: "Things",
  local: true,
  options: [quietly],
  args: { thing: one(canEat, { action: eat, prefer: preferCarried }) },
  action: eat,
});

export const drinkVerb = defineCommand({
  verb: "drink",
  aliases: ["sip"],
  summary: "Drink something, or from something.",
  group: "Things",
  local: true,
  options: [quietly],
  args: { thing: one(canDrink, { action: drink, prefer: preferCarried }) },
  natural: ["drink from {thing}"],
  action: drink,
});

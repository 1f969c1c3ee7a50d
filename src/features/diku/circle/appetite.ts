// Hunger, thirst and drunkenness.

import type { Entity, ModuleApi, Refusal, TurnContext } from "../../../sdk.js";
import { addLiquid, ate, drank, liquidIn } from "../../basics/food/index.js";
import { rollDice } from "../../basics/ruleset/index.js";
import { nourishesKey } from "./components.js";
import { refuse, says } from "./messages.js";
import { CONDITIONS, type Condition, characterOf, setCharacter } from "./state.js";
import { circleOf, isCircle, within } from "./tables.js";

const NEVER = -1;

/** The hours until someone is hungry, thirsty or sober. It is -1 for one to whom that never happens. */
export const conditionLevel = (who: Entity, condition: Condition): number =>
  characterOf(who).conditions?.[condition] ??
  (!who.isPlayer || who.isBuilder ? NEVER : condition === "drunk" ? 0 : circleOf(who.world).appetite.most);

export function changeCondition(ctx: TurnContext, who: Entity, condition: Condition, hours: number): void {
  const before = conditionLevel(who, condition);
  if (before === NEVER || !hours) return;
  const after = within(0, before + hours, circleOf(ctx.world).appetite.most);
  if (after !== before) setCharacter(who, { conditions: { [condition]: after } });
  if (!after && (before || condition !== "drunk")) ctx.as(who).tell(says.ranOut({ condition }));
}

/** Feeds someone who has eaten or drunk `amount` of a food or a liquid: hours of the one, or units of the other. */
export function nourish(ctx: TurnContext, who: Entity, thing: Entity, amount: number): void {
  const liquid = liquidIn(thing);
  const hours = liquid
    ? worthOf(who, liquid.of).map((each) => Math.trunc((each * amount) / UNITS))
    : [0, amount];
  for (const [index, condition] of CONDITIONS.entries())
    changeCondition(ctx, who, condition, hours[index] ?? 0);
  const { full, drunk } = circleOf(ctx.world).appetite;
  for (const condition of liquid ? CONDITIONS : ["hunger" as const])
    if (conditionLevel(who, condition) > (condition === "drunk" ? drunk : full))
      ctx.as(who).tell(says.sated({ condition }));
}

/** The table of drinks says what this many units do. */
const UNITS = 4;

function worthOf(who: Entity, liquid: string): readonly number[] {
  const drinks = new Map(Object.entries(circleOf(who.world).appetite.drinks));
  return drinks.get(liquid) ?? drinks.get("water") ?? [];
}

/** The action has taken one unit. Someone goes on drinking for a while, and the less the stronger the drink. */
function gulp(ctx: TurnContext, who: Entity, thing: Entity): void {
  const liquid = liquidIn(thing);
  if (!liquid) return;
  const { most, gulp } = circleOf(ctx.world).appetite;
  const [strength = 0] = worthOf(who, liquid.of);
  const wanted =
    strength > 0 ? Math.floor((most + 1 - conditionLevel(who, "thirst")) / strength) : rollDice(ctx, gulp);
  const amount = within(1, wanted, liquid.drinks + 1);
  addLiquid(thing, 1 - amount);
  nourish(ctx, who, thing, amount);
}

/** Why someone has no stomach for a food or a liquid. A potion or a pill always goes down. */
export function appetiteRefusal(who: Entity, thing: Entity): Refusal | undefined {
  const { full, drunk } = circleOf(who.world).appetite;
  const mayDrink = !liquidIn(thing) || conditionLevel(who, "thirst") <= 0;
  if (!mayDrink && conditionLevel(who, "drunk") > drunk) return refuse.tooDrunk();
  return (!mayDrink || nourishesKey.of(thing)) && conditionLevel(who, "hunger") > full
    ? refuse.tooFull()
    : undefined;
}

export function addAppetite(api: ModuleApi): void {
  api.guard({
    name: "appetite",
    acts: ["eat", "drink"],
    isNeeded: isCircle,
    test: ({ actor, thing }) => appetiteRefusal(actor, thing),
  });
  api.on(ate, (ctx, { actor, thing }) => {
    const hours = isCircle(ctx.world) && nourishesKey.of(thing);
    if (hours) nourish(ctx, actor, thing, hours);
  });
  api.on(drank, (ctx, { actor, thing }) => {
    if (isCircle(ctx.world) && actor.isPlayer && !thing.destroyed) gulp(ctx, actor, thing);
  });
}

// What someone can carry, and which objects they may use.

import type { Entity, ModuleApi, Refusal } from "../../../sdk.js";
import { classOf, hasVitals, levelOf } from "../../adventure/vitals/index.js";
import { IN_USE, slotKey } from "../../basics/equipment/index.js";
import { attributeOf, sideOf, strengthOf } from "./attributes.js";
import { restrictionOf, SIDES } from "./components.js";
import { refuse } from "./messages.js";
import { circleOf, isCircle } from "./tables.js";

/** What they carry and the most that they can, by number and by weight. What is worn or wielded counts for nothing. */
export function burdenOf(who: Entity): Record<"things" | "mostThings" | "weight" | "mostWeight", number> {
  const { carrying } = circleOf(who.world);
  who.world.work.spend(who.contents.size);
  const things = [...who.contents].filter((thing) => !thing.get(IN_USE));
  return {
    things: things.length,
    mostThings:
      carrying.things +
      Math.floor(attributeOf(who, "dex") * carrying["per-dex"]) +
      Math.floor(levelOf(who) * carrying["per-level"]),
    weight: things.reduce((sum, thing) => sum + thing.weight, 0),
    mostWeight: strengthOf(who).carry,
  };
}

/** Why `who` could not have `thing` in hand too, as `actor` is told it. */
export function carryingRefusal(who: Entity, thing: Entity, actor = who): Refusal | undefined {
  if (!hasVitals(who) || who.isBuilder || actor.isBuilder || thing.env === who) return undefined;
  const { things, mostThings, weight, mostWeight } = burdenOf(who);
  const values = { thing, carrier: who, isYou: who === actor };
  if (things >= mostThings) return refuse.tooMany(values);
  return !thing.isWithin(who) && weight + thing.weight > mostWeight ? refuse.tooHeavy(values) : undefined;
}

function usingRefusal(actor: Entity, thing: Entity): Refusal | undefined {
  if (!actor.isPlayer || actor.isBuilder) return undefined;
  const { level = 0, barred = [] } = restrictionOf(thing) ?? {};
  if (levelOf(actor) < level) return refuse.tooLowALevel({ thing, level });
  if (barred.includes(sideOf(actor))) return refuse.barredSide({ thing, side: sideOf(actor) });
  // Putting off the choice of a class must not open every class's equipment.
  const className = classOf(actor);
  const isBarred = className ? barred.includes(className) : barred.some((name) => !isSide(name));
  return isBarred ? refuse.barredClass({ thing, className }) : undefined;
}

const isSide = (name: string): boolean => SIDES.some((side) => side === name);

const tooHeavyToWield = (actor: Entity, thing: Entity): Refusal | undefined =>
  actor.isPlayer &&
  !actor.isBuilder &&
  slotKey.of(thing)?.includes("wield") &&
  thing.weight > strengthOf(actor).wield
    ? refuse.unwieldy({ thing })
    : undefined;

export function addLimits(api: ModuleApi): void {
  const guard = (name: string, acts: string[], test: Parameters<ModuleApi["guard"]>[0]["test"]): void =>
    void api.guard({ name, acts, test, isNeeded: isCircle });
  // Something is also lifted out of one's own bag to be dropped, which needs no free hand.
  guard("can-lift", ["lift"], ({ actor, thing }) =>
    actor.isPlayer && thing.isClone && !thing.blueprint.fixed && !thing.isWithin(actor)
      ? carryingRefusal(actor, thing)
      : undefined,
  );
  guard("can-unpack", ["take"], ({ actor, thing }) =>
    actor.isPlayer && thing.isWithin(actor) ? carryingRefusal(actor, thing) : undefined,
  );
  guard("can-receive", ["give"], ({ actor, thing, other }) => other && carryingRefusal(other, thing, actor));
  guard("may-use", ["wear", "wield"], ({ actor, thing }) => usingRefusal(actor, thing));
  guard("can-wield", ["wield"], ({ actor, thing }) => tooHeavyToWield(actor, thing));
}

// Spells that change an object.

import {
  type Entity,
  type Handling,
  type Message,
  narrated,
  obtainable,
  permitted,
  portable,
  type TurnContext,
  validate,
} from "../../../sdk.js";
import { ADDED_SIDES, weaponDice } from "../../adventure/combat/index.js";
import { effectsOn, hasMark, setMark } from "../../adventure/effects/index.js";
import { type Casting, isFare, isPoisoned, POISONED, type SpellDeed } from "../../adventure/magic/index.js";
import { bonusesKey } from "../../adventure/vitals/index.js";
import { addLiquid, liquidIn, liquidKey } from "../../basics/food/index.js";
import { ADDED_MODIFIERS, appliesKey, OWN_RESTRICTION, restrictionOf, sideOf } from "../circle/index.js";
import { refuse, says } from "./messages.js";
import { settingOf } from "./settings.js";

interface Change {
  readonly needs?: readonly string[];
  suits(thing: Entity, caster: Entity): boolean;
  /** Gives `false` if it turns out that nothing can be done. */
  make(thing: Entity, caster: Entity, setting: (key: string) => number): unknown;
}

/** The same spell may be cast on someone, for its effect, and this part of it then does nothing. */
function changing(name: string, report: Message, { needs, suits, make }: Change): SpellDeed {
  const changed = narrated<Handling & { side: string }>("enchant", report);
  return {
    name,
    needs,
    check: ({ actor, target: thing }, spell) =>
      !thing || (thing.isLiving ? spell.target !== "thing" : suits(thing, actor))
        ? undefined
        : refuse.unchanged({ thing }),
    perform(ctx, casting, spell) {
      const { actor, target: thing } = casting;
      if (thing.isLiving || !suits(thing, actor)) return;
      const report = (): void => ctx.emit(changed, { actor, thing, side: sideOf(actor) });
      // Once it is invisible, no one could be told which thing it was.
      if (name === "veil") report();
      if (make(thing, actor, (key) => settingOf(ctx, casting, spell, key)) === false)
        ctx.as(actor).tell(refuse.unchanged({ thing }).message);
      else if (name !== "veil") report();
    },
  };
}

/** A curse takes a side off a weapon's dice, and its removal adds one. */
function setCursed(thing: Entity, isCursed: boolean): void {
  setMark(thing, "no-drop", isCursed);
  if (weaponDice(thing) !== undefined)
    thing.world.set(thing, ADDED_SIDES, (thing.get(ADDED_SIDES) ?? 0) + (isCursed ? -1 : 1) || undefined);
}

const hasModifiers = (thing: Entity): boolean =>
  [bonusesKey.of(thing), appliesKey.of(thing), thing.get(ADDED_MODIFIERS)].some((each) =>
    Object.values(each ?? {}).some(Boolean),
  );

const OPPOSED = { good: ["evil"], evil: ["good"], neutral: [] };

const MARKING: readonly SpellDeed[] = [
  changing("bless", says.blessed, {
    needs: ["weight"],
    suits: (thing) => !hasMark(thing, "blessed"),
    make: (thing, _, setting) => thing.weight <= setting("weight") && setMark(thing, "blessed", true),
  }),
  changing("curse", says.cursed, {
    suits: (thing) => !hasMark(thing, "no-drop"),
    make: (thing) => setCursed(thing, true),
  }),
  changing("uncurse", says.uncursed, {
    suits: (thing) => hasMark(thing, "no-drop"),
    make: (thing) => setCursed(thing, false),
  }),
  changing("veil", says.veiled, {
    // Only what the caster could take anyway, so that no one hides a fountain, or what is in another's corpse.
    suits: (thing, actor) =>
      !hasMark(thing, "invisible") &&
      !hasMark(thing, "never-invisible") &&
      (thing.env === actor ||
        !validate([portable, obtainable, permitted("take")], { actor, thing, other: actor })),
    make: (thing) => setMark(thing, "invisible", true),
  }),
  changing("taint", says.steamed, {
    suits: (thing) => isFare(thing) && !isPoisoned(thing),
    make: (thing) => thing.world.set(thing, POISONED, true),
  }),
  changing("purify", says.steamed, {
    suits: isPoisoned,
    make: (thing) => thing.world.set(thing, POISONED, false),
  }),
  changing("enchant", says.enchanted, {
    needs: ["hit", "damage"],
    suits: (thing) => weaponDice(thing) !== undefined && !hasMark(thing, "magic") && !hasModifiers(thing),
    make(thing, caster, setting) {
      const { barred = [], ...rest } = restrictionOf(thing) ?? {};
      setMark(thing, "magic", true);
      thing.world.set(thing, ADDED_MODIFIERS, { hit: setting("hit"), damage: setting("damage") });
      thing.world.set(thing, OWN_RESTRICTION, {
        ...rest,
        barred: [...new Set([...barred, ...OPPOSED[sideOf(caster)]])],
      });
    },
  }),
];

const watered = narrated<Handling>("enchant", says.watered);
const spoilt = narrated<Handling>("enchant", says.spoilt);

function pourWater(ctx: TurnContext, { actor, target: thing }: Casting & { target: Entity }): void {
  const [liquid, holds] = [liquidIn(thing), liquidKey.of(thing)?.holds];
  if (!liquid || holds === undefined) return;
  const isMixed = liquid.drinks > 0 && liquid.of !== "water";
  addLiquid(thing, isMixed ? 0 : holds - liquid.drinks, isMixed ? "slime mold juice" : "water");
  ctx.emit(isMixed ? spoilt : watered, { actor, thing });
}

export const THING_DEEDS: readonly SpellDeed[] = [
  ...MARKING,
  {
    name: "fill",
    check: ({ target: thing }) =>
      thing && !liquidKey.of(thing)?.holds ? refuse.unchanged({ thing }) : undefined,
    perform: pourWater,
  },
  {
    name: "detect-poison",
    perform: (ctx, { actor, target: thing }) =>
      ctx
        .as(actor)
        .tell(
          says.poisonFound(
            { thing, isFound: thing.isLiving ? effectsOn(thing).includes("poisoned") : isPoisoned(thing) },
            actor,
          ),
        ),
  },
];

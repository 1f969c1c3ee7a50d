// Who joins a fight that is not their own, and whom an aggressor leaves alone.

import { defineComponent, type Entity, fold, type Guard, warnUnlessLiving } from "../../../sdk.js";
import { foeOf, masterOf, startFight, type Tactic } from "../../adventure/combat/index.js";
import { isConcealedFrom } from "../../adventure/effects/index.js";
import { alignmentOf, hasVitals, isAsleep, levelOf } from "../../adventure/vitals/index.js";
import { refuse } from "./messages.js";

export const HELPS = ["all", "alignment", "race", "kind", "players"] as const;

export const alliesKey = defineComponent({
  key: "allies",
  on: ["thing"],
  schema: ({ z, keys, word }) =>
    keys({
      helps: z
        .array(z.enum(HELPS))
        .describe("Whose side it takes. Its own kind are clones of its blueprint."),
      race: word.describe("Any word. One that `helps` its `race` joins those who have the same word here."),
      band: word.describe("Those of one band always help each other."),
    }).describe("Whom it joins in a fight."),
  read: (allies) => ({ ...allies, ...(allies.race && { race: fold(allies.race) }) }),
  check: (context) => warnUnlessLiving("allies", context),
});

export const daresKey = defineComponent({
  key: "dares",
  on: ["thing"],
  schema: ({ whole }) =>
    whole(0, 1000).describe("It starts no fight with a player who is more than this many levels above it."),
  check: (context) => warnUnlessLiving("dares", context),
});

const sideOf = (who: Entity): number => Math.trunc(Math.max(-1, Math.min(alignmentOf(who) / 350, 1)));

function isAllyOf(helper: Entity, fighter: Entity): boolean {
  const { helps = [], race, band } = alliesKey.of(helper) ?? {};
  const theirs = alliesKey.of(fighter);
  return (
    helps.includes("all") ||
    (band !== undefined && band === theirs?.band) ||
    (helps.includes("race") && race !== undefined && race === theirs?.race) ||
    (helps.includes("alignment") && sideOf(helper) === sideOf(fighter)) ||
    (helps.includes("kind") && helper.blueprint.path === fighter.blueprint.path)
  );
}

/** One who helps players keeps out of a fight with a character this many levels above it. */
const TOO_STRONG = 6;

/** Each round, a fighter's allies have an even chance of joining in. */
export const callAllies: Tactic = {
  name: "allies",
  use(ctx, fighter, foe) {
    if (masterOf(fighter)) return;
    for (const helper of [...fighter.outermost.occupants]) {
      const allies = alliesKey.of(helper);
      if (!allies || helper === foe || foeOf(helper) || masterOf(helper)) continue;
      if (!hasVitals(helper) || isAsleep(helper)) continue;
      const helpsPlayer =
        foe.isPlayer && allies.helps?.includes("players") && levelOf(helper) + TOO_STRONG > levelOf(fighter);
      const target = helpsPlayer ? fighter : isAllyOf(helper, fighter) && ctx.random() < 0.5 && foe;
      if (target && !isConcealedFrom(helper, target))
        ctx.onBehalfOf(helper, () => startFight(ctx, helper, target));
    }
  },
};

export const tooStrong: Guard = {
  name: "dares",
  acts: ["attack"],
  test({ actor, thing }) {
    const levels = daresKey.of(actor);
    if (levels === undefined || !thing.isPlayer || foeOf(actor) || masterOf(actor)) return undefined;
    return levelOf(thing) > levelOf(actor) + levels ? refuse.daunted({ thing }) : undefined;
  },
};

// What characters do by themselves, about every ten seconds.

import {
  type ActorEvent,
  canTake,
  contentsSeen,
  type Entity,
  eyesOf,
  isAtHome,
  narrated,
  onlyWithKeys,
  type TurnContext,
  take,
  validate,
} from "../../../sdk.js";
import {
  attack,
  canAttack,
  canRob,
  fightable,
  foeOf,
  hasFights,
  isCorpse,
  isPeaceful,
  isPlayersCorpse,
  type Tactic,
} from "../../adventure/combat/index.js";
import { hasTrait } from "../../adventure/effects/index.js";
import { cannotCast, castSpell, spellNamed } from "../../adventure/magic/index.js";
import { pileValue } from "../../adventure/money/index.js";
import { costKey, shopKey } from "../../adventure/shops/index.js";
import { pickPocket } from "../../adventure/stealth/index.js";
import { alignmentOf, hasVitals, isAsleep, levelOf } from "../../adventure/vitals/index.js";
import { hasLuck } from "../../basics/ruleset/index.js";
import type { Routine } from "../../behaviour/active-areas/index.js";
import { enemiesKey, type Habit, habitsKey, powersKey, tendsKey } from "./components.js";
import { says } from "./messages.js";

const PULSE = 10_000;
/** A scavenger stops at this many things. */
const MAX_LOAD = 20;
/** A janitor takes what costs less. */
const LITTER_COST = 15;
/** In percent, of pulses or of rounds. */
const CHANCES = { scavenge: 10, steal: 10, tend: 40, power: 25 };

const devoured = narrated<ActorEvent & { thing: Entity }>("devour", says.devoured);
const fumbledPurse = narrated<ActorEvent>("steal-failed", says.fumbledPurse, {
  toTarget: says.fumbledPurseToTarget,
});
const tended = narrated<ActorEvent>("tend", says.tended);

const anyOf = <T>(ctx: TurnContext, all: readonly T[]): T | undefined =>
  all[Math.floor(ctx.random() * all.length)];
const costOf = (thing: Entity): number => costKey.of(thing) ?? 0;

const inSightOf = (actor: Entity): Entity[] =>
  contentsSeen(eyesOf(actor), actor.outermost).filter((other) => other !== actor);

/** Only one who could be killed for it takes anything, so that nothing is put beyond a player's reach. */
function pickUp(ctx: TurnContext, actor: Entity, wanted: readonly Entity[]): void {
  if (actor.contents.size >= MAX_LOAD || shopKey.of(actor) || validate(fightable, { actor, thing: actor }))
    return;
  if (isPeaceful(actor.outermost) && !actor.blueprint.wander) return;
  const thing = wanted.find(
    (thing) =>
      !thing.isLiving &&
      !isAtHome(thing) &&
      !("personal" in thing.blueprint) &&
      !validate(canTake, { actor, thing, other: actor }),
  );
  if (thing) ctx.as(actor).perform(take, { thing });
}

function attackOneOf(ctx: TurnContext, actor: Entity, choices: readonly Entity[]): void {
  const foe = choices.find((thing) => !validate(canAttack, { actor, thing }));
  if (foe && hasFights(ctx.world) && hasVitals(actor))
    ctx.as(actor).perform(attack, { thing: foe, holdsBlow: true });
}

const HABITS: Readonly<Record<Habit, (ctx: TurnContext, actor: Entity) => void>> = {
  scavenger(ctx, actor) {
    if (hasLuck(ctx, CHANCES.scavenge))
      pickUp(
        ctx,
        actor,
        inSightOf(actor)
          .filter(costOf)
          .sort((a, b) => costOf(b) - costOf(a)),
      );
  },
  janitor: (ctx, actor) =>
    pickUp(
      ctx,
      actor,
      inSightOf(actor).filter((thing) => costOf(thing) < LITTER_COST && pileValue(thing) === undefined),
    ),
  "eats-corpses"(ctx, actor) {
    const thing = [...actor.outermost.contents].find((each) => isCorpse(each) && !isPlayersCorpse(each));
    if (!thing) return;
    ctx.emit(devoured, { actor, thing });
    for (const inner of [...thing.contents]) ctx.world.move(inner, actor.outermost);
    ctx.world.destroy(thing);
  },
  thief(ctx, actor) {
    const target = anyOf(
      ctx,
      inSightOf(actor).filter((thing) => thing.isPlayer && !validate(canRob, { actor, thing })),
    );
    if (!target || !hasLuck(ctx, CHANCES.steal)) return;
    if (!isAsleep(target) && hasLuck(ctx, 100 / (levelOf(actor) + 1)))
      ctx.emit(fumbledPurse, { actor, target });
    else pickPocket(ctx, actor, target);
  },
  "keeps-peace"(ctx, actor) {
    const isInTheWrong = (who: Entity): boolean => {
      const foe = foeOf(who);
      return (
        foe !== undefined &&
        !(who.isPlayer && foe.isPlayer) &&
        alignmentOf(foe) >= 0 &&
        alignmentOf(who) < alignmentOf(foe)
      );
    };
    attackOneOf(
      ctx,
      actor,
      inSightOf(actor)
        .filter(isInTheWrong)
        .sort((a, b) => alignmentOf(a) - alignmentOf(b)),
    );
  },
};

function tend(ctx: TurnContext, actor: Entity): void {
  const { spells = [], "up-to-level": highest = Infinity } = tendsKey.of(actor) ?? {};
  if (!spells.length || !hasLuck(ctx, CHANCES.tend)) return;
  const target = anyOf(
    ctx,
    inSightOf(actor).filter((who) => who.isPlayer && !who.isBuilder && levelOf(who) <= highest),
  );
  const spell = spellNamed(ctx.world, anyOf(ctx, spells) ?? "");
  const casting = target && spell && { actor, target, spell, level: levelOf(actor) };
  if (!casting || cannotCast(casting)) return;
  ctx.emit(tended, { actor, target });
  castSpell(ctx, casting);
}

/** Whether it is free to do as it likes. */
export const isIdle = (who: Entity): boolean =>
  !who.destroyed && who.env?.isRoom === true && !foeOf(who) && !isAsleep(who) && !hasTrait(who, "charmed");

function act(ctx: TurnContext, actor: Entity): void {
  for (const habit of habitsKey.of(actor) ?? [])
    if (isIdle(actor)) ctx.onBehalfOf(actor, () => HABITS[habit](ctx, actor));
  if (isIdle(actor)) ctx.onBehalfOf(actor, () => tend(ctx, actor));
  const enemies = enemiesKey.of(actor);
  // A feud that no one watches would only empty the area.
  if (enemies && isIdle(actor) && [...actor.outermost.occupants].some((who) => who.isPlayer))
    attackOneOf(
      ctx,
      actor,
      inSightOf(actor).filter(({ blueprint }) => enemies.includes(blueprint.path)),
    );
}

const HABIT_KEYS = [habitsKey, tendsKey, enemiesKey];

export const habitRoutine: Routine = {
  name: "habits",
  isFor: onlyWithKeys(
    HABIT_KEYS.map(({ property }) => property),
    (blueprint) => blueprint.living === true && HABIT_KEYS.some((key) => key.of(blueprint)),
  ),
  start(ctx, character, area) {
    const key = `habits ${character.id}`;
    if (area.hasTimer(key)) return;
    area.setTimer(key, Math.floor(ctx.random() * PULSE), (later) => {
      if (area.holds(character)) act(later, character);
    });
  },
};

/** Unlike a spell that is cast, a power needs no words, and works where magic does not. */
export const usePower: Tactic = {
  name: "powers",
  use(ctx, actor, target) {
    const powers = powersKey.of(actor);
    if (!powers || !hasLuck(ctx, CHANCES.power)) return;
    const spell = spellNamed(ctx.world, anyOf(ctx, powers) ?? "");
    if (spell) castSpell(ctx, { actor, target, spell, level: levelOf(actor) });
  },
};

import {
  defineCheck,
  type Entity,
  fold,
  notSelf,
  permitted,
  type Refusal,
  type Requirement,
  reachable,
  refusal,
  TheIs,
} from "../../../sdk.js";
import { timeIn } from "../../basics/ruleset/index.js";
import { hasVitals } from "../vitals/index.js";
import { fightSettings, isPeaceful } from "./components.js";
import { BUSY_UNTIL, hasTemper, isRivalOf, playerBehind, STUNNED_UNTIL } from "./state.js";

/** `kick` and `hit` are also things to do to a door, which an area's rules may answer. */
const aCreature = defineCheck("a-creature", ({ thing }) =>
  thing.isLiving
    ? undefined
    : { ...refusal("not-living", `${TheIs(thing)} not alive.`, thing), misplaced: true, givesWay: true },
);

export const notPeaceful = defineCheck("not-peaceful", ({ actor }) =>
  isPeaceful(actor.outermost) ? refusal("peaceful", "This is a peaceful place.") : undefined,
);

export const fightable = defineCheck("fightable", ({ thing }) => {
  if (thing.isBuilder) return refusal("builder", `${thing.name} is a builder, and is left alone.`, thing);
  return hasVitals(thing) && !hasTemper(thing, "peaceful")
    ? undefined
    : refusal("not-a-foe", `${TheIs(thing)} not someone to fight.`, thing);
});

/** A pet or a charmed character stands for its master, whether it does the harm or suffers it. */
export const consenting = defineCheck("consenting", ({ actor, thing }) => {
  const player = playerBehind(actor);
  const owner = playerBehind(thing);
  const policy = fightSettings.of(actor.world)?.players ?? "consent";
  if (!player || !owner || policy === "always" || (owner === actor && thing !== actor)) return undefined;
  if (policy === "consent" && isRivalOf(owner, player)) return undefined;
  const whose = owner === thing ? "" : `${TheIs(thing)} with ${owner.name}. `;
  return policy === "never"
    ? refusal("no-duels", `${whose}Players do not fight each other in this world.`, thing)
    : refusal(
        "no-consent",
        `${whose}${owner.name} has not agreed to that. Try "duel ${fold(owner.name)}".`,
        thing,
      );
});

/** All that any hostile act asks, whether it is a blow, a spell or a theft. */
export const canHarm: Requirement = [notSelf, aCreature, reachable];
const isAllowed: Requirement = [notPeaceful, fightable, consenting];
export const canAttack: Requirement = [canHarm, permitted("attack"), isAllowed];
export const canRob: Requirement = [canHarm, permitted("steal"), isAllowed];

export const stillRecovering = (): Refusal => refusal("not-ready", "You need a moment to recover first.");

export function notReady(who: Entity): Refusal | undefined {
  const until = Math.max(who.get(BUSY_UNTIL) ?? 0, who.get(STUNNED_UNTIL) ?? 0);
  return until > timeIn(who.world) ? stillRecovering() : undefined;
}

export const notFighting = (): Refusal => refusal("not-fighting", "You are not fighting anyone.");
export const inAFight = (): Refusal => refusal("fighting", 'Not in the middle of a fight. Try "flee".');
export const noFoe = (): Refusal => refusal("no-foe", "Say at whom.");

import {
  defineCheck,
  type Entity,
  fold,
  notLiving,
  notSelf,
  permitted,
  type Refusal,
  type Requirement,
  reachable,
} from "../../../sdk.js";
import { timeIn } from "../../basics/ruleset/index.js";
import { hasVitals } from "../vitals/index.js";
import { fightSettings, isPeaceful } from "./components.js";
import { refuse, says } from "./messages.js";
import { BUSY_UNTIL, hasTemper, isRivalOf, playerBehind, STUNNED_UNTIL } from "./state.js";

/** `kick` and `hit` are also things to do to a door, which an area's rules may answer. */
const aCreature = defineCheck("a-creature", ({ thing }) =>
  thing.isLiving ? undefined : { ...notLiving(thing), misplaced: true, givesWay: true },
);

export const peaceful = (): Refusal => refuse.peaceful();

export const notPeaceful = defineCheck("not-peaceful", ({ actor }) =>
  isPeaceful(actor.outermost) ? peaceful() : undefined,
);

export const fightable = defineCheck("fightable", ({ thing }) => {
  if (thing.isBuilder) return refuse.builder({ name: thing.name }, thing);
  return hasVitals(thing) && !hasTemper(thing, "peaceful") ? undefined : refuse.notAFoe({ thing });
});

/** A pet or a charmed character stands for its master, whether it does the harm or suffers it. */
export const consenting = defineCheck("consenting", ({ actor, thing }) => {
  const player = playerBehind(actor);
  const owner = playerBehind(thing);
  const policy = fightSettings.of(actor.world)?.players ?? "consent";
  if (!player || !owner || policy === "always" || (owner === actor && thing !== actor)) return undefined;
  if (policy === "consent" && isRivalOf(owner, player)) return undefined;
  const whose = owner === thing ? "" : `${says.owned({ thing, owner })} `;
  const refused =
    policy === "never"
      ? refuse.noDuels(undefined, thing)
      : refuse.noConsent({ owner, name: fold(owner.name) }, thing);
  return { ...refused, message: whose + refused.message };
});

/** All that any hostile act asks, whether it is a blow, a spell or a theft. */
export const canHarm: Requirement = [notSelf, aCreature, reachable];
const isAllowed: Requirement = [notPeaceful, fightable, consenting];
export const canAttack: Requirement = [canHarm, permitted("attack"), isAllowed];
export const canRob: Requirement = [canHarm, permitted("steal"), isAllowed];

export const stillRecovering = (): Refusal => refuse.notReady();

/** When someone's lag ends, by the engine's clock. */
export const readyAt = (who: Entity): number =>
  Math.max(who.get(BUSY_UNTIL) ?? 0, who.get(STUNNED_UNTIL) ?? 0);

export const notReady = (who: Entity): Refusal | undefined =>
  readyAt(who) > timeIn(who.world) ? stillRecovering() : undefined;

export const notFighting = (): Refusal => refuse.notFighting();
export const inAFight = (): Refusal => refuse.fighting();
export const noFoe = (): Refusal => refuse.noFoe();

// Whom and what a spell may be cast on.

import {
  carried,
  type Entity,
  gone,
  listening,
  living,
  permitted,
  type Refusal,
  reachable,
  validate,
} from "../../../sdk.js";
import { leaderOf } from "../../social/following/index.js";
import { groupHere, membersWith } from "../../social/groups/index.js";
import { canAttack, foeOf, hasFights, masterOf, noFoe, notPeaceful, peaceful } from "../combat/index.js";
import { hasVitals } from "../vitals/index.js";
import { noMagicKey, type Spell, spellTable, targetingOf } from "./components.js";
import { unwelcomeSpell } from "./harm.js";
import { type Casting, deedOf } from "./hooks.js";
import { refuse } from "./messages.js";

export const spellOf = ({ actor, spell }: Casting): Spell => spellTable.of(actor.world).get(spell) ?? {};

/** Where no one is named, it is for the caster, or their foe. */
export function usualTarget(actor: Entity, name: string): Entity | undefined {
  const targeting = targetingOf(spellTable.of(actor.world).get(name) ?? {});
  return targeting === "foe" ? foeOf(actor) : targeting === "thing" ? undefined : actor;
}

/** Why it cannot be cast so, if it cannot. */
export const cannotCast = (casting: Casting): Refusal | undefined =>
  cannotAim(casting) ?? deedOf(casting.actor.world, spellOf(casting))?.check?.(casting, spellOf(casting));

function cannotAim(casting: Casting): Refusal | undefined {
  const { actor, target } = casting;
  const spell = spellOf(casting);
  const targeting = targetingOf(spell);
  if (noMagicKey.of(actor.outermost)) return refuse.noMagic();
  if (!target) return targeting === "thing" ? refuse.noThing() : noFoe();
  if (targeting === "words") return validate(permitted("cast"), { actor, thing: actor });
  if (target.destroyed || target.outermost !== actor.outermost)
    return target.isPlayer ? validate(reachable, { actor, thing: target }) : gone();
  const attempt = { actor, thing: target };
  if (spell.things && !target.isLiving && !target.isRoom)
    return validate([reachable, spell.things === "carried" ? carried : [], permitted("cast")], attempt);
  if (targeting === "foe")
    return hasFights(actor.world) ? validate([canAttack, permitted("cast")], attempt) : peaceful();
  if (targeting === "foes") return validate([notPeaceful, permitted("cast")], attempt);
  if (targeting === "thing")
    return validate([reachable, permitted("cast")], attempt) ?? unwelcomeSpell(actor, target, spell);
  if (target !== actor && targeting !== "friend") return refuse.onlySelf();
  return (
    validate([living, reachable, listening, permitted("cast")], attempt) ??
    unwelcomeSpell(actor, target, spell) ??
    (hasVitals(target) ? undefined : refuse.noEffect({ target }, target))
  );
}

export function targetsOf({ actor, target }: Casting, spell: Spell): Entity[] {
  const targeting = targetingOf(spell);
  if (targeting === "group") return groupHere(actor).filter((each) => !unwelcomeSpell(actor, each, spell));
  if (targeting !== "foes") return target ? [target] : [];
  const friends = membersWith(masterOf(actor) ?? actor);
  const isFair = (thing: Entity): boolean =>
    (actor.isPlayer || thing.isPlayer) &&
    leaderOf(thing) !== actor &&
    !friends.includes(masterOf(thing) ?? thing) &&
    !validate(canAttack, { actor, thing });
  return hasFights(actor.world) ? [...actor.outermost.occupants].filter(isFair) : [];
}

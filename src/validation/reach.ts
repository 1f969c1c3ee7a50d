import type { Entity } from "../world/entity.js";
import { doorsOf, eyesOf, isInView } from "../world/sight.js";
import { defineCheck, type Refusal } from "./check.js";
import { closed, heldByAnother, notLiving, tooFar, yourself } from "./wording.js";

/** What stops a hand from going into `holder`, leaving aside what is round it. */
export function barrier(actor: Entity, holder: Entity): Refusal | undefined {
  if (holder.isLiving && holder !== actor) return heldByAnother(holder);
  return holder.isClosed && holder !== actor.env ? closed(holder) : undefined;
}

/** Checks that the actor can touch the thing. If containers on the way are closed, the refusal names the outermost. */
export const reachable = defineCheck("reachable", ({ actor, thing }) => {
  const room = actor.outermost;
  const { enclosure } = actor;
  if (enclosure?.isClosed && thing !== enclosure && !thing.isWithin(enclosure)) return closed(enclosure);
  if (thing.outermost !== room) return doorsOf(undefined, room).includes(thing) ? undefined : tooFar(thing);
  // `users` can name a player who cannot be seen, and must not give away that they are here.
  if (thing.isPlayer && !isInView(eyesOf(actor), thing)) return tooFar(thing);
  for (const holder of thing.holders()) {
    const refused = barrier(actor, holder);
    if (refused) return refused;
  }
  return undefined;
});

/** Checks that the thing is not the actor. */
export const notSelf = defineCheck("not-self", ({ actor, thing }) =>
  thing === actor ? yourself(thing) : undefined,
);

/** Checks that the thing is a player or a character. */
export const living = defineCheck("living", ({ thing }) => (thing.isLiving ? undefined : notLiving(thing)));

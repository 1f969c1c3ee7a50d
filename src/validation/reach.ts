import type { Entity } from "../world/entity.js";
import { doorsOf, eyesOf, isInView } from "../world/sight.js";
import { defineCheck, type Refusal } from "./check.js";
import { closed, heldByAnother, notLiving, tooFar, yourself } from "./wording.js";

/** What stops a hand from going into `holder`, leaving aside what is round it. */
export function barrier(actor: Entity, holder: Entity): Refusal | undefined {
  if (holder.isLiving && holder !== actor) return heldByAnother(holder);
  return holder.isClosed && holder !== actor.env ? closed(holder) : undefined;
}

/** Every container on the way, from the outside in. */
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

export const notSelf = defineCheck("not-self", ({ actor, thing }) =>
  thing === actor ? yourself(thing) : undefined,
);

export const living = defineCheck("living", ({ thing }) => (thing.isLiving ? undefined : notLiving(thing)));

import { isClosable } from "../blueprint.js";
import type { Entity } from "../entity.js";
import { COPY, LOCKED, managedFields, NOTICES, OPEN, REVEALED } from "../fields.js";
import { defineMessages } from "../messages.js";
import { clonesOf } from "../places.js";
import { carrierOf } from "../players.js";
import { secretKey } from "../sight.js";
import { isAtHome } from "../stock.js";
import type { World } from "../world.js";
import { canHold } from "./versions.js";

const says = defineMessages("engine", {
  roomGone: "The room you were in, {from}, no longer exists, so you have been moved to {to}.",
});

/** The room that something is in, or else the start room. */
export const floorUnder = ({ outermost, world }: Entity): Entity =>
  outermost.isRoom ? outermost : (outermost.parkedIn ?? world.startRoom);

/** Destroys a clone and what it was given to start with. Whatever else it holds is left with its carrier, or on the floor. */
export function clearAway(clone: Entity): void {
  const { world } = clone;
  const carrier = carrierOf(clone);
  for (const inner of [...clone.contents]) {
    if (isAtHome(inner)) clearAway(inner);
    else if (carrier && carrier.contents.size <= world.limits.carriedThings) world.move(inner, carrier);
    else world.move(inner, floorUnder(clone));
  }
  world.destroy(clone);
}

/** Drops the state that an entity's new version can no longer have, and could never be rid of. */
export function settle(entity: Entity): void {
  const { world, blueprint, closure } = entity;
  if (entity.isClone && !blueprint.enterable && [...entity.occupants].some(({ isPlayer }) => isPlayer))
    world.setDown(entity);
  const hasLid = isClosable(blueprint);
  if (!hasLid) world.set(entity, OPEN, undefined);
  if (!hasLid || (!closure?.key && entity.get(LOCKED))) world.set(entity, LOCKED, undefined);
  const outer = canHold(blueprint)
    ? undefined
    : entity.holders().findLast((holder) => canHold(holder.blueprint));
  if (outer) for (const inner of [...entity.contents]) world.move(inner, outer);
  const carrier = carrierOf(entity);
  if (!carrier) return;
  for (const { field, suits } of managedFields())
    if (suits && entity.get(field) !== undefined && !suits(entity, entity.get(field)))
      world.set(entity, field, undefined);
  const known = carrier.get(REVEALED) ?? [];
  if (blueprint.hidden && !known.includes(secretKey(entity)))
    world.set(carrier, REVEALED, [...known, secretKey(entity)]);
}

export interface Displaced {
  readonly player: Entity;
  /** Why they are somewhere else. One who is not connected finds it in their `NOTICES`. */
  readonly notice: string;
}

/** What was in a room of a copy stays in that copy if it can, since anyone could take it from the start room. */
function refugeFrom(room: Entity, doomed: ReadonlyMap<Entity, string | undefined>): Entity {
  const { world } = room;
  const copy = room.get(COPY);
  const path = doomed.get(room) ?? world.definitions.start;
  const inCopy = copy === undefined ? [] : [...clonesOf(world, path, copy), ...world.places.inCopy(copy)];
  return [...inCopy, ...clonesOf(world, path, undefined)].find(
    (each) => each.isRoom && !doomed.has(each),
  ) as Entity;
}

/** Destroys rooms and doors, after moving whoever and whatever is left in them to the heir or the start room. */
export function demolish(world: World, doomed: ReadonlyMap<Entity, string | undefined>): Displaced[] {
  if (!doomed.size) return [];
  const parked = [...world.entities()].filter(({ parkedIn }) => parkedIn && doomed.has(parkedIn));
  const displaced: Displaced[] = [];
  for (const entity of [...parked, ...[...doomed.keys()].flatMap((room) => [...room.contents])]) {
    const from = (entity.parkedIn ?? entity.env) as Entity;
    const to = refugeFrom(from, doomed);
    world.move(entity, to);
    if (!entity.isPlayer) continue;
    const notice = says.roomGone({ from, to });
    displaced.push({ player: entity, notice });
    if (entity.parkedIn) world.set(entity, NOTICES, [...(entity.get(NOTICES) ?? []), notice]);
  }
  for (const entity of doomed.keys()) world.destroy(entity);
  return displaced;
}

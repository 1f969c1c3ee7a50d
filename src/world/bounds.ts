// All that a confined area may change. The world asks here before each change that such an area has caused, and
// whatever is not allowed here is refused. docs/host/authors-and-staff.md states the same list for authors.

import { areaAround, mayBuild } from "./authority.js";
import { areaOf, type Blueprint } from "./blueprint.js";
import type { Entity } from "./entity.js";
import type { Field, Table } from "./fields.js";
import { carrierOf } from "./players.js";
import { TooLarge } from "./work.js";
import type { World } from "./world.js";

/** Thrown in place of a change that a confined area may not make. Let it pass: the engine undoes that step alone. */
export class OutOfBounds extends TooLarge {
  constructor(
    readonly area: string,
    what: string,
  ) {
    super(`${area} may not ${what}`);
  }
}

/** No file defines what is made in play, such as a corpse or a door that a script puts up. */
const MADE_IN_PLAY = "/-";

/** What is made in play is the area's own only if it cannot be carried in or out, which a pile of coins can. */
function isOwnBlueprint(area: string, { path, kind, fixed }: Blueprint): boolean {
  const from = areaOf(path);
  return from === area || (from === MADE_IN_PLAY && (kind === "door" || fixed === true));
}

/** Whether it is one of the area's own rooms or doors, or one of its things that is in one of those rooms. */
const isOwn = (area: string, entity: Entity): boolean =>
  isOwnBlueprint(area, entity.blueprint) && (!entity.isClone || areaAround(entity) === area);

const isVisitor = (area: string, entity: Entity): boolean => entity.isPlayer && areaAround(entity) === area;

const isInside = (area: string, entity: Entity): boolean => isOwn(area, entity) || isVisitor(area, entity);

/** A passenger or a character keeps what they carry wherever they are taken, so only other holders are looked into. */
const holdsOnlyOwn = (area: string, holder: Entity): boolean =>
  holder.isLiving ||
  [...holder.contents].every((inner) => isInside(area, inner) && holdsOnlyOwn(area, inner));

/** Another area's thing may be tipped out of one of the area's own, so long as whoever carried it still does. */
const isTippedOut = (area: string, thing: Entity, to: Entity): boolean =>
  thing.env !== undefined &&
  isOwn(area, thing.env) &&
  thing.env.isWithin(to) &&
  carrierOf(thing) === (to.isPlayer ? to : carrierOf(to));

export function judgeMove(area: string, entity: Entity, to: Entity): void {
  const isCarriedOff = isInside(area, entity) && isInside(area, to) && holdsOnlyOwn(area, entity);
  if (!isCarriedOff && !isTippedOut(area, entity, to))
    throw new OutOfBounds(area, `move ${entity.path} to ${to.path}`);
}

export function judgeCreation(area: string, blueprint: Blueprint, env: Entity | undefined): void {
  if (!isOwnBlueprint(area, blueprint) || (env && !isInside(area, env)))
    throw new OutOfBounds(area, `make ${blueprint.path} there`);
}

export function judgeDestruction(area: string, doomed: readonly Entity[]): void {
  const foreign = doomed.find((entity) => !isOwn(area, entity));
  if (foreign) throw new OutOfBounds(area, `destroy ${foreign.path}`);
}

export function judgeRebase(area: string, entity: Entity, blueprint: Blueprint): void {
  if (!isOwn(area, entity) || !isOwnBlueprint(area, blueprint))
    throw new OutOfBounds(area, `make ${entity.path} into ${blueprint.path}`);
}

export function judgeField<T>(area: string, entity: Entity, field: Field<T>, value: T | undefined): void {
  const { safe } = field;
  // A thing that has just been eaten or destroyed is nowhere, so only its blueprint can say whose it was.
  const isOwned = entity.destroyed ? isOwnBlueprint(area, entity.blueprint) : isOwn(area, entity);
  if (safe && isOwned) return;
  const isAllowed =
    typeof safe === "function" ? safe(area, entity.get(field) as never, value as never) : safe === "visitors";
  if (!isAllowed || !isVisitor(area, entity))
    throw new OutOfBounds(area, `change "${field.name}" of ${entity.path}`);
}

export function judgeRecord(area: string, { name, safe }: Table<unknown>, key: string): void {
  if (!(typeof safe === "function" ? safe(area, key) : safe))
    throw new OutOfBounds(area, `change the table "${name}"`);
}

/** Whether whatever is acting now may make things from the blueprint at this path. */
export const mayCreate = ({ bounds }: World, path: string): boolean =>
  bounds === undefined || areaOf(path) === bounds;

/** What an area causes is told only to those who are in it, and to those who may build there, as a trace is. */
export const mayBeTold = (area: string, observer: Entity): boolean =>
  areaAround(observer) === area || mayBuild(observer, area);

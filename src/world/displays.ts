// Things that are shown without being there, as a shop's wares are.

import type { Blueprint } from "./blueprint.js";
import { Entity } from "./entity.js";
import { extensionPoint } from "./registry.js";

/** Puts stand-ins on show. The verbs that only look find them by name, after all that is really there. */
export interface DisplaySource {
  readonly name: string;
  /** What `who` is shown where they are, as `makeDisplay` makes it. It only reads. */
  at(who: Entity): Entity | undefined;
}

export const DISPLAYS = extensionPoint<DisplaySource>("displays", ({ name }) => name);

const addresses = new WeakMap<Entity, string>();

/**
 * Makes a surface with a stand-in for each blueprint on it. It is seen from `room` but is not among its contents, so a
 * term must give it, and `address` is the ospec by which that term does.
 */
export function makeDisplay(
  room: Entity,
  name: string,
  address: string,
  shown: readonly Blueprint[],
): Entity {
  const standIn = (blueprint: Blueprint, env: Entity): Entity =>
    Object.assign(new Entity(room.world, 0, blueprint), { env });
  const display = standIn(
    { path: `/-/${address}`, kind: "thing", name, ids: [], description: "", fixed: true, surface: {} },
    room,
  );
  display.held = new Set(
    shown.map((each) => standIn(each.hidden ? { ...each, hidden: false } : each, display)),
  );
  addresses.set(display, address);
  return display;
}

export const addressOfDisplay = (entity: Entity): string | undefined =>
  entity.id === 0 ? addresses.get(entity) : undefined;

/** Whether it is a display or stands on one. Nothing may be done to such a thing, since it is not in the world. */
export const isOnShow = (entity: Entity): boolean =>
  entity.id === 0 && (addresses.has(entity) || (entity.env !== undefined && addresses.has(entity.env)));

export const displaysAt = (who: Entity): Entity[] =>
  who.world
    .registry(DISPLAYS)
    .all()
    .map((source) => source.at(who))
    .filter((display) => display !== undefined);

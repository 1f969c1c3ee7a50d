// Who may build where, and how far an area's rules and things reach. docs/host/authors-and-staff.md describes it.

import { fold } from "../text/grammar.js";
import { findAccount, IS_AUTHOR } from "./accounts.js";
import { areaOf, type Definitions } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { savedTable } from "./fields.js";
import { isConfinedArea } from "./language.js";
import { carrierOf } from "./players.js";
import type { World } from "./world.js";

/** Areas that were confined when last seen, so that deleting a file does not free the things that came from it. */
export const CONFINED_AREAS = savedTable<boolean>("confined-areas");

/** The folded names by which area files may know a player, the earliest first. */
export const namesInFiles = (who: Entity): string[] => [
  ...(findAccount(who.world, who.name)?.was ?? []),
  fold(who.name),
];

/** The area that `~` means. It stays where it is when its account is renamed. */
export function homeAreaOf(who: Entity): string {
  const homes = namesInFiles(who).map((name) => `/home/${name}`);
  return homes.find((path) => who.world.definitions.areas.has(path)) ?? (homes.at(-1) as string);
}

/** The area of the room that something is in. For a character who is not connected, and all that it holds, there is none. */
export function areaAround(entity: Entity): string | undefined {
  const { outermost } = entity;
  return outermost.isPlayer ? undefined : areaOf(outermost.blueprint.path);
}

/**
 * Tells whether someone may build in an area, or change, clone, destroy, move or inspect an entity. A builder always
 * may. An author may in their own areas, and to a thing of those areas that is in one or that they carry.
 */
export function mayBuild(who: Entity, subject: Entity | string): boolean {
  if (who.isBuilder) return true;
  if (!who.get(IS_AUTHOR)) return false;
  if (typeof subject === "string") {
    const listed = who.world.definitions.areas.get(subject)?.authors;
    return subject === homeAreaOf(who) || namesInFiles(who).some((name) => listed?.includes(name));
  }
  if (subject.isPlayer || !mayBuild(who, areaOf(subject.blueprint.path))) return false;
  const carrier = carrierOf(subject);
  return carrier ? carrier === who : mayBuild(who, areaAround(subject) ?? "");
}

export { isConfinedArea };

const ANY_CONFINED = new WeakMap<Definitions, boolean>();

/** Whether any area is confined, or was when its file was deleted. A world with none skips all further questions. */
export function hasConfinedAreas({ definitions, records }: World): boolean {
  let isAny = ANY_CONFINED.get(definitions);
  if (isAny === undefined) {
    isAny = [...definitions.areas.values()].some(isConfinedArea) || records.all(CONFINED_AREAS).size > 0;
    ANY_CONFINED.set(definitions, isAny);
  }
  return isAny;
}

/** Whether an area has authors, and no admin has marked it trusted. */
export function isConfined(world: World, path: string): boolean {
  const area = world.definitions.areas.get(path);
  if (area) return isConfinedArea(area);
  return path !== "/players" && world.records.get(CONFINED_AREAS, path) === true;
}

/**
 * Returns the area that an entity's rules and scripts cannot reach out of, or nothing if it is not confined. A
 * confined thing must give nothing that can be carried out, such as money.
 */
export function confinementOf(entity: Entity): string | undefined {
  if (!hasConfinedAreas(entity.world)) return undefined;
  const area = areaOf(entity.blueprint.path);
  return isConfined(entity.world, area) ? area : undefined;
}

/**
 * Tells whether an entity's money, bonuses, rules and scripts count where it now is. Those from a confined area count
 * only within that area.
 */
export function isInEffect(entity: Entity, place: Entity = entity): boolean {
  const area = confinementOf(entity);
  return area === undefined || areaAround(place) === area;
}

/** Whether it is a player who is in the area, or one of the area's own rooms, doors and things that is. */
export const isWithinReach = (area: string, target: Entity): boolean =>
  areaAround(target) === area && (target.isPlayer || areaOf(target.blueprint.path) === area);

/** Tells whether a rule or script of `owner` may change, move, hurt, pay or speak to `target`. */
export function mayAffect(owner: Entity, target: Entity): boolean {
  const area = confinementOf(owner);
  return (
    area === undefined || ((owner.destroyed || areaAround(owner) === area) && isWithinReach(area, target))
  );
}

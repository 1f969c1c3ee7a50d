// What a script means by a name or an id. Lists are in tbaMUD's order, which scripts walk with `next_in_room`.

import { copyAround, type Entity, excerpt, placeFrom } from "../../../sdk.js";
import { equipmentOf, IN_USE } from "../../basics/equipment/index.js";
import { findBlueprint, vnumOf } from "./catalogue.js";
import { isDigits, lower, toNumber, UID, unseal } from "./language/words.js";
import type { Run } from "./run.js";

export const uidOf = (entity: Entity | undefined): string => (entity ? `${UID}${entity.id}` : "");

export const isObject = (entity: Entity): boolean => entity.isClone && !entity.isLiving;

/** The last to come is the first. */
export const peopleIn = (room: Entity): Entity[] => [...room.occupants].reverse();

/** What lies in a room, oldest first, or what is held and not in use, newest first. */
export function objectsIn(holder: Entity): Entity[] {
  holder.world.work.spend(holder.contents.size);
  const objects = [...holder.contents].filter((thing) => isObject(thing) && !thing.get(IN_USE));
  return holder.isRoom ? objects : objects.reverse();
}

export const keywordsOf = ({ blueprint }: Entity): string[] =>
  blueprint.ids.filter((id) => !id.includes(" "));

/** A name is an id, or the start of any keyword. */
function answersTo(name: string): (entity: Entity) => boolean {
  if (name.startsWith(UID)) return ({ id }) => id === toNumber(name.slice(1));
  const word = lower(name);
  if (/^\d|^$/.test(word)) return ({ blueprint }) => blueprint.ids.includes(word);
  return (entity) =>
    entity.blueprint.ids.some((id) => id.startsWith(word)) ||
    (word.includes(" ") && keywordsOf(entity).join(" ") === word);
}

/** `2.guard` is the second. */
export function named(name: string, among: readonly Entity[]): Entity | undefined {
  const rank = /^\d+\./.exec(unseal(name))?.[0] ?? "";
  return among.filter(answersTo(name.slice(rank.length)))[rank ? toNumber(rank) - 1 : 0];
}

/** By vnum, name or id, and inside containers too. */
export function countObjects(name: string, among: readonly Entity[]): number {
  const isMeant = isDigits(name)
    ? (thing: Entity) => vnumOf(thing.blueprint) === toNumber(name)
    : answersTo(name);
  const all = among.flatMap((thing) => [thing, ...thing.descendants()]);
  all[0]?.world.work.spend(5 * all.length);
  return all.filter(isMeant).length;
}

/** What an id stands for, if that is still in the world and within the script's reach. */
export function byUid(run: Run, name: string): Entity | undefined {
  const entity = name.startsWith(UID) ? run.world.entity(toNumber(name.slice(1))) : undefined;
  return entity?.outermost.isRoom && run.reaches(entity) ? entity : undefined;
}

function anywhere(run: Run, name: string, isWanted: (entity: Entity) => boolean): Entity | undefined {
  const { world } = run;
  if (name.startsWith(UID)) return [byUid(run, name)].find((entity) => entity && isWanted(entity));
  if (!/^\s*[^\d\s]/.test(unseal(name))) return undefined;
  const isMeant = answersTo(name);
  const suits = (entity: Entity): boolean =>
    isWanted(entity) &&
    entity.outermost.isRoom &&
    run.reaches(entity) &&
    [undefined, copyAround(run.here)].includes(copyAround(entity));
  const player = world.users().find((user) => isMeant(user) && suits(user));
  if (player) return player;
  for (const path of world.instancePaths()) {
    world.work.spend(4);
    const first = world.find(path);
    const found = first?.isClone && isMeant(first) && [...world.instances(path)].findLast(suits);
    if (found) return found;
  }
  return undefined;
}

export const isSelf = (name: string): boolean => ["self", "me"].includes(lower(name));
const inReach = (run: Run, entities: readonly Entity[]): Entity[] =>
  entities.filter((entity) => run.reaches(entity));

/** An id finds its character anywhere. */
export function characterHere(run: Run, name: string): Entity | undefined {
  if (name.startsWith(UID)) return anywhere(run, name, ({ isLiving }) => isLiving);
  return isSelf(name) && run.self.isLiving ? run.self : named(name, inReach(run, peopleIn(run.here)));
}

export const findCharacter = (run: Run, name: string): Entity | undefined =>
  characterHere(run, name) ?? (isSelf(name) ? undefined : anywhere(run, name, ({ isLiving }) => isLiving));

/** In its own hands or its carrier's, or on the floor. An id finds its object anywhere. */
export function objectNear(run: Run, name: string): Entity | undefined {
  const { self, here } = run;
  if (name.startsWith(UID)) return anywhere(run, name, isObject);
  if (isSelf(name) && isObject(self)) return self;
  const outer = self.env && !self.env.isRoom ? [self.env, ...self.env.contents].filter(isObject) : [];
  const own = self.isRoom ? [] : [...objectsIn(self), ...equipmentOf(self)];
  return named(name, inReach(run, [...own, ...outer, ...objectsIn(here)]));
}

export const findObject = (run: Run, name: string): Entity | undefined =>
  objectNear(run, name) ?? anywhere(run, name, isObject);

/** By id, vnum or key. */
export function findRoom(run: Run, name: string): Entity | undefined {
  if (name.startsWith(UID)) return anywhere(run, name, ({ isRoom }) => isRoom);
  return placeFrom(run.here, findBlueprint(run.world, "room", name, run.area)?.path ?? "");
}

/** A room, or the one that a character or an object is in. */
export const findPlace = (run: Run, name: string): Entity | undefined =>
  findRoom(run, name) ?? (findCharacter(run, name) ?? findObject(run, name))?.outermost;

/** What a variable's value stands for, when a field of it is asked for. */
export function findAnything(run: Run, name: string): Entity | undefined {
  if (name.startsWith(UID)) return byUid(run, name);
  const carried = run.self.isLiving
    ? named(name, inReach(run, [...equipmentOf(run.self), ...objectsIn(run.self)]))
    : undefined;
  const room = findRoom(run, name);
  return (
    carried ??
    findCharacter(run, name) ??
    findObject(run, name) ??
    (room && run.reaches(room) ? room : undefined)
  );
}

export const notFound = (run: Run, what: string, name: string): undefined =>
  run.warn(`There is no ${what} "${excerpt(name)}".`);

export const characterOrWarn = (run: Run, name: string): Entity | undefined =>
  findCharacter(run, name) ?? notFound(run, "character", name);

import type { Exit } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { IN_USE, REVEALED } from "./fields.js";
import { isAtHome } from "./stock.js";

/** Who is looking. `undefined` sees everything, as builders and the engine itself do. */
export type Eyes = Entity | undefined;

export const eyesOf = (who: Entity): Eyes => (who.isBuilder ? undefined : who);

/** Names a hidden thing, or a hidden detail or exit of one, in a player's `REVEALED`. */
export const secretKey = (owner: Entity, part?: string): string =>
  part === undefined ? owner.blueprint.path : `${owner.blueprint.path} ${part}`;

export const knowsOf = (eyes: Eyes, owner: Entity, part?: string): boolean =>
  !eyes || (eyes.get(REVEALED)?.includes(secretKey(owner, part)) ?? false);

export const isOpaque = (holder: Entity): boolean =>
  holder.isClosed && !holder.blueprint.container?.transparent;

/** The one left for the next player is not shown to a player who has theirs, or its name would mean the wrong one. */
function isSpareFor(player: Entity, thing: Entity): boolean {
  if (!isAtHome(thing) || thing.isWithin(player)) return false;
  const carried = player.descendants();
  player.world.work.spend(carried.length);
  return carried.some(({ blueprint }) => blueprint.path === thing.blueprint.path);
}

/** Whether `entity` shows to someone who can see what holds it. */
export function showsTo(eyes: Eyes, entity: Entity): boolean {
  if (!eyes || entity === eyes) return true;
  if (entity.blueprint.hidden && !knowsOf(eyes, entity)) return false;
  if (entity.blueprint.personal && isSpareFor(eyes, entity)) return false;
  const holder = entity.env;
  if (!holder || holder === eyes || holder.isRoom) return true;
  return holder.isLiving ? entity.get(IN_USE) !== undefined : !isOpaque(holder);
}

export function canSee(eyes: Eyes, entity: Entity): boolean {
  if (!eyes || entity === eyes || (entity.isPlayer && entity.world.isOnline(entity))) return true;
  const room = eyes.outermost;
  if (entity.blueprint.kind === "door") return doorsOf(eyes, room).includes(entity);
  let inner = entity;
  for (; inner.env; inner = inner.env) {
    eyes.world.work.spend(1);
    if (!showsTo(eyes, inner)) return false;
  }
  return inner === room;
}

/** What can be seen directly inside something that can itself be seen. */
export function contentsSeen(eyes: Eyes, holder: Entity): Entity[] {
  holder.world.work.spend(2 + 2 * holder.contents.size);
  if (!eyes) return [...holder.contents];
  const seen: Entity[] = [];
  if (holder.isPlayer && holder.outermost !== eyes.outermost) return seen;
  for (const entity of holder.contents) if (showsTo(eyes, entity)) seen.push(entity);
  return seen;
}

/** All that can be seen inside, to any depth, nearest first. */
export function everythingSeen(eyes: Eyes, holder: Entity): Entity[] {
  const seen = contentsSeen(eyes, holder);
  for (const entity of seen)
    if (entity.held) for (const inner of contentsSeen(eyes, entity)) seen.push(inner);
  return seen;
}

const NO_EXITS: readonly Exit[] = [];

const isKnown = (eyes: Eyes, room: Entity, exit: Exit): boolean =>
  !exit.hidden || knowsOf(eyes, room, exit.name);

export const exitsOf = (eyes: Eyes, room: Entity): Exit[] =>
  (room.blueprint.exits ?? NO_EXITS).filter((exit) => isKnown(eyes, room, exit));

export const doorOf = (room: Entity, exit: Exit): Entity | undefined =>
  exit.door === undefined ? undefined : room.world.find(exit.door);

export function doorsOf(eyes: Eyes, room: Entity): Entity[] {
  const doors: Entity[] = [];
  room.world.work.spend(room.blueprint.exits?.length ?? 0);
  for (const exit of room.blueprint.exits ?? NO_EXITS) {
    const door = doorOf(room, exit);
    if (door && isKnown(eyes, room, exit) && !doors.includes(door)) doors.push(door);
  }
  return doors;
}

// Whose copy someone goes to, whether it may be made, and making it.

import {
  areaOf,
  COPY,
  copiedPlaces,
  copyAround,
  type Entity,
  GUEST,
  type Guard,
  hasRoomForThings,
  isRefusal,
  isUntrusted,
  mayBuild,
  placeFrom,
  type Refusal,
  spawn,
  type Turn,
  type TurnContext,
} from "../../../sdk.js";
import { leaderOf } from "../../social/following/index.js";
import { groupLeaderOf } from "../../social/groups/index.js";
import { claimGrant, hasMoney, makeWorthless } from "../money/index.js";
import { hasInstances, settingsOf } from "./components.js";
import { hasSpentAllowance } from "./guests.js";
import { reviewCopy } from "./lifetime.js";
import { refuse } from "./messages.js";
import { COPIES, FOR_GUESTS, IN_WORLD, OWN_COPIES, PER_PLAYER, roomsOf } from "./state.js";

const isOriginal = (place: Entity): boolean =>
  place.get(COPY) === undefined &&
  settingsOf(place).instance !== undefined &&
  place.world.blueprint(place.path) !== undefined;

/** The player whose copy someone uses. A pet uses its master's, and a character that follows no player has none. */
function ownerFor(who: Entity, original: Entity): Entity | undefined {
  const player = who.isPlayer ? who : leaderOf(who);
  if (!player?.isPlayer) return undefined;
  const leader = settingsOf(original).instance === "group" ? groupLeaderOf(player) : player;
  return leader.isPlayer ? leader : player;
}

export function ownPlace(who: Entity, original: Entity): Entity | undefined {
  if (!isOriginal(original)) return undefined;
  const master = who.isPlayer ? undefined : leaderOf(who);
  // The master may be in someone else's copy, as a passenger or on a visit.
  const copies = [master && copyAround(master), ...(ownerFor(who, original)?.get(OWN_COPIES) ?? [])];
  for (const copy of copies)
    if (copy !== undefined) for (const place of who.world.places.at(copy, original.path)) return place;
  return undefined;
}

/** Those who build an area work in its original. They get there with a staff command, and can then walk about in it. */
function worksOnOriginal(who: Entity, room: Entity): boolean {
  const here = who.outermost;
  const isThere = isOriginal(here) && areaOf(here.path) === areaOf(room.path);
  if (!who.isPlayer) return isThere;
  return mayBuild(who, areaOf(room.path)) && (isThere || who.world.cause.by === "staff");
}

function refusalToCopy(who: Entity, owner: Entity, original: Entity): Refusal | undefined {
  const { world } = who;
  const { title } = settingsOf(original);
  const limit = PER_PLAYER.of(world);
  // Copies of strangers' areas are counted apart, or an author could use up a visitor's allowance for good.
  const isAuthors = (room = original): boolean => isUntrusted(world, areaOf(room.path));
  const own = (owner.get(OWN_COPIES) ?? []).filter(
    (copy) => isAuthors(roomsOf(world, copy)[0]) === isAuthors(),
  );
  if (own.length >= limit)
    return refuse.tooManyOwnCopies({ title, limit, owner: owner !== who && owner.name });
  const copies = world.records.all(COPIES);
  if (copies.size >= IN_WORLD.of(world)) return refuse.tooManyCopies({ title });
  if (owner.get(GUEST)) {
    const guests = [...copies.values()].filter((each) => world.entity(each.owner)?.get(GUEST) ?? true);
    if (guests.length >= FOR_GUESTS.of(world)) return refuse.tooManyGuestCopies({ title });
  }
  const area = areaOf(original.path);
  if (hasSpentAllowance(owner, area)) return refuse.tooManyGuestCopies({ title });
  return hasRoomForThings(world, area, copiedPlaces(world.definitions, area))
    ? undefined
    : refuse.noBudgetForCopy({ title });
}

function makeCopy(ctx: TurnContext, owner: Entity, original: Entity, outside: Entity): void {
  const { world } = ctx;
  const area = areaOf(original.path);
  // A copy is numbered by the id of its first room, so no number is used twice.
  const copy = world.counter + 1;
  // A confined area's copy is stocked with that area's authority, and so holds none of another area's things.
  const places = world.causedBy({ by: "area", area }, () =>
    copiedPlaces(world.definitions, area).map((blueprint) =>
      spawn(world, blueprint, undefined, undefined, copy),
    ),
  );
  // Anyone can be a new guest at will, so a fresh copy for each would be an endless supply of things to sell.
  if (owner.get(GUEST) && hasMoney(world) && !claimGrant(owner, area))
    for (const place of places) for (const thing of place.contents) makeWorthless(thing);
  world.records.set(COPIES, String(copy), { owner: owner.id, outside: outside.id, visitors: [] });
  world.set(owner, OWN_COPIES, [...(owner.get(OWN_COPIES) ?? []), copy]);
  reviewCopy(ctx, copy);
}

/** The room that someone who is bound for `room` comes to, or else why they cannot have a copy. It makes the copy if need be. */
export function roomOrRefusal(ctx: TurnContext, who: Entity, room: Entity): Entity | Refusal {
  if (!isOriginal(room)) return room;
  const here = who.outermost;
  const near = placeFrom(who, room.path);
  if (near && near !== room) return near;
  const owner = worksOnOriginal(who, room) ? undefined : ownerFor(who, room);
  if (!owner) return room;
  if (!ownPlace(who, room)) {
    const refusal = refusalToCopy(who, owner, room);
    if (refusal) return refusal;
    ctx.world.asUpkeep(() => makeCopy(ctx, owner, room, here.isRoom ? here : room));
  }
  return ownPlace(who, room) ?? room;
}

export function roomFor(turn: Turn, room: Entity): Entity | undefined {
  const result = roomOrRefusal(turn, turn.actor, room);
  if (!isRefusal(result)) return result;
  turn.attempt(() => result);
  return undefined;
}

/** Refuses a step before anything hears of it. It also keeps characters from wandering into or out of copies. */
export const mayEnterCopy: Guard = {
  name: "copies",
  acts: ["enter"],
  isNeeded: hasInstances,
  test({ actor, thing: room }) {
    const isAlone = !actor.isPlayer && !leaderOf(actor)?.isPlayer && !actor.enclosure;
    const copy = copyAround(actor);
    if (isAlone && copy !== undefined && room.get(COPY) !== copy) return refuse.playersOnly({ actor });
    if (!isOriginal(room) || worksOnOriginal(actor, room) || ownPlace(actor, room)) return undefined;
    const owner = ownerFor(actor, room);
    if (!owner) return isAlone ? refuse.playersOnly({ actor }) : undefined;
    return refusalToCopy(actor, owner, room);
  },
};

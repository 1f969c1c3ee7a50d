// When a copy ends, and what that does.

import {
  arrivedIn,
  copyAround,
  doorsOf,
  dropped,
  type Entity,
  forgetVisits,
  GUEST,
  loggedOut,
  type ModuleApi,
  notify,
  onTimer,
  PLAYER_DATA,
  redefined,
  savedTimer,
  startTimer,
  stopTimer,
  stowed,
  type TurnContext,
  transientField,
  type World,
} from "../../../sdk.js";
import { forgetResets } from "../resets/index.js";
import { handBack, noteBringer } from "./belongings.js";
import { settingsOf } from "./components.js";
import { ABANDONED, countAbandoned } from "./guests.js";
import { says } from "./messages.js";
import { allCopies, COPIES, OWN_COPIES, ownerOf, playersIn, recordOf, roomsOf } from "./state.js";

/** By the number of a copy that is empty and will end. `since` is when it emptied. */
export const CLOSING = savedTimer<{ since: number }>("closingCopies");

/** The copy that a player was last seen to be in. */
const LAST_COPY = transientField<number>("lastCopy");

/** How many milliseconds a copy is kept once it is empty, or nothing if it is kept for good. */
function lifetimeOf(world: World, copy: number): number | undefined {
  const owner = ownerOf(world, copy);
  const room = roomsOf(world, copy).find(({ path }) => world.blueprint(path));
  const { instance, lasts } = room ? settingsOf(room) : {};
  const isOwnerGone = !owner || (owner.get(GUEST) && !world.isOnline(owner));
  return isOwnerGone || !instance ? 0 : lasts && lasts * 1000;
}

/** Starts, corrects or stops a copy's countdown. Call it after anything that may change when the copy should end. */
export function reviewCopy(ctx: TurnContext, copy: number): void {
  const { world, now } = ctx;
  const key = String(copy);
  const lifetime = recordOf(world, copy) ? lifetimeOf(world, copy) : undefined;
  const { since = now, due } = world.records.get(CLOSING.table, key) ?? {};
  if (lifetime === undefined || playersIn(world, copy).length) stopTimer(world, CLOSING, key);
  else if (due !== since + lifetime) startTimer(ctx, CLOSING, key, since + lifetime - now, { since });
}

/** Destroys a copy that no connected player is in. Returns what each player should be told. */
function removeCopy(world: World, copy: number): [Entity, string][] {
  const owner = ownerOf(world, copy);
  const record = recordOf(world, copy);
  const rooms = roomsOf(world, copy);
  const title = rooms[0] ? settingsOf(rooms[0]).title : "";
  const outside = world.entity(record?.outside ?? 0) ?? world.startRoom;
  const notices: [Entity, string][] = [];
  // Staff can move a player who is not connected, so the record of visitors may not have everyone who would wake here.
  for (const player of world.players()) {
    if (copyAround(player) !== copy) continue;
    world.move(player, outside);
    notices.push([player, says.movedOut({ title, room: outside })]);
  }
  notices.push(...handBack(world, copy, rooms, owner, outside, title));
  for (const visitor of record?.visitors.flatMap((id) => world.entity(id) ?? []) ?? [])
    forgetVisits(visitor, rooms);
  if (rooms[0]) forgetResets(rooms[0]);
  // A door that a script put up is not counted as part of the copy, but it belongs to one of the copy's exits.
  const madeDoors = rooms
    .flatMap((room) => doorsOf(undefined, room))
    .filter(({ path }) => path.startsWith("/-/"));
  for (const place of new Set([...world.places.inCopy(copy), ...madeDoors])) world.destroy(place);
  const kept = owner?.get(OWN_COPIES)?.filter((each) => each !== copy);
  if (owner) world.set(owner, OWN_COPIES, kept?.length ? kept : undefined);
  world.records.set(COPIES, String(copy), undefined);
  stopTimer(world, CLOSING, String(copy));
  return notices;
}

/** Ends a copy that no connected player is in, and tells those who have something back. */
export function endCopy(ctx: TurnContext, copy: number): void {
  for (const [player, text] of removeCopy(ctx.world, copy)) notify(ctx, player, text);
}

function noteWhereabouts(ctx: TurnContext, player: Entity): void {
  const { world } = ctx;
  const before = player.get(LAST_COPY);
  const copy = world.isOnline(player) ? copyAround(player) : undefined;
  if (copy === before) return;
  // Logging in and out must work while the world is read-only. The next start reviews every copy.
  world.asUpkeep(() =>
    world.journal.ifWritable(() => {
      world.set(player, LAST_COPY, copy);
      for (const each of [before, copy]) if (each !== undefined) reviewCopy(ctx, each);
      const record = copy === undefined ? undefined : recordOf(world, copy);
      if (record && !record.visitors.includes(player.id))
        world.records.set(COPIES, String(copy), { ...record, visitors: [...record.visitors, player.id] });
      noteBringer(player, player.descendants());
    }),
  );
}

export function addLifetimes(api: ModuleApi): void {
  const { world } = api;
  const reviewAll = (ctx: TurnContext): void => {
    for (const copy of allCopies(world)) world.work.excusing(() => reviewCopy(ctx, copy));
  };
  onTimer(api, CLOSING, (ctx, _, key) => {
    const copy = Number(key);
    if (!playersIn(world, copy).length && lifetimeOf(world, copy) !== undefined) endCopy(ctx, copy);
  });
  // Falling due removes the count, and there is nothing more to do.
  onTimer(api, ABANDONED, () => {});
  api.on(arrivedIn, (ctx, { actor }) => (actor.isPlayer ? noteWhereabouts(ctx, actor) : undefined));
  api.on(loggedOut, (ctx, { actor }) => {
    noteWhereabouts(ctx, actor);
    if (!actor.get(GUEST)) return;
    countAbandoned(ctx, actor);
    for (const copy of actor.get(OWN_COPIES) ?? []) reviewCopy(ctx, copy);
  });
  for (const kind of [dropped, stowed])
    api.on(kind as typeof dropped, (_, { actor, things }) => noteBringer(actor, things));
  api.on(redefined, reviewAll);
  api.onStart(() => void (world.records.all(COPIES).size && api.after(0, reviewAll)));
  api.add(PLAYER_DATA, {
    name: "copies",
    remove(player) {
      // One that someone is in ends when they leave it, since it then has no owner.
      for (const copy of player.get(OWN_COPIES) ?? [])
        if (!playersIn(world, copy).length) removeCopy(player.world, copy);
    },
  });
}

// Renaming, deleting and exporting a player. These run in a live server and on a stopped one's file alike.

import { excerpt, fold } from "../../text/grammar.js";
import { capitalise, clean } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import type { Refusal } from "../../validation/check.js";
import { didYouMean } from "../../validation/phrasing.js";
import { nameInUse } from "../../validation/player-names.js";
import { ACCOUNTS, areasNaming, FORMER_NAMES, findAccount, roleOf } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { GUEST, managedFields } from "../../world/fields.js";
import { translateSaved } from "../../world/merge/renames.js";
import { PLAYER_DATA, type PlayerData, rowsByPlayer } from "../../world/player-data.js";
import { createPlayer, dissolve, findPlayer, playerBlueprint } from "../../world/players.js";
import { contentsSeen, type Eyes } from "../../world/sight.js";
import { hasVisited, VISITS } from "../../world/visits.js";
import type { World } from "../../world/world.js";
import { updateAccount } from "./accounts.js";
import { noAccount } from "./checks.js";
import { says } from "./messages.js";
import { checkName, isSpokenFor } from "./names.js";

const visits = rowsByPlayer("visits", VISITS);

const playerDataHooks = (world: World): readonly PlayerData[] => world.registry(PLAYER_DATA).all();

const characterOf = (world: World, name: string): Entity | undefined => {
  const player = findPlayer(world, name);
  return player?.get(GUEST) ? undefined : player;
};

/** Why there is no such account to change, if there is none. A character made by `play` counts as one. */
export function noSuchAccount(world: World, name: string): Refusal | undefined {
  if (findAccount(world, name) !== undefined || characterOf(world, name)) return undefined;
  const near = closest(fold(name), [...world.records.all(ACCOUNTS).keys()]);
  return noAccount({ name: excerpt(clean(name)), suggestion: didYouMean(near) });
}

/** The character keeps its id, so all that knows it by that follows with no more ado. */
export function renameAccount(world: World, from: string, to: string): Refusal | undefined {
  const { records } = world;
  const before = fold(from);
  const after = fold(to);
  const account = findAccount(world, before);
  const isOwnFormer = account?.was?.includes(after) === true;
  const refused =
    noSuchAccount(world, before) ??
    checkName(world, to) ??
    (findPlayer(world, after) || (!isOwnFormer && isSpokenFor(world, after)) ? nameInUse() : undefined);
  if (refused) return refused;
  const was = [...(account?.was ?? []), ...(areasNaming(world, before).length ? [before] : [])].filter(
    (name) => name !== after,
  );
  records.set(ACCOUNTS, before, undefined);
  records.set(FORMER_NAMES, after, undefined);
  for (const name of was) records.set(FORMER_NAMES, name, after);
  if (account !== undefined || was.length)
    updateAccount(world, after, { ...account, was: was.length ? was : undefined });
  const player = characterOf(world, before) ?? createPlayer(world, before, false);
  const { name, path } = player;
  world.rebase(player, playerBlueprint(after));
  translateSaved(world, new Map([[path, player.path]]));
  for (const hook of playerDataHooks(world)) hook.rename?.(player, { name, path });
  return undefined;
}

/** The player must not be connected. What they carried is left where they stood, and their areas stay. */
export function deleteAccount(world: World, name: string): string {
  const names = [fold(name), ...(findAccount(world, name)?.was ?? [])];
  const player = characterOf(world, name);
  if (player) {
    for (const hook of [visits, ...playerDataHooks(world)]) hook.remove?.(player);
    dissolve(player);
  }
  world.records.set(ACCOUNTS, fold(name), undefined);
  for (const each of names)
    world.records.set(FORMER_NAMES, each, areasNaming(world, each).length ? "" : undefined);
  const areas = [...new Set(names.flatMap((each) => areasNaming(world, each)))];
  return says.deleted({ name: capitalise(fold(name)), areas });
}

const isSpoiler = (name: string, value: unknown): boolean =>
  [...managedFields()].some((each) => each.field.name === name && (each.spoiler || each.isSecret?.(value)));

function carried(eyes: Eyes, holder: Entity): unknown[] {
  const things = eyes && holder !== eyes ? contentsSeen(eyes, holder) : [...holder.contents];
  return things.map((thing) => {
    const contents = carried(eyes, thing);
    return contents.length ? { name: thing.name, contents } : thing.name;
  });
}

/** All that is kept about a player, as JSON, but for the hash of their password. */
export function exportPlayer(world: World, name: string, withSpoilers: boolean): string {
  const player = findPlayer(world, name);
  const account = findAccount(world, name);
  const fields = Object.entries(player?.saved ?? {}).filter(
    ([key, value]) => withSpoilers || !isSpoiler(key, value),
  );
  const visited = (player && (visits.export?.(player) as number[] | undefined)) ?? [];
  const room = (player?.parkedIn ?? player)?.outermost;
  const data = player && {
    room: room && (withSpoilers || hasVisited(player, room)) ? room.name : undefined,
    carrying: carried(withSpoilers ? undefined : player, player),
    visited: visited.flatMap((id) => world.entity(id)?.name ?? []),
    character: Object.fromEntries(fields),
    ...Object.fromEntries(playerDataHooks(world).map((hook) => [hook.name, hook.export?.(player)])),
  };
  const role = player ? roleOf(player) : account?.role;
  return JSON.stringify(
    { name: capitalise(fold(name)), role, formerNames: account?.was, ...data },
    undefined,
    2,
  );
}

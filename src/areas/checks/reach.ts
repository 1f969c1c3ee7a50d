import { isDeepStrictEqual } from "node:util";
import { listedUpTo } from "../../text/grammar.js";
import { isInAHome, type Placement } from "../../world/blueprint.js";
import { cachedBy, isSameList } from "../../world/groups.js";
import { append } from "../../world/lists.js";
import { eachSliced, mapSliced, type Sliced } from "../../world/slices.js";
import { type AreaDraft, type Draft, keyOf, locationOf } from "../draft.js";
import type { Linked, LinkedArea } from "../link.js";
import type { Problem } from "../problems.js";

/** An area with more unreachable rooms than this gets one warning, or an imported world would get thousands. */
const MAX_NAMED = 10;

/** The rooms and things that a file's behaviour may lead to or make. */
const suppliedBy = (file: AreaDraft): string[] =>
  file.references.filter(({ supplies }) => supplies).map(({ path }) => path);

/** What a player can get to. Only a walk of the whole world tells, so it is kept while the layout stays the same. */
export interface Reach {
  readonly start: string;
  /** The rooms that the modules know of. */
  readonly byModules: readonly string[];
  readonly rooms: ReadonlySet<string>;
  /** The things that the world has. */
  readonly placed: ReadonlySet<string>;
  /** Those that are not locked away behind their own key. */
  readonly free: ReadonlySet<string>;
}

/** All of an area that decides which rooms can be reached. */
const waysOf = ({ file, blueprints }: LinkedArea): unknown => [
  suppliedBy(file),
  file.destinations,
  blueprints.flatMap(({ path, kind, exits }) =>
    kind === "room" ? [[path, exits?.map(({ to }) => to)]] : [],
  ),
];

/** All of an area that decides which things can be had. */
const placementsOf = ({ file, blueprints }: LinkedArea): unknown => [
  suppliedBy(file),
  blueprints.flatMap(({ path, kind, contents, container }) =>
    contents || container?.locked ? [[path, kind, contents, container?.locked && container.key]] : [],
  ),
];

const isAlike = (world: Linked, before: Linked, partOf: (area: LinkedArea) => unknown): boolean =>
  world.files.length === before.files.length &&
  world.byArea.size === before.byArea.size &&
  [...world.byArea].every(([path, area]) => {
    const other = before.byArea.get(path);
    return other === area || (other && isDeepStrictEqual(partOf(area), partOf(other)));
  });

/**
 * A misspelt exit counts as leading where it was `meant` to, so that one slip is one problem. The rooms and the things
 * are each taken from an `earlier` world, if nothing that decides them has changed.
 */
export function* reachOf(
  world: Linked,
  meant: ReadonlyMap<string, string>,
  byModules: readonly string[],
  earlier: { readonly world: Linked; readonly reach: Reach | undefined } | undefined,
): Sliced<Reach> {
  const { start } = world;
  const reachIfAlike = (partOf: (area: LinkedArea) => unknown): Reach | undefined =>
    earlier && isAlike(world, earlier.world, partOf) ? earlier.reach : undefined;
  const isSameStart = earlier?.reach?.start === start && isSameList(byModules, earlier.reach.byModules);
  const [sameWays, sameThings] = [isSameStart ? reachIfAlike(waysOf) : undefined, reachIfAlike(placementsOf)];
  if (sameWays && sameThings) return sameWays;
  const supplied = (yield* mapSliced(world.files, suppliedBy)).flat();
  const rooms = sameWays?.rooms ?? (yield* roomsFrom(world, [start, ...supplied, ...byModules], meant));
  const { placed, free } = sameThings ?? (yield* thingsToBeHad(world, supplied));
  return { start, byModules, rooms, placed, free };
}

function* roomsFrom(
  world: Linked,
  starts: readonly string[],
  meant: ReadonlyMap<string, string>,
): Sliced<Set<string>> {
  const rooms = new Set([...starts, ...world.files.flatMap((file) => file.destinations)]);
  yield* eachSliced(rooms, (path) => {
    for (const { to } of world.blueprints.get(path)?.exits ?? []) if (to) rooms.add(meant.get(to) ?? to);
  });
  return rooms;
}

function warningsOfCutOff(rooms: readonly Draft[], start: string): Problem[] {
  const [first] = rooms;
  const from = `from the start, ${start}`;
  if (!first || rooms.length <= MAX_NAMED)
    return rooms.map(({ path, location }) =>
      location.warning(`The room "${keyOf(path)}" is unreachable: no exits lead to it ${from}.`),
    );
  const keys = rooms.map(({ path }) => `"${keyOf(path)}"`);
  return [
    first.location.warning(
      `The rooms ${listedUpTo(MAX_NAMED, keys)} are unreachable: no exits lead to them ${from}.`,
    ),
  ];
}

const cutOffBy = cachedBy(({ rooms, start }: Reach) =>
  cachedBy(({ drafts }: LinkedArea) =>
    warningsOfCutOff(
      drafts.filter(({ path, kind }) => kind === "room" && !rooms.has(path) && !isInAHome(path)),
      start,
    ),
  ),
);

export function* checkRoomsReached(world: Linked, reach: Reach, problems: Problem[]): Sliced {
  if (world.blueprints.get(world.start)?.kind !== "room") return;
  for (const warnings of yield* mapSliced(world.byArea.values(), cutOffBy(reach))) problems.push(...warnings);
}

/** What lies in any room. A thing that many rooms place alike is listed once. */
function* placedInRooms(world: Linked, supplied: readonly string[]): Sliced<Placement[]> {
  const bare = new Set(supplied);
  const filled = new Set<Placement>();
  yield* eachSliced(world.blueprints.values(), ({ kind, contents }) => {
    if (kind !== "room" || !contents) return;
    for (const placement of contents) {
      if (placement.contents) filled.add(placement);
      else bare.add(placement.thing);
    }
  });
  return [...Array.from(bare, (thing) => ({ thing })), ...filled];
}

function* itemsOf<T>(lists: Iterable<readonly T[]>): Iterable<T> {
  for (const list of lists) yield* list;
}

/** The things that are placed anywhere, and those of them that a player can get at with the keys that can be had. */
function* thingsToBeHad(world: Linked, supplied: readonly string[]): Sliced<Pick<Reach, "placed" | "free">> {
  const placed = new Set<string>();
  const free = new Set<string>();
  const waiting = new Map<string, (readonly Placement[])[]>();
  const lists: (readonly Placement[])[] = [yield* placedInRooms(world, supplied)];
  const everything = new Set(lists);
  yield* eachSliced(itemsOf(everything), ({ thing, contents }) => {
    placed.add(thing);
    for (const inner of [contents, world.blueprints.get(thing)?.contents]) if (inner) everything.add(inner);
  });
  const open = new Set(lists);
  yield* eachSliced(itemsOf(open), ({ thing, contents }) => {
    free.add(thing);
    for (const inner of waiting.get(thing) ?? []) open.add(inner);
    waiting.delete(thing);
    const blueprint = world.blueprints.get(thing);
    const key = blueprint?.container?.locked ? blueprint.container.key : undefined;
    for (const inner of [contents, blueprint?.contents]) {
      if (!inner) continue;
      if (!key || free.has(key) || !placed.has(key)) open.add(inner);
      else append(waiting, key, inner);
    }
  });
  return { placed, free };
}

const locksIn = cachedBy(({ blueprints }: LinkedArea) =>
  blueprints.filter(({ container, door }) => (container ?? door)?.locked),
);

export function* checkLocks(
  world: Linked,
  { placed, free }: Reach,
  keyless: ReadonlySet<string>,
  problems: Problem[],
): Sliced {
  for (const { path, container, door } of (yield* mapSliced(world.byArea.values(), locksIn)).flat()) {
    if (keyless.has(path)) continue;
    const draft = world.drafts.get(path) as Draft;
    const key = (container ?? door)?.key;
    const warn = (fault: string): void =>
      void problems.push(locationOf(draft, "lock").warning(`"${keyOf(path)}" is locked, but ${fault}.`));
    if (!key) warn('has no "key" to unlock it');
    else if (world.blueprints.get(key)?.kind !== "thing" || (container && !placed.has(path))) continue;
    else if (!placed.has(key)) warn(`its key, ${key}, is not placed anywhere`);
    else if (!free.has(key)) warn(`its key, ${key}, is itself locked away for good`);
  }
}

import { listedUpTo } from "../../text/grammar.js";
import { areaOf, type Placement } from "../../world/blueprint.js";
import { alike } from "../../world/names.js";
import { type Draft, keyOf, locationOf } from "../draft.js";
import type { Linked } from "../link.js";
import type { Problem } from "../problems.js";

/** An area with more unreachable rooms than this gets one warning, or an imported world would get thousands. */
const MAX_NAMED = 10;

/** The rooms and things that behaviour may lead to or make. */
const supplied = (world: Linked): string[] =>
  world.files.flatMap((file) => file.references.filter(({ supplies }) => supplies).map(({ path }) => path));

/** A misspelt exit counts as leading where it was `meant` to, so that one slip is one problem. */
export function checkRoomsReached(
  world: Linked,
  meant: ReadonlyMap<string, string>,
  problems: Problem[],
): void {
  if (world.blueprints.get(world.start)?.kind !== "room") return;
  const reached = new Set([world.start, ...supplied(world)]);
  for (const path of reached)
    for (const { to } of world.blueprints.get(path)?.exits ?? []) if (to) reached.add(meant.get(to) ?? to);
  const cutOff = [...world.drafts.values()].filter(({ path, kind }) => kind === "room" && !reached.has(path));
  const start = `the start, ${world.start}`;
  for (const rooms of alike(cutOff, ({ path }) => areaOf(path))) {
    if (rooms.length > MAX_NAMED) {
      const keys = rooms.map(({ path }) => `"${keyOf(path)}"`);
      const named = listedUpTo(MAX_NAMED, keys);
      problems.push(
        rooms[0].location.warning(`The rooms ${named} are unreachable: no exits lead to them from ${start}.`),
      );
      continue;
    }
    for (const { path, location } of rooms)
      problems.push(
        location.warning(`The room "${keyOf(path)}" is unreachable: no exits lead to it from ${start}.`),
      );
  }
}

/** What lies in any room. A thing that many rooms place alike is listed once. */
function placedInRooms(world: Linked): Placement[] {
  const bare = new Set(supplied(world));
  const filled: Placement[] = [];
  for (const { kind, contents } of world.blueprints.values()) {
    if (kind !== "room" || !contents) continue;
    for (const placement of contents) {
      if (placement.contents) filled.push(placement);
      else bare.add(placement.thing);
    }
  }
  return [...Array.from(bare, (thing) => ({ thing })), ...new Set(filled)];
}

/** The things that the world has, and of those the ones that are not locked away behind their own key. */
function thingsToBeHad(world: Linked): { placed: Set<string>; free: Set<string> } {
  const placed = new Set<string>();
  const free = new Set<string>();
  const waiting = new Map<string, (readonly Placement[])[]>();
  const lists: (readonly Placement[])[] = [placedInRooms(world)];
  const everything = new Set(lists);
  for (const list of everything) {
    for (const { thing, contents } of list) {
      placed.add(thing);
      for (const inner of [contents, world.blueprints.get(thing)?.contents]) if (inner) everything.add(inner);
    }
  }
  const open = new Set(lists);
  for (const list of open) {
    for (const { thing, contents } of list) {
      free.add(thing);
      for (const inner of waiting.get(thing) ?? []) open.add(inner);
      waiting.delete(thing);
      const blueprint = world.blueprints.get(thing);
      const key = blueprint?.container?.locked ? blueprint.container.key : undefined;
      for (const inner of [contents, blueprint?.contents]) {
        if (!inner) continue;
        if (!key || free.has(key) || !placed.has(key)) open.add(inner);
        else waiting.get(key)?.push(inner) ?? waiting.set(key, [inner]);
      }
    }
  }
  return { placed, free };
}

export function checkLocks(world: Linked, keyless: ReadonlySet<string>, problems: Problem[]): void {
  let things: ReturnType<typeof thingsToBeHad> | undefined;
  for (const { path, container, door } of world.blueprints.values()) {
    const closure = container ?? door;
    if (!closure?.locked || keyless.has(path)) continue;
    const draft = world.drafts.get(path) as Draft;
    things ??= thingsToBeHad(world);
    const { placed, free } = things;
    const { key } = closure;
    const warn = (fault: string): void =>
      void problems.push(locationOf(draft, "lock").warning(`"${keyOf(path)}" is locked, but ${fault}.`));
    if (!key) warn('has no "key" to unlock it');
    else if (world.blueprints.get(key)?.kind !== "thing" || (container && !placed.has(path))) continue;
    else if (!placed.has(key)) warn(`its key, ${key}, is not placed anywhere`);
    else if (!free.has(key)) warn(`its key, ${key}, is itself locked away for good`);
  }
}

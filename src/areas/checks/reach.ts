import type { Placement } from "../../world/blueprint.js";
import { isUnlockedByRule } from "../conduct/survey.js";
import { keyOf, spotOf } from "../draft.js";
import type { Linked } from "../link.js";
import type { Problem } from "../problems.js";

/** The rooms and things that behaviour may lead to or make. */
const supplied = (world: Linked): string[] =>
  world.files.flatMap((file) => file.references.filter(({ supplies }) => supplies).map(({ path }) => path));

export function checkRoomsReached(world: Linked, problems: Problem[]): void {
  if (world.blueprints.get(world.start)?.kind !== "room") return;
  const reached = new Set([world.start, ...supplied(world)]);
  for (const path of reached)
    for (const { to } of world.blueprints.get(path)?.exits ?? []) if (to) reached.add(to);
  for (const { path, kind, spot } of world.drafts.values()) {
    if (kind !== "room" || reached.has(path)) continue;
    const message = `The room "${keyOf(path)}" is unreachable: no exits lead to it from the start, ${world.start}.`;
    problems.push(spot.warning(message));
  }
}

/** The things that the world has, and of those the ones that are not locked away behind their own key. */
function thingsToBeHad(world: Linked): { placed: Set<string>; free: Set<string> } {
  const [placed, free] = [new Set<string>(), new Set<string>()];
  const waiting = new Map<string, (readonly Placement[])[]>();
  const lists: (readonly Placement[])[] = [supplied(world).map((thing) => ({ thing }))];
  for (const { kind, contents } of world.blueprints.values())
    if (kind === "room" && contents) lists.push(contents);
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

export function checkLocks(world: Linked, problems: Problem[]): void {
  let things: ReturnType<typeof thingsToBeHad> | undefined;
  for (const draft of world.drafts.values()) {
    const blueprint = world.blueprints.get(draft.path);
    const closure = blueprint?.container ?? blueprint?.door;
    if (!closure?.locked || isUnlockedByRule(world, draft.path)) continue;
    things ??= thingsToBeHad(world);
    const [{ placed, free }, { key }] = [things, closure];
    const warn = (fault: string): void =>
      void problems.push(spotOf(draft, "lock").warning(`"${keyOf(draft.path)}" is locked, but ${fault}.`));
    if (!key) warn('has no "key" to unlock it');
    else if (!world.blueprints.has(key) || (draft.kind === "thing" && !placed.has(draft.path))) continue;
    else if (!placed.has(key)) warn(`its key, ${key}, is not placed anywhere`);
    else if (!free.has(key)) warn(`its key, ${key}, is itself locked away for good`);
  }
}

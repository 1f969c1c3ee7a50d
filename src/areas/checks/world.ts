// Every check of a linked world. What held of the last world without errors is not checked again, unless it may have changed.

import { areaOf } from "../../world/blueprint.js";
import { cachedBy } from "../../world/groups.js";
import { append } from "../../world/lists.js";
import { mapSliced, type Sliced } from "../../world/slices.js";
import type { CheckContext } from "../component.js";
import type { AreaDraft } from "../draft.js";
import type { AreaFormat } from "../format.js";
import type { Linked } from "../link.js";
import { isError } from "../problems.js";
import { checkComponents } from "./components.js";
import { type CloneCounts, checkContents } from "./contents.js";
import { roomsKnownToModules } from "./module-rooms.js";
import { checkLocks, checkRoomsReached, type Reach, reachOf } from "./reach.js";
import { checkReferences, checkRenames } from "./references.js";

/** What was found of a world. */
export interface Findings {
  readonly world: Linked;
  readonly clones: CloneCounts;
  readonly reach: Reach | undefined;
}

/** The areas that a file names anything of, and those that it may name things of. */
const areasNamedBy = cachedBy(({ references }: AreaDraft) => {
  const any = new Set<string>();
  const forThings = new Set<string>();
  for (const { path, kinds } of references) {
    any.add(areaOf(path));
    if (kinds.includes("thing")) forThings.add(areaOf(path));
  }
  return { any: [...any], forThings: [...forThings] };
});

/** The counts of the areas that are unchanged, as are all whose things they place, at any remove. */
function unaffected(world: Linked, sound: Findings, isChanged: (area: string) => boolean): CloneCounts {
  const users = new Map<string, string[]>();
  for (const [path, { file }] of world.byArea)
    for (const used of areasNamedBy(file).forThings) append(users, used, path);
  const affected = new Set([...world.byArea.keys(), ...users.keys()].filter(isChanged));
  for (const path of affected) for (const user of users.get(path) ?? []) affected.add(user);
  return new Map([...sound.clones].filter(([{ file }]) => !affected.has(file.area.path)));
}

/** `sound` is what was found of an earlier world, which had no errors. */
export function* checkWorld(
  context: Pick<CheckContext<unknown>, "world" | "problems" | "isPartial" | "hasModules">,
  format: AreaFormat,
  sound: Findings | undefined,
  dir: string,
): Sliced<Findings> {
  const { world, problems } = context;
  const isChanged = (area: string): boolean =>
    !world.byArea.has(area) || world.byArea.get(area) !== sound?.world.byArea.get(area);
  const isSuspect = (file: AreaDraft): boolean =>
    areasNamedBy(file).any.some(isChanged) || sound?.world.byArea.get(file.area.path)?.file !== file;
  const suspects = (yield* mapSliced(world.files, (file) => (isSuspect(file) ? [file] : []))).flat();
  const meant = yield* checkReferences(world, suspects, problems);
  checkRenames(world, problems);
  const known = sound ? unaffected(world, sound, isChanged) : new Map();
  const clones = yield* checkContents(world, known, problems);
  const keyless = yield* checkComponents(format.components, {
    ...context,
    registered: (point) => format.registered(point),
  });
  // With a file unread, the rest would warn of much that is not so.
  if (world.files.some((file) => !file.readable)) return { world, clones, reach: undefined };
  yield;
  const byModules = context.hasModules ? yield* roomsKnownToModules(dir, world) : [];
  const reach = yield* reachOf(world, meant, byModules, problems.some(isError) ? undefined : sound);
  yield* checkRoomsReached(world, reach, problems);
  yield* checkLocks(world, reach, keyless, problems);
  return { world, clones, reach };
}

import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Definitions } from "../world/blueprint.js";
import { ContentsCheck } from "./checks/contents.js";
import { checkGames } from "./checks/games.js";
import { checkLocks, checkRoomsReached } from "./checks/reach.js";
import { checkReferences, checkRenames } from "./checks/references.js";
import { checkConduct } from "./conduct.js";
import type { AreaDraft } from "./draft.js";
import { asSettled, type IsSound } from "./edit/unfinished.js";
import { type AreaFiles, byPrecedence, hasModules, isSame, readAreaFiles } from "./files.js";
import { type Linked, link } from "./link.js";
import { byPlace, isError, type Problem } from "./problems.js";
import { readArea } from "./read-area.js";

export interface Counts {
  readonly areas: number;
  readonly rooms: number;
  /** Those that lead somewhere. */
  readonly exits: number;
  readonly things: number;
}

export interface Loaded {
  /** Absent if any problem is an error. */
  readonly definitions: Definitions | undefined;
  readonly problems: Problem[];
  /** Of what could be read. */
  readonly counts: Counts;
}

interface Memory {
  readonly dir: string;
  readonly drafts: Map<string, { bytes: Buffer | string; draft: AreaDraft }>;
  last?: { readonly world: Linked; readonly withModules: boolean; readonly loaded: Loaded };
}

/** What is known of the last folder loaded, so that a reload parses only the files that changed. */
let memory: Memory | undefined;

function memoryOf(dir: string): Memory {
  if (memory?.dir !== resolve(dir)) memory = { dir: resolve(dir), drafts: new Map() };
  return memory;
}

function draftOf({ drafts }: Memory, file: string, bytes: Buffer | string): AreaDraft {
  const known = drafts.get(file);
  if (known && isSame(known.bytes, bytes)) return known.draft;
  const draft = readArea(file, bytes);
  drafts.set(file, { bytes, draft });
  return draft;
}

function countsOf({ areas, blueprints }: Definitions): Counts {
  const counts = { areas: areas.size, rooms: 0, exits: 0, things: 0 };
  for (const { kind, exits = [] } of blueprints.values()) {
    if (kind === "room") counts.rooms++;
    if (kind === "thing") counts.things++;
    for (const exit of exits) if (exit.to) counts.exits++;
  }
  return counts;
}

function checkWorld(world: Linked, problems: Problem[]): void {
  const meant = checkReferences(world, problems);
  checkRenames(world, problems);
  new ContentsCheck(world, problems).run();
  for (const draft of world.drafts.values()) checkConduct(draft, world, problems);
  // With a file unread, these would warn of much that is not so.
  if (world.files.some((file) => !file.readable)) return;
  checkRoomsReached(world, meant, problems);
  checkLocks(world, problems);
}

export const isSoundIn =
  (dir: string): IsSound =>
  (files) =>
    loadAreas(dir, files).definitions !== undefined;

/** The area files, with no edit half done. */
export const readSettledFiles = (dir: string): AreaFiles =>
  asSettled(dir, readAreaFiles(dir), isSoundIn(dir));

/**
 * Reads and checks every area file under `dir`, or `files` as if they were there.
 * Throws a `UserError` if there is no such folder.
 */
export function loadAreas(dir: string, files: AreaFiles = readSettledFiles(dir)): Loaded {
  const known = memoryOf(dir);
  const { last } = known;
  for (const file of known.drafts.keys()) if (!files.has(file)) known.drafts.delete(file);
  const drafts = [...files]
    .sort(([a], [b]) => byPrecedence(a, b))
    .map(([file, bytes]) => draftOf(known, file, bytes));
  const withModules = hasModules(dir);
  const isRepeat =
    last?.world.files.length === drafts.length && drafts.every((draft, n) => draft === last.world.files[n]);
  if (isRepeat && last.withModules === withModules) return last.loaded;

  const problems = drafts.flatMap((draft) => draft.problems);
  if (!files.size) {
    const message = "There are no area files (.yaml) in this folder. `ospec-mud init` starts a world.";
    problems.push({ severity: "error", file: ".", line: 1, column: 1, message });
  }
  const world = link(drafts, last?.world, problems);
  checkWorld(world, problems);
  checkGames(world, withModules, problems);
  const { start, areas, blueprints } = world;
  const loaded = {
    definitions: problems.some(isError) ? undefined : { start, areas, blueprints },
    problems: problems.sort(byPlace),
    counts: countsOf(world),
  };
  known.last = { world, withModules, loaded };
  return loaded;
}

/** Parses files ahead of `loadAreas`, letting a running server take turns between them. */
export async function parseAhead(dir: string, files: AreaFiles, signal?: AbortSignal): Promise<void> {
  let rested = performance.now();
  for (const [file, bytes] of files) {
    draftOf(memoryOf(dir), file, bytes);
    if (performance.now() - rested < 10) continue;
    await setImmediate(undefined, { signal });
    rested = performance.now();
  }
}

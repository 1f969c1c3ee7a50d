import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Definitions } from "../world/blueprint.js";
import { checkComponents } from "./checks/components.js";
import { ContentsCheck } from "./checks/contents.js";
import { checkLocks, checkRoomsReached } from "./checks/reach.js";
import { checkReferences, checkRenames } from "./checks/references.js";
import type { CheckContext, Extensions } from "./component.js";
import type { AreaDraft } from "./draft.js";
import { asSettled, type IsSound } from "./edit/unfinished.js";
import { type AreaFiles, byPrecedence, hasModules, isSame, readAreaFiles } from "./files.js";
import { type AreaFormat, formatOf, type Undeclared } from "./format.js";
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
  /** The paths that each area refers to, once for each mention. */
  referencesOf(area: string): readonly string[];
}

export interface LoadOptions {
  /** The files, as if they were in the folder. By default it is read. */
  readonly files?: AreaFiles;
  readonly undeclared?: Undeclared;
  /** Whether the world has modules that are not among the extensions. By default, whether it has any. */
  readonly isPartial?: boolean;
}

interface Memory {
  readonly dir: string;
  readonly format: AreaFormat;
  readonly drafts: Map<string, { bytes: Buffer | string; draft: AreaDraft }>;
  last?: { readonly world: Linked; readonly isPartial: boolean; readonly loaded: Loaded };
}

/** What is known of the last folder loaded, so that a reload parses only the files that changed. */
let memory: Memory | undefined;

function memoryOf(dir: string, format: AreaFormat): Memory {
  if (memory?.dir !== resolve(dir) || memory.format !== format)
    memory = { dir: resolve(dir), format, drafts: new Map() };
  return memory;
}

function draftOf({ drafts, format }: Memory, file: string, bytes: Buffer | string): AreaDraft {
  const known = drafts.get(file);
  if (known && isSame(known.bytes, bytes)) return known.draft;
  const draft = readArea(file, bytes, format);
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

function checkWorld(
  world: Linked,
  format: AreaFormat,
  modules: Pick<CheckContext<unknown>, "isPartial" | "hasModules">,
  problems: Problem[],
): void {
  const meant = checkReferences(world, problems);
  checkRenames(world, problems);
  new ContentsCheck(world, problems).run();
  const keyless = checkComponents(format.components, {
    world,
    ...modules,
    problems,
    registered: (point) => format.registered(point),
  });
  // With a file unread, these would warn of much that is not so.
  if (world.files.some((file) => !file.readable)) return;
  checkRoomsReached(world, meant, problems);
  checkLocks(world, keyless, problems);
}

export const isSoundIn =
  (dir: string, extensions: Extensions): IsSound =>
  (files) =>
    loadAreas(dir, extensions, { files, undeclared: "any" }).definitions !== undefined;

/** The area files, with no edit half done. */
export const readSettledFiles = (dir: string, extensions: Extensions): AreaFiles =>
  asSettled(dir, readAreaFiles(dir), isSoundIn(dir, extensions));

/**
 * Reads and checks every area file under `dir`, with the components among `extensions`.
 * Throws a `UserError` if there is no such folder.
 */
export function loadAreas(dir: string, extensions: Extensions, options: LoadOptions = {}): Loaded {
  const { files = readSettledFiles(dir, extensions), undeclared, isPartial = hasModules(dir) } = options;
  const format = formatOf(extensions, undeclared);
  const known = memoryOf(dir, format);
  const { last } = known;
  for (const file of known.drafts.keys()) if (!files.has(file)) known.drafts.delete(file);
  const drafts = [...files]
    .sort(([a], [b]) => byPrecedence(a, b))
    .map(([file, bytes]) => draftOf(known, file, bytes));
  const isRepeat =
    last?.world.files.length === drafts.length && drafts.every((draft, n) => draft === last.world.files[n]);
  if (isRepeat && last.isPartial === isPartial) return last.loaded;

  const problems = drafts.flatMap((draft) => draft.problems);
  if (!files.size) {
    const message = "There are no area files (.yaml) in this folder. `ospec-mud init` starts a world.";
    problems.push({ severity: "error", file: ".", line: 1, column: 1, message });
  }
  const world = link(drafts, format, last?.world, problems);
  checkWorld(world, format, { isPartial, hasModules: isPartial || hasModules(dir) }, problems);
  const { start, areas, blueprints } = world;
  const loaded = {
    definitions: problems.some(isError) ? undefined : { start, areas, blueprints },
    problems: problems.sort(byPlace),
    counts: countsOf(world),
    referencesOf: (path: string) =>
      drafts.find(({ area }) => area.path === path)?.references.map((reference) => reference.path) ?? [],
  };
  known.last = { world, isPartial, loaded };
  return loaded;
}

/** Parses files ahead of `loadAreas`, letting a running server take turns between them. */
export async function parseAhead(
  dir: string,
  format: AreaFormat,
  files: AreaFiles,
  signal?: AbortSignal,
): Promise<void> {
  let rested = performance.now();
  for (const [file, bytes] of files) {
    draftOf(memoryOf(dir, format), file, bytes);
    if (performance.now() - rested < 10) continue;
    await setImmediate(undefined, { signal });
    rested = performance.now();
  }
}

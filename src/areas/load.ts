import { resolve } from "node:path";
import { NO_WORLD, speaking } from "../text/language.js";
import type { Definitions } from "../world/blueprint.js";
import { isSameList } from "../world/groups.js";
import { atOnce, type Sliced } from "../world/slices.js";
import { checkWorld, type Findings } from "./checks/world.js";
import type { Extensions } from "./component.js";
import type { AreaDraft } from "./draft.js";
import { type AreaFiles, byPrecedence, hasModules, isSame, readAreaFiles } from "./files.js";
import { type AreaFormat, formatOf, type Undeclared } from "./format.js";
import { type Linked, link } from "./link.js";
import { byPlace, isError, type Problem } from "./problems.js";
import { readArea } from "./read-area.js";
import { asSettled, type IsSound } from "./unfinished-edit.js";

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

/** By name, the bytes of some files and what they read as. */
type Readings = Map<string, { readonly bytes: Buffer | string; readonly draft: AreaDraft }>;

interface Load {
  readonly readings: Readings;
  readonly world: Linked;
  readonly isPartial: boolean;
  readonly loaded: Loaded;
}

interface Memory {
  readonly dir: string;
  readonly format: AreaFormat;
  readonly readings: Readings;
  /** The latest first. There are two, as an edit loads the files as they were and as they will be. */
  recent: readonly Load[];
  /** Of the latest load that had no errors. */
  sound?: Findings;
}

/** What is known of the last folder loaded, so that a reload parses and checks only what changed. */
let memory: Memory | undefined;

function memoryOf(dir: string, format: AreaFormat): Memory {
  if (memory?.dir !== resolve(dir) || memory.format !== format)
    memory = { dir: resolve(dir), format, readings: new Map(), recent: [] };
  return memory;
}

function* read(known: Memory, files: AreaFiles): Sliced<Readings> {
  const readings: Readings = new Map();
  for (const [file, bytes] of [...files].sort(([a], [b]) => byPrecedence(a, b))) {
    const earlier = [...known.recent, known]
      .map((each) => each.readings.get(file))
      .find((reading) => reading && isSame(reading.bytes, bytes));
    const reading = { bytes, draft: earlier?.draft ?? (yield* readArea(file, bytes, known.format)) };
    known.readings.set(file, reading);
    readings.set(file, reading);
  }
  for (const file of known.readings.keys()) if (!files.has(file)) known.readings.delete(file);
  return readings;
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

function* loadAfresh(
  known: Memory,
  drafts: readonly AreaDraft[],
  isPartial: boolean,
): Sliced<Omit<Load, "readings">> {
  const { dir, format } = known;
  const problems = drafts.flatMap((draft) => draft.problems);
  if (!drafts.length) {
    const message = "There are no area files (.yaml) in this folder. `ospec-mud init` starts a world.";
    problems.push({ severity: "error", file: ".", line: 1, column: 1, message });
  }
  const world = yield* link(drafts, format, known.recent[0]?.world, problems);
  const context = { world, problems, isPartial, hasModules: isPartial || hasModules(dir) };
  const findings = yield* checkWorld(context, format, known.sound, dir);
  const isSound = !problems.some(isError);
  if (isSound) known.sound = findings;
  const { start, areas, blueprints } = world;
  const loaded = {
    definitions: isSound ? { start, areas, blueprints } : undefined,
    problems: problems.sort(byPlace),
    get counts() {
      return countsOf(world);
    },
    referencesOf: (path: string) => world.byArea.get(path)?.file.references.map((each) => each.path) ?? [],
  };
  return { world, isPartial, loaded };
}

export const isSoundIn =
  (dir: string, extensions: Extensions): IsSound =>
  (files) =>
    loadAreas(dir, extensions, { files, undeclared: "any" }).definitions !== undefined;

/** These files of `dir`, with no edit half done. */
export const settled = (dir: string, files: AreaFiles, extensions: Extensions): AreaFiles =>
  asSettled(dir, files, isSoundIn(dir, extensions));

/**
 * Reads and checks every area file under `dir`, with the components among `extensions`.
 * Throws a `UserError` if there is no such folder.
 */
export const loadAreas = (dir: string, extensions: Extensions, options: LoadOptions = {}): Loaded =>
  atOnce(loadAreasSliced(dir, extensions, options));

/** Files must read alike at a start and at a reload, so the language of the running world has no say in it. */
export function* loadAreasSliced(dir: string, extensions: Extensions, options: LoadOptions): Sliced<Loaded> {
  const work = load(dir, extensions, options);
  for (;;) {
    const step = speaking(NO_WORLD, () => work.next());
    if (step.done) return step.value;
    yield;
  }
}

function* load(dir: string, extensions: Extensions, options: LoadOptions): Sliced<Loaded> {
  const {
    files = settled(dir, readAreaFiles(dir), extensions),
    undeclared,
    isPartial = hasModules(dir),
  } = options;
  const known = memoryOf(dir, formatOf(extensions, undeclared));
  const readings = yield* read(known, files);
  const drafts = Array.from(readings.values(), ({ draft }) => draft);
  const found = known.recent.find(
    (each) => each.isPartial === isPartial && isSameList(each.world.files, drafts),
  ) ?? { ...(yield* loadAfresh(known, drafts, isPartial)), readings };
  known.recent = [found, ...known.recent.filter((each) => each !== found)].slice(0, 2);
  return found.loaded;
}

// The order of a start: set up every module, read the area files with the keys that they declare, fill the world, and
// start the engine. Each step happens once.

import { fingerprint, hasModules, readAreaFiles } from "../areas/files.js";
import type { Undeclared } from "../areas/format.js";
import { componentKeysIn } from "../areas/own-keys.js";
import { formatProblem, isError } from "../areas/problems.js";
import type { Module } from "../commands/module.js";
import type { Engine } from "../engine/engine.js";
import { UserError } from "../user-error.js";
import type { Definitions } from "../world/blueprint.js";
import { mergeDefinitions } from "../world/merge/index.js";
import { populate } from "../world/stock.js";
import type { Transaction } from "../world/transaction.js";
import type { World } from "../world/world.js";
import { readCompiled } from "./compiled-areas.js";
import { idleEngine } from "./engine.js";
import { loaderOf } from "./modules/loader.js";

const MAX_ERRORS = 20;

/** What the area files define, or what is wrong with them. */
export type Reading =
  { readonly definitions: Definitions; readonly fingerprint: string } | { readonly errors: string };

export function definitionsOf(reading: Reading): Definitions {
  if ("errors" in reading) throw new UserError(`The area files have errors.\n${reading.errors}`);
  return reading.definitions;
}

export interface StartOptions {
  /** Set up after those in the world's folder. */
  readonly modules?: readonly Module[];
  /** The fingerprint of the files that a saved world's definitions came from. The same files are not parsed again. */
  readonly savedFingerprint?: string;
  /** Hears why modules of the folder did not load. By default each reason is logged. */
  onFailures?(failures: readonly string[]): void;
  /** Brings the world into line with the files. `provisional` is what was put in an empty world before that. */
  open?(reading: Reading, provisional: Transaction | undefined): void;
}

/** Gives a world that no one has played in yet its rooms and things. Call it within a transaction. */
export function fillWorld(world: World, definitions: Definitions): void {
  if (world.size) mergeDefinitions(world, definitions, { updateClones: true });
  else populate(world, definitions);
}

interface Reader {
  /** `undeclared` gives the unknown keys that are to be kept. It is not called if the files need no parsing. */
  read(undeclared?: () => Undeclared): Reading;
  fillProvisionally?(): Transaction | undefined;
}

async function readerOf(world: World, areas: string, options: StartOptions): Promise<Reader> {
  const present = fingerprint(areas);
  const known = present === options.savedFingerprint ? world.definitions : readCompiled(present);
  if (known) return { read: () => ({ definitions: known, fingerprint: present }) };
  const bytes = readAreaFiles(areas);
  const print = fingerprint(areas, bytes);
  const { loadAreas, settled, fillProvisionally } = await import("./read-areas.js");
  const files = settled(areas, bytes, world);
  const isPartial = Boolean(options.modules?.length) || hasModules(areas);
  return {
    read(undeclared) {
      const { definitions, problems } = loadAreas(areas, world, {
        files,
        undeclared: undeclared?.(),
        isPartial,
      });
      if (definitions) return { definitions, fingerprint: print };
      const errors = problems.filter(isError).map(formatProblem);
      const more = errors.length > MAX_ERRORS ? ['"ospec-mud check" lists the rest.'] : [];
      return { errors: [...errors.slice(0, MAX_ERRORS), ...more].join("\n") };
    },
    fillProvisionally: () => fillProvisionally(world, areas, files),
  };
}

/** Sets up the modules and fills the world, but does not start it. */
export async function openAreas(engine: Engine, options: StartOptions): Promise<void> {
  const { world, log } = engine;
  const {
    modules = [],
    onFailures = (failures) => failures.map((failure) => log.error("modules", failure)),
    open = (reading) => world.journal.transact(() => fillWorld(world, definitionsOf(reading))),
  } = options;
  const reader = await readerOf(world, engine.options.areas as string, options);
  let isOpen = false;
  let provisional: Transaction | undefined;
  // A `setup` that takes `api.world` may look for a room, so the files are read at that moment. If they have keys that
  // are not declared yet, it makes do with the saved world or a provisional one, and they are read again afterwards.
  const openEarly = (): void => {
    const reading = reader.read();
    if ("definitions" in reading) {
      open(reading, undefined);
      isOpen = true;
    } else if (!world.size) provisional = reader.fillProvisionally?.();
  };
  const saved = world.definitions;
  const failures = await loaderOf(engine).loadAll(modules, openEarly);
  if (failures.length) onFailures(failures);
  // The keys of a module that is broken or has been removed are kept as they are written.
  const undeclared = (): Undeclared => (failures.length ? "any" : componentKeysIn(saved));
  if (!isOpen) open(reader.read(undeclared), provisional);
}

/** Starts an engine from `assembleEngine` on its area files. If that fails, the engine is stopped. */
export async function startWorld(engine: Engine, options: StartOptions = {}): Promise<void> {
  try {
    await openAreas(engine, options);
    engine.start();
  } catch (error) {
    await engine.stop();
    throw error;
  }
}

/** What a world's area files define, with the keys of its modules. Throws a `UserError` if they have errors. */
export async function definitionsIn(areas: string): Promise<Definitions> {
  const engine = idleEngine(areas);
  await openAreas(engine, {}).finally(() => engine.stop());
  return engine.world.definitions;
}

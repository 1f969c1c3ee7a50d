import type { Log } from "../actions/services.js";
import type { Extensions } from "../areas/component.js";
import { coreModule } from "../commands/core.js";
import { ManualClock } from "../engine/clock.js";
import { Engine, type EngineOptions } from "../engine/engine.js";
import { World } from "../world/world.js";
import { accountsModule } from "./accounts/members.js";
import { visitorsModule } from "./accounts/visitors.js";
import { workshopModule } from "./building/module.js";
import { FEATURES } from "./features.js";
import { modulesModule } from "./modules/module.js";
import { metricsModule } from "./stats.js";
import { recordingModule } from "./transcripts/module.js";
import { wordingModule } from "./wording/module.js";
import { worldKeysModule } from "./world-keys/module.js";

/**
 * An engine with every built-in feature, and with the parts that run the server itself. They are set up but not yet
 * started, so the world may still be empty.
 */
export const assembleEngine = (options: EngineOptions): Engine =>
  new Engine(options, (engine) => [
    coreModule,
    wordingModule,
    accountsModule(engine),
    visitorsModule(options),
    workshopModule(options),
    ...FEATURES,
    worldKeysModule,
    metricsModule(engine),
    modulesModule(engine),
    recordingModule(engine),
  ]);

/** A running engine, on a world that is already filled. It does not load the modules in the world's folder. */
export function createEngine(options: EngineOptions): Engine {
  const engine = assembleEngine(options);
  engine.start();
  return engine;
}

const SILENT: Log = { info() {}, warn() {}, error() {} };

/** For a command such as `check`, which asks what the modules have added and never starts the world. */
export const idleEngine = (areas?: string, world = new World()): Engine =>
  assembleEngine({ world, areas, scratch: true, clock: new ManualClock(), log: SILENT });

let builtIn: Extensions | undefined;

/** What the built-in features add, for a command such as `import` that has no world's folder to load modules from. */
export function builtInExtensions(): Extensions {
  const { latest } = World;
  builtIn ??= idleEngine().world;
  World.latest = latest;
  return builtIn;
}

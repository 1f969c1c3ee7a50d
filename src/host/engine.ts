import { coreModule } from "../commands/core.js";
import { Engine, type EngineOptions } from "../engine/engine.js";
import { accountsModule } from "../engine/login/members.js";
import { visitorsModule } from "../engine/login/visitors.js";
import { workshopModule } from "./building/module.js";
import { FEATURES } from "./features.js";
import { modulesModule } from "./modules/module.js";
import { metricsModule } from "./stats.js";
import { recordingModule } from "./transcripts/module.js";

/** An engine with every built-in feature, and with the parts that run the server itself. */
export const createEngine = (options: EngineOptions): Engine =>
  new Engine(options, (engine) => [
    coreModule,
    accountsModule(engine),
    visitorsModule(options),
    workshopModule(options),
    ...FEATURES,
    metricsModule(engine),
    modulesModule(engine),
    recordingModule(engine),
  ]);

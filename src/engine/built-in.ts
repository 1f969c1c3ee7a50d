import { behaviourModule } from "../commands/behaviour/module.js";
import { companyModule } from "../commands/company/module.js";
import { coreModule } from "../commands/core.js";
import { everydayModule } from "../commands/everyday/module.js";
import { explainingModule } from "../commands/explaining/module.js";
import { gamesModule } from "../commands/games/module.js";
import type { Module } from "../commands/module.js";
import { scriptingModule } from "../commands/scripting/module.js";
import { adminModule } from "./admin/module.js";
import { buildingModule } from "./building/module.js";
import type { Engine } from "./engine.js";
import { clientsModule } from "./feeds/module.js";
import { accountsModule } from "./login/members.js";
import { visitorsModule } from "./login/visitors.js";
import { metricsModule } from "./metrics/module.js";
import { modulesModule } from "./modules/module.js";
import { recordingModule } from "./transcripts/module.js";

/** The engine's own features are modules too, made with the same API as anyone's. */
export function builtInModules(engine: Engine): Module[] {
  const { options } = engine;
  return [
    coreModule,
    accountsModule(engine),
    visitorsModule(options.guests ?? true, options.scratch ?? false, options.rateLimit !== false),
    clientsModule,
    everydayModule,
    companyModule(options.areas),
    gamesModule,
    buildingModule(options),
    metricsModule(engine),
    modulesModule(engine),
    behaviourModule,
    adminModule(engine),
    scriptingModule,
    explainingModule,
    recordingModule(engine),
  ];
}

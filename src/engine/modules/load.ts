import type { Engine } from "../engine.js";
import { shelfOf } from "./shelf.js";

/** Keeps the process alive through errors that modules raise outside any turn, until the engine stops. */
function outliveStrayErrors(engine: Engine): void {
  // Such an error often has no stack that leads to its module. It cannot have left a turn half done.
  const report = (error: unknown): void => {
    const place = shelfOf(engine).placeOf(error) ?? "Something, most likely a module,";
    engine.log.error("modules", `${place} raised an error outside any turn.`, { error });
  };
  process.on("unhandledRejection", report).on("uncaughtException", report);
  engine.install({
    name: "stray-errors",
    setup: (api) =>
      api.onUnload(() => process.off("unhandledRejection", report).off("uncaughtException", report)),
  });
}

/** For a program that owns its process: loads the world's modules, and logs those that fail. */
export async function loadModules(engine: Engine): Promise<void> {
  const shelf = shelfOf(engine);
  shelf.beforeFirstLoad = () => outliveStrayErrors(engine);
  for (const failure of await shelf.loadAll()) engine.log.error("modules", failure);
}

import type { Engine } from "../../engine/engine.js";
import { loaderOf } from "./loader.js";

const OWN_CODE = new URL(".", import.meta.url).href;

/** Whether a stack is whole, and runs through the engine and Node alone. */
export function isEngineFault(error: unknown, ownCode = OWN_CODE): boolean {
  const frames = error instanceof Error ? (error.stack?.match(/^ +at .*/gm) ?? []) : [];
  const outsideNode = frames.filter((frame) => !/[ (]node:|\(<anonymous>\)/.test(frame));
  const isOwn = (frame: string): boolean => frame.includes(ownCode);
  return frames.length < Error.stackTraceLimit && outsideNode.length > 0 && outsideNode.every(isOwn);
}

/** Keeps the process alive through errors that modules raise outside any turn, until the engine stops. */
function outliveStrayErrors(engine: Engine): void {
  // Such an error often has no stack that leads to its module. It cannot have left a turn half done.
  const report = (error: unknown): void => {
    const place = loaderOf(engine).placeOf(error) ?? "Something, most likely a module,";
    engine.log.error("modules", `${place} raised an error outside any turn.`, { error });
  };
  // The engine's own fault ends the process, as it does in a world without modules.
  const reportOrDie = (error: unknown): void => {
    if (isEngineFault(error)) throw error;
    report(error);
  };
  process.on("unhandledRejection", report).on("uncaughtException", reportOrDie);
  engine.install({
    name: "stray-errors",
    setup: (api) =>
      api.onUnload(() => process.off("unhandledRejection", report).off("uncaughtException", reportOrDie)),
  });
}

/** For a program that owns its process: loads the world's modules, and logs those that fail. */
export async function loadModules(engine: Engine): Promise<void> {
  const loader = loaderOf(engine);
  loader.beforeFirstLoad = () => outliveStrayErrors(engine);
  for (const failure of await loader.loadAll()) engine.log.error("modules", failure);
}

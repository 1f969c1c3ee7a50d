import { join, sep } from "node:path";
import type { Engine } from "../../engine/engine.js";
import { packageFile } from "../../package-files.js";
import { loaderOf } from "./loader.js";

/** Whether a stack is whole, and runs through the engine, its packages and Node alone. */
export function isEngineFault(error: unknown, root = packageFile("")): boolean {
  const frames = error instanceof Error ? (error.stack?.match(/^ +at .*/gm) ?? []) : [];
  const isIn = (folder: string, frame: string): boolean => frame.includes(join(root, folder, sep));
  // A frame names the bundle or, through its source map, the file that went into it.
  const isOwn = (frame: string): boolean => isIn("dist", frame) || isIn("src", frame);
  const isBorrowed = (frame: string): boolean =>
    /[ (]node:|\(<anonymous>\)/.test(frame) || isIn("node_modules", frame);
  return (
    frames.length < Error.stackTraceLimit &&
    frames.some(isOwn) &&
    frames.every((frame) => isOwn(frame) || isBorrowed(frame))
  );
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

/** For a program that owns its process. It takes effect when the first of the world's modules is loaded. */
export function guardAgainstStrayErrors(engine: Engine): void {
  loaderOf(engine).beforeFirstLoad = () => outliveStrayErrors(engine);
}

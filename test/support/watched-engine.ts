// The real engine with a watched log. `typescript-hooks.mjs` gives it to whatever imports the engine, so an error is also
// noticed where `runWorld` or a transcript has made one.
import * as original from "../../src/engine/engine.js";
import { watchLog } from "./logged-errors.js";

export * from "../../src/engine/engine.js";

export class Engine extends original.Engine {
  constructor(options, modules) {
    super({ ...options, log: watchLog(options.log) }, modules);
  }
}

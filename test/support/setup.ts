// Runs before every test file.
import { afterAll, beforeEach, vi } from "vitest";
import { checkLoggedErrors, watchLog } from "./logged-errors.js";

// The real engine with a watched log, also where `runWorld` or a transcript makes it.
vi.mock("../../src/engine/engine.js", async (importOriginal) => {
  const original = await importOriginal();
  class Engine extends original.Engine {
    constructor(options, modules) {
      super({ ...options, log: watchLog(options.log) }, modules);
    }
  }
  return { ...original, Engine };
});

// Added first, so it runs last, once the test's engines and servers have stopped.
beforeEach(({ onTestFinished }) => onTestFinished(checkLoggedErrors));
afterAll(checkLoggedErrors);

// Loaded by a thread that needs a module's pure functions, such as the rules of its game.

import type { Replicate } from "../../actions/services.js";
import type { ModuleApi } from "../../commands/module.js";
import { World } from "../../world/world.js";
import { moduleIn } from "./contain.js";
import { evaluate } from "./evaluate.js";
import { ModuleTimers } from "./timers.js";

const ignore = (): void => {};

const replicate: Replicate = async ({ entry, files }) => {
  const timers = new ModuleTimers(ignore);
  const unloading: (() => void)[] = [];
  const added = new Map<string, Map<string, unknown>>();
  const api: ModuleApi = {
    world: new World(),
    log: { info: ignore, warn: ignore, error: ignore },
    now: Date.now,
    add(point, value) {
      added.set(point.name, (added.get(point.name) ?? new Map()).set(point.nameOf(value), value));
    },
    verb: ignore,
    action: ignore,
    term: ignore,
    check: ignore,
    guard: ignore,
    component: ignore,
    on: ignore,
    after: () => ignore,
    every: () => ignore,
    onStart: ignore,
    onUnload: (action) => void unloading.push(action),
  };
  try {
    moduleIn(await evaluate(entry, timers.globals, files), entry)?.setup?.(api);
  } finally {
    timers.end();
    for (const action of unloading) action();
  }
  return added;
};

export default replicate;

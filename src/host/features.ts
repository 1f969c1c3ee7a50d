import type { Log } from "../actions/services.js";
import type { Extensions } from "../areas/component.js";
import { coreModule } from "../commands/core.js";
import { isModule, type Module } from "../commands/module.js";
import { ManualClock } from "../engine/clock.js";
import { install } from "../engine/install.js";
import * as exported from "../features/index.js";
import { World } from "../world/world.js";

function inOrder(modules: readonly Module[]): Module[] {
  const ordered = new Set<Module>();
  const add = (module: Module): void => {
    for (const other of modules) if (module.requires?.includes(other.name)) add(other);
    ordered.add(module);
  };
  modules.forEach(add);
  return [...ordered];
}

/** Each module that features/index.ts exports, by name, but after those that it requires. */
export const FEATURES: readonly Module[] = inOrder(
  Object.values<unknown>(exported)
    .filter(isModule)
    .sort((a, b) => (a.name < b.name ? -1 : 1)),
);

export const SILENT: Log = { info() {}, warn() {}, error() {} };

let declared: Extensions | undefined;

/** What the built-in features declare, for reading and writing area files with no engine running. */
export function builtInExtensions(): Extensions {
  if (declared) return declared;
  const { latest } = World;
  const world = new World();
  World.latest = latest;
  const runner = { run() {}, followAll() {}, postpone: () => () => {} };
  const idle = { world, clock: new ManualClock(), log: SILENT, runner };
  for (const module of [coreModule, ...FEATURES]) install(idle, module);
  declared = world;
  return world;
}

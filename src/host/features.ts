import { isModule, type Module } from "../commands/module.js";
import * as adventure from "../features/adventure/index.js";
import * as basics from "../features/basics/index.js";
import * as behaviour from "../features/behaviour/index.js";
import * as diku from "../features/diku/index.js";
import * as games from "../features/games/index.js";
import * as social from "../features/social/index.js";
import * as staff from "../features/staff/index.js";

const GROUPS = { adventure, basics, behaviour, diku, games, social, staff };

function inOrder(modules: readonly Module[]): Module[] {
  const ordered = new Set<Module>();
  const add = (module: Module): void => {
    for (const other of modules) if (module.requires?.includes(other.name)) add(other);
    ordered.add(module);
  };
  modules.forEach(add);
  return [...ordered];
}

/** Each module that a group's index exports, by name, but after those that it requires. */
export const FEATURES: readonly Module[] = inOrder(
  Object.entries(GROUPS)
    .flatMap(([group, exported]) =>
      Object.values<unknown>(exported)
        .filter(isModule)
        .map((module) => ({ ...module, group })),
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1)),
);

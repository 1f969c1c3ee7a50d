import { isModule, type Module } from "../commands/module.js";
import * as exported from "../features/index.js";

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

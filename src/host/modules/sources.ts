// Remembers which file each contribution came from, so that another thread can make its own copy.

import { randomUUID } from "node:crypto";
import { pathToFileURL } from "node:url";
import type { ModuleSource } from "../../actions/services.js";
import type { Module } from "../../commands/module.js";
import { packageFile } from "../../package-files.js";

const sources = new WeakMap<object, ModuleSource>();

export const sourceOf = (value: object): ModuleSource | undefined => sources.get(value);

/** Its `files` are filled in as they are read. */
export const newSource = (entry: string): ModuleSource => ({
  id: randomUUID(),
  loader: pathToFileURL(packageFile("dist/replicate.worker.js")).href,
  entry,
  files: new Map(),
});

export const traced = (module: Module, source: ModuleSource): Module => ({
  ...module,
  setup: (api) =>
    module.setup?.({
      ...api,
      add(point, value, priority) {
        api.add(point, value, priority);
        if (typeof value === "object" && value) sources.set(value, source);
      },
    }),
});

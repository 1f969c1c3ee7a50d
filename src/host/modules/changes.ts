// What `--watch` does about modules.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listModuleSources, stampOf, statOf } from "../../areas/files.js";
import { decode } from "../../areas/yaml/encoding.js";
import { speaking } from "../../text/language.js";
import { ofModules } from "../messages.js";
import { moduleFiles, panelFiles } from "./files.js";
import type { ModuleLoader } from "./loader.js";

const panelOf = (entry: string): string[] => Object.values(panelFiles(entry)).flatMap((file) => file ?? []);

/** Changes whenever a module is written, added or removed, or a file that one imports. */
export function modulesStamp(loader: ModuleLoader): string {
  const { folder } = loader;
  if (!folder) return "";
  const present = listModuleSources(dirname(folder)).map((file) => join(folder, file));
  const imported = [...loader.sources.values()].flatMap(({ entry, files }) => [
    ...files.keys(),
    ...panelOf(entry),
  ]);
  return [...new Set([...present, ...imported])].map((file) => `${file} ${stampOf(statOf(file))}`).join("\n");
}

function hasChanged([file, text]: [string, string]): boolean {
  try {
    return decode(readFileSync(file)).text !== text;
  } catch {
    return true;
  }
}

export interface ModuleNews {
  readonly line: string;
  readonly isFailure: boolean;
}

function isDue(loader: ModuleLoader, name: string, entries: readonly string[]): boolean {
  const source = loader.sources.get(name);
  if (!source || String(entries) !== source.entry) return true;
  return [...source.files].some(hasChanged) || panelOf(source.entry).some((file) => !source.files.has(file));
}

/** Brings the running modules into line with their files. One that an admin unloaded waits until it is saved again. */
export const followModules = (loader: ModuleLoader): Promise<ModuleNews[]> =>
  speaking(loader.world, () => follow(loader));

async function follow(loader: ModuleLoader): Promise<ModuleNews[]> {
  const present = moduleFiles(loader.folder);
  const before = new Map(loader.list().map((state) => [state.name, state]));
  const due = [...present].filter(([name, entries]) => isDue(loader, name, entries)).map(([name]) => name);
  const news = new Map<string, ModuleNews>();
  const note = (name: string, failure: string | undefined, done: string): void =>
    void news.set(name, { line: failure ?? done, isFailure: Boolean(failure) });

  const load = async (name: string): Promise<void> => {
    const failure = await loader.load(name);
    const { module: old, failure: known } = before.get(name) ?? {};
    const isHelper = !old && !loader.list().some((state) => state.name === name);
    if (isHelper || (failure && failure === known && !due.includes(name))) return;
    const reason = failure && ofModules.failed({ reason: failure, keptOld: loader.isLoaded(name) });
    note(name, reason, ofModules.followed({ name, done: old ? "reloaded" : "loaded" }));
  };

  for (const name of [...loader.sources.keys()].filter((each) => !present.has(each))) {
    if (loader.isLoaded(name)) note(name, await loader.unload(name), ofModules.gone({ name }));
    if (!loader.isLoaded(name)) loader.sources.delete(name);
  }
  for (const name of due) await load(name);
  // One that failed may have lacked a file or a module that is there now.
  for (const { name, failure } of loader.list())
    if (failure && present.has(name) && due.join() !== name) await load(name);
  return [...news.values()];
}

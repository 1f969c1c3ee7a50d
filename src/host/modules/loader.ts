import { dirname, join, relative, resolve } from "node:path";
import type { ModuleSource } from "../../actions/services.js";
import type { Module } from "../../commands/module.js";
import type { Engine } from "../../engine/engine.js";
import { MODULE_PANELS, type ModulePanel } from "../../engine/page.js";
import { excerpt, listed } from "../../text/grammar.js";
import { cleanLines, plain } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import type { World } from "../../world/world.js";
import { FEATURES } from "../features.js";
import { ofModules } from "../messages.js";
import { leftOutNeeds } from "../world-keys/without.js";
import { contained, moduleIn } from "./contain.js";
import { moduleFiles, moduleName } from "./files.js";
import { newSource, traced } from "./sources.js";
import { ModuleTimers } from "./timers.js";

const LOAD_SECONDS = 10;

/** A module whose files have been run. */
interface Candidate {
  readonly name: string;
  readonly module: Module;
  readonly timers: ModuleTimers;
}

interface Loaded extends Candidate {
  readonly uninstall: () => void;
}

export interface ModuleState {
  readonly name: string;
  readonly module?: Module;
  /** Why it last failed to load. */
  readonly failure?: string;
}

const supplies = (module: Module, need: string): boolean =>
  module.name === need || (module.provides?.includes(need) ?? false);

const unmet = (module: Module, others: readonly Module[]): string[] =>
  module.requires?.filter((need) => !others.some((other) => supplies(other, need))) ?? [];

/** The same module, but `onLook` is called before it is handed `api.world`. */
const watchingWorld = (module: Module, onLook: () => void): Module => ({
  ...module,
  setup: (api) =>
    module.setup?.({
      ...api,
      get world() {
        onLook();
        return api.world;
      },
    }),
});

const withPanel = (module: Module, panel: ModulePanel | undefined): Module => ({
  ...module,
  setup(api) {
    if (panel) api.add(MODULE_PANELS, panel);
    return module.setup?.(api);
  },
});

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((done, fail) => {
    const late = new Error(`It was still loading after ${LOAD_SECONDS} seconds.`);
    const timer = setTimeout(fail, LOAD_SECONDS * 1000, late);
    work.then(done, fail).finally(() => clearTimeout(timer));
  });
}

/** The modules in a world's folder. Each change resolves with why it could not be made, or with nothing. */
export class ModuleLoader {
  readonly folder: string | undefined;
  beforeFirstLoad: (() => void) | undefined;
  /** What was read at the last try of each module, whether or not it loaded. */
  readonly sources = new Map<string, ModuleSource>();
  readonly #loaded = new Map<string, Loaded>();
  readonly #failures = new Map<string, string>();
  readonly #helpers = new Set<string>();
  /** Called when a `setup` first takes `api.world`, while `loadAll` is running. */
  #beforeLook: (() => void) | undefined;
  #isStarting = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly engine: Engine) {
    this.folder = engine.options.areas && resolve(join(engine.options.areas, "modules"));
  }

  get world(): World {
    return this.engine.world;
  }

  list(): ModuleState[] {
    const names = new Set([...moduleFiles(this.folder).keys(), ...this.#loaded.keys()]);
    return [...names]
      .filter((name) => !this.#helpers.has(name))
      .map((name) => ({ name, module: this.#loaded.get(name)?.module, failure: this.#failures.get(name) }));
  }

  /**
   * Loads the folder's modules, each after those that it requires, and then sets up `others`. Resolves with the failures
   * among the first. `beforeLook` is called at most once, if a `setup` takes `api.world`.
   */
  async loadAll(others: readonly Module[] = [], beforeLook?: () => void): Promise<string[]> {
    const waiting: Candidate[] = [];
    for (const [name, files] of moduleFiles(this.folder)) {
      const candidate = await this.#read(name, files).catch((error) => void this.#fail(name, error));
      if (candidate) waiting.push(candidate);
    }
    this.#beforeLook = beforeLook;
    this.#isStarting = true;
    try {
      this.#installInOrder(waiting);
      for (const module of others) this.engine.install(this.#watched(module));
    } finally {
      this.#beforeLook = undefined;
      this.#isStarting = false;
    }
    return [...this.#failures.values()];
  }

  #installInOrder(waiting: Candidate[]): void {
    while (waiting.length) {
      const isAwaited = (need: string, by: Module): boolean =>
        waiting.some(({ module }) => module !== by && supplies(module, need));
      const isMet = ({ module }: Candidate): boolean => !unmet(module, this.engine.modules).length;
      // A world's own "money" comes before those that require it, though a built-in feature has that name.
      const first = waiting.findIndex(
        (each) => isMet(each) && !each.module.requires?.some((need) => isAwaited(need, each.module)),
      );
      const ready = first < 0 ? waiting.findIndex(isMet) : first;
      this.#swapIn(waiting.splice(Math.max(0, ready), 1)[0] as Candidate);
    }
  }

  #watched(module: Module): Module {
    return watchingWorld(module, () => {
      const beforeLook = this.#beforeLook;
      this.#beforeLook = undefined;
      beforeLook?.();
    });
  }

  /** Loads it, or replaces the version that is running. If the new one fails, the old one stays. */
  load(typed: string): Promise<string | undefined> {
    return this.#inOrder(async () => {
      const name = this.#nameFor(typed);
      const files = moduleFiles(this.folder).get(name);
      if (!files) return this.#unknown(typed);
      try {
        const candidate = await this.#read(name, files);
        return candidate ? this.#swapIn(candidate) : ofModules.noExport({ name });
      } catch (error) {
        return this.#fail(name, error);
      }
    });
  }

  unload(typed: string): Promise<string | undefined> {
    return this.#inOrder(async () => {
      const loaded = this.#loaded.get(this.#nameFor(typed));
      if (!loaded)
        return moduleFiles(this.folder).has(moduleName(typed))
          ? ofModules.notLoaded({ name: moduleName(typed) })
          : this.#unknown(typed);
      const needy = this.#brokenWithout(loaded.module);
      if (needy.length) return ofModules.required({ name: loaded.name, others: needy });
      loaded.uninstall();
      loaded.timers.end();
      this.#loaded.delete(loaded.name);
      this.#failures.delete(loaded.name);
      return undefined;
    });
  }

  isLoaded(typed: string): boolean {
    return this.#loaded.has(this.#nameFor(typed));
  }

  /** The engine uninstalls the modules themselves when it stops. */
  close(): void {
    for (const { timers } of this.#loaded.values()) timers.end();
  }

  /** The innermost place in a module's files that an error passed through: `modules/wave.ts:12`. */
  placeOf(error: unknown): string | undefined {
    const { folder } = this;
    if (!folder || !(error instanceof Error)) return undefined;
    for (const line of error.stack?.split("\n") ?? []) {
      const place = /^(.+?:\d+)(?::\d+)?\)?$/.exec(line.slice(Math.max(0, line.indexOf(folder))))?.[1];
      if (place?.startsWith(folder)) return relative(dirname(folder), place);
    }
    return undefined;
  }

  #inOrder<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** A module answers to the name that it declares as well as to that of its file. */
  #nameFor(typed: string): string {
    const name = moduleName(typed);
    if (moduleFiles(this.folder).has(name)) return name;
    return [...this.#loaded.values()].find(({ module }) => module.name === typed)?.name ?? name;
  }

  #unknown(typed: string): string {
    const near = closest(moduleName(typed), moduleFiles(this.folder).keys());
    return ofModules.unknown({ name: excerpt(typed), meant: near });
  }

  async #read(name: string, files: readonly string[]): Promise<Candidate | undefined> {
    if (files.length > 1) {
      const both = files.map((file) => relative(this.folder ?? "", file));
      throw new Error(`${listed(both)} have the same name. Keep one.`);
    }
    const report = (error: unknown): void =>
      this.engine.log.error("modules", `The module ${name} raised an error outside any turn.`, { error });
    this.beforeFirstLoad?.();
    this.beforeFirstLoad = undefined;
    const timers = new ModuleTimers(report);
    const source = newSource(files[0] as string);
    this.sources.set(name, source);
    let module: Module | undefined;
    try {
      const { evaluate } = await import("./evaluate.js");
      this.#helpers.delete(name);
      const exported = moduleIn(await inTime(evaluate(source.entry, timers.globals, source.files)), name);
      const panel = exported && (await import("./panel.js")).readPanel(source);
      module = exported && contained(traced(this.#watched(withPanel(exported, panel)), source), report);
    } finally {
      if (!module) timers.end();
    }
    if (!module) this.#helpers.add(name);
    return module && { name, module, timers };
  }

  /** Those whose needs only `leaving` meets, leaving aside any that `arriving` would. A built-in feature does not stand in for it. */
  #brokenWithout(leaving: Module, ...arriving: Module[]): string[] {
    const rest = this.engine.modules.filter((module) => module !== leaving && !FEATURES.includes(module));
    return rest
      .filter((module) => unmet(module, [...rest, ...arriving]).some((need) => supplies(leaving, need)))
      .map(({ name }) => name);
  }

  #swapIn(candidate: Candidate): string | undefined {
    const { name, module } = candidate;
    const old = this.#loaded.get(name);
    try {
      if (this.engine.runner.stopped) throw new Error("The world has stopped.");
      const others = this.engine.modules.filter((other) => other !== old?.module);
      const missing = unmet(module, others).map((need) => `"${need}"`);
      if (missing.length) throw new Error(`It requires ${listed(missing)}, which no loaded module provides.`);
      // At the start, the area files are yet to be read, and their own check sees to this.
      const absent = this.#isStarting ? [] : leftOutNeeds(module, others, this.engine.world.leftOut.features);
      if (absent.length) throw new Error(`It requires ${listed(absent)}, which this world does without.`);
      const needy = old ? this.#brokenWithout(old.module, module) : [];
      if (needy.length) throw new Error(`It would no longer provide what ${listed(needy)} requires.`);
      this.#replace(old, candidate);
      this.#failures.delete(name);
      return undefined;
    } catch (error) {
      candidate.timers.end();
      return this.#fail(name, error);
    }
  }

  /** The old one goes first, so that it can let go of a port or a file that the new one needs. */
  #replace(old: Loaded | undefined, candidate: Candidate): void {
    old?.uninstall();
    this.#loaded.delete(candidate.name);
    try {
      this.#install(candidate);
    } catch (error) {
      if (old) this.#install(old);
      throw error;
    }
    old?.timers.end();
  }

  #install(candidate: Candidate): void {
    const stopTimers = candidate.timers.mark();
    const remove = this.engine.install(candidate.module);
    const uninstall = (): void => {
      remove();
      stopTimers();
    };
    this.#loaded.set(candidate.name, { ...candidate, uninstall });
  }

  #fail(name: string, error: unknown): string {
    const place = this.placeOf(error);
    const [cause] = (error instanceof Error ? error.message : String(error)).split("\nRequire stack:");
    const failure = cleanLines(plain(ofModules.didNotLoad({ name, place, reason: cause })));
    this.#failures.set(name, failure);
    return failure;
  }
}

const loaders = new WeakMap<Engine, ModuleLoader>();

export function loaderOf(engine: Engine): ModuleLoader {
  const loader = loaders.get(engine) ?? new ModuleLoader(engine);
  loaders.set(engine, loader);
  return loader;
}

import type { AnyAction } from "../actions/action.js";
import type { EventKind } from "../actions/events.js";
import type { Log } from "../actions/services.js";
import type { TurnContext } from "../actions/turn.js";
import type { Component } from "../areas/component.js";
import type { Term } from "../ospec/terms.js";
import type { Command } from "../parser/command.js";
import type { Check, Guard } from "../validation/check.js";
import type { Limit } from "../world/limits.js";
import { type ExtensionPoint, extensionPoint } from "../world/registry.js";
import type { World } from "../world/world.js";

/** All that a module adds is taken away again when it is unloaded. */
export interface ModuleApi {
  /**
   * For reading. Changes belong in a turn. Modules are set up before the area files are read, and a `setup` that takes
   * this has them read at that moment, so look at rooms in `onStart` where you can.
   */
  readonly world: World;
  /** Writes to the server's log. */
  readonly log: Log;
  /**
   * The engine's time. A feed that reads it is worked out again every second, or else at the time that `nextChange`
   * gives.
   */
  now(nextChange?: (now: number) => number | undefined): number;
  /** Plugs into any extension point or service, at the module's priority unless another is given. */
  add<T>(point: ExtensionPoint<T>, value: T, priority?: number): void;
  /** Adds verbs, each with its action if it declares one. */
  verb(...commands: Command[]): void;
  /**
   * Adds actions, so that `check` knows their names and rules and scripts can react to them. That of a verb is added
   * with the verb.
   */
  action(...actions: AnyAction[]): void;
  /** Adds a word to ospec, as `users` and `exits` are words of it. */
  term(term: Term): void;
  /** Replaces the check of the same name wherever it is used. */
  check(check: Check): void;
  /** Adds a guard, which is asked before each of the actions that it names, and may refuse them. */
  guard(guard: Guard): void;
  /** Declares keys of area files. */
  component(...components: Component[]): void;
  /** Reacts within the turn of the event, before listeners of a lower priority. If it throws, that turn is undone. */
  on<D>(kind: EventKind<D>, react: (ctx: TurnContext, data: D) => void, priority?: number): void;
  /**
   * Runs a turn after a delay, and returns the function that cancels it. A turn that cannot be saved runs again once
   * the disk works. Name the `area` whose files ask for the work, and the turn is counted and paced with its others.
   */
  after(milliseconds: number, work: (ctx: TurnContext) => void, area?: string): () => void;
  /** Runs a turn again and again at this interval, and returns the function that stops it. */
  every(milliseconds: number, work: (ctx: TurnContext) => void): () => void;
  /** Runs once the world has its rooms and its saved state, before anyone can log in. If it has started, runs at once. */
  onStart(action: () => void): void;
  /** Runs when the module is unloaded or the engine stops. Use it to let go of what was not added through this API. */
  onUnload(action: () => void): void;
}

/** A plain value, so what it lists can be read without a world. */
export interface Module {
  readonly name: string;
  /** What other modules may require of it, besides its name. */
  readonly provides?: readonly string[];
  readonly requires?: readonly string[];
  /** Those of the built-in features that it requires which a world may still leave out, as it works without them. */
  readonly worksWithout?: readonly string[];
  /** For a built-in feature: the group that its folder is in. The host fills it in. */
  readonly group?: string;
  /** Decides between modules that add something under the same name. Built-in modules have 0. */
  readonly priority?: number;
  /** For a built-in feature: the limits of its own that an operator can set. */
  readonly limits?: readonly Limit[];
  /** For a built-in feature: files that it reads if the world's folder has them. A restore removes any that its backup lacks. */
  readonly files?: readonly string[];
  /** Its keys of area files. */
  readonly components?: readonly Component[];
  /** Its actions. The action of a verb need not be listed. */
  readonly actions?: readonly AnyAction[];
  readonly verbs?: readonly Command[];
  /** Adds everything else, such as listeners and guards. It runs after the lists above have been added. */
  setup?(api: ModuleApi): void;
}

/** Every module that is set up, but for the built-in features. */
export const MODULES = extensionPoint<Module>("modules", (module) => module.name);

export function isModule(value: unknown): value is Module {
  const { setup, components, actions, verbs } = Object(value) as Module;
  return typeof setup === "function" || [components, actions, verbs].some(Array.isArray);
}

/** Declares a module. Make it the default export of a file in a world's `modules` folder, or pass it to `runWorld`. */
export const defineModule = (module: Module): Module => module;

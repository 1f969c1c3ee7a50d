import { ACTIONS, type AnyAction } from "../actions/action.js";
import { listenersOf, relayOf } from "../actions/listeners.js";
import type { TurnContext } from "../actions/turn.js";
import { COMPONENTS, type Component } from "../areas/component.js";
import { checkComponent } from "../areas/own-keys.js";
import { MODULES, type Module, type ModuleApi } from "../commands/module.js";
import { redefined } from "../commands/workshop.js";
import { TERMS } from "../ospec/terms.js";
import { type Command, VERBS } from "../parser/command.js";
import { formsOf } from "../parser/forms.js";
import { CHECKS, GUARDS } from "../validation/check.js";
import type { LeftOut } from "../world/left-out.js";
import { noteTime } from "../world/readings.js";
import type { ExtensionPoint, OptionalHook } from "../world/registry.js";
import type { World } from "../world/world.js";
import type { Engine } from "./engine.js";
import { pausedWhileLeftOut } from "./paused-features.js";
import { TimedTurns } from "./timed-turns.js";

/** Listeners never replace one another, so each gets a name of its own. */
let listenerCount = 0;

/** A timer that a confined area has caused to be set runs with that area's authority. */
const withPresentBounds = ({ bounds }: World, work: (ctx: TurnContext) => void): typeof work =>
  bounds ? (ctx) => void ctx.onBehalfOf(ctx.world.startRoom, () => work(ctx), bounds) : work;

/** Sets a module up, and returns the function that takes away all it added. If its setup throws, nothing stays. */
export function install(engine: Engine, module: Module): () => void {
  const { world, clock, runner, log } = engine;
  const removers = new Set<() => void>();
  const isFeature = module.group !== undefined;
  let isSetUp = false;
  const uninstall = (): void => {
    for (const remove of [...removers].reverse()) {
      try {
        remove();
      } catch (error) {
        log.error("modules", `Unloading ${module.name} raised an error.`, { error });
      }
    }
    removers.clear();
    world.reconsiderHooks();
  };
  const add = <T>(point: ExtensionPoint<T>, value: T, priority = module.priority): void => {
    // A form that cannot be compiled would break the parser for every verb.
    if (point.name === VERBS.name) formsOf(value as Command);
    if (point.name === COMPONENTS.name) checkComponent(value as Component);
    const isNeeded = (value as OptionalHook | undefined)?.isNeeded?.bind(value, world);
    const name = point.nameOf(value);
    const isAmong = ({ features, verbs }: LeftOut): boolean =>
      (isFeature && features.has(module.name)) || (point.name === VERBS.name && verbs.has(name));
    removers.add(world.registry(point).add(name, value, priority, isNeeded, isAmong));
    const action = point.name === ACTIONS.name ? (value as AnyAction) : undefined;
    if (action && !action.isPrivate) add(listenersOf(action.name), relayOf(action), 0);
    const yielded = point.name === VERBS.name ? (value as Command).action : undefined;
    if (yielded) add(ACTIONS, yielded, priority);
    if (isSetUp) world.reconsiderHooks();
  };
  const timers = new TimedTurns(clock, runner, removers);
  const api: ModuleApi = {
    world,
    log,
    now: (nextChange) => noteTime(clock.now(), nextChange),
    add,
    verb(...commands) {
      for (const command of commands) add(VERBS, command);
    },
    action(...actions) {
      for (const action of actions) add(ACTIONS, action);
    },
    component(...components) {
      for (const component of components) add(COMPONENTS, component);
    },
    term: (term) => add(TERMS, term),
    check: (check) => add(CHECKS, check),
    guard: (guard) => add(GUARDS, guard),
    on: (kind, react, priority) =>
      add(listenersOf(kind.type), { name: `${module.name} ${++listenerCount}`, react }, priority),
    after: (milliseconds, work, area) =>
      timers.schedule(milliseconds, withPresentBounds(world, work), false, area),
    every: (milliseconds, work) => timers.schedule(milliseconds, withPresentBounds(world, work), true),
    onStart: (action) => void removers.add(engine.onStart(action)),
    onUnload: (action) => void removers.add(action),
  };
  // This listener is not hidden with the feature's own, since it is what wakes the feature.
  const onRedefined = (wake: () => void): void => {
    const name = `${module.name} ${++listenerCount}`;
    removers.add(
      world.registry(listenersOf(redefined.type)).add(name, { name, react: (ctx) => ctx.afterCommit(wake) }),
    );
  };
  try {
    api.component(...(module.components ?? []));
    api.action(...(module.actions ?? []));
    api.verb(...(module.verbs ?? []));
    if (!isFeature) add(MODULES, module);
    module.setup?.(isFeature ? pausedWhileLeftOut(api, module.name, onRedefined) : api);
  } catch (error) {
    uninstall();
    throw error;
  }
  isSetUp = true;
  world.reconsiderHooks();
  return uninstall;
}

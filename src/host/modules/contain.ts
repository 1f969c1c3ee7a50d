// A world's module has not been through the compiler, and its mistakes must stay its own.

import { type ActorEvent, loggedIn } from "../../actions/events.js";
import type { Outcome, TurnContext } from "../../actions/turn.js";
import { FEEDS, type Feed, type FeedStream } from "../../commands/feed.js";
import { isModule, type Module, type ModuleApi } from "../../commands/module.js";
import { type Command, VERBS } from "../../parser/command.js";
import { INTERPRETERS, type Interpreter } from "../../parser/interpreters.js";
import type { Refusal } from "../../validation/check.js";

const isNames = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.every((name) => typeof name === "string"));

const isObjects = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.every((each) => typeof each === "object" && each));

/** The module that a file exports, or nothing if it is only a helper for others. */
export function moduleIn(exported: unknown, name: string): Module | undefined {
  const whole = exported as { default?: Partial<Module> } & Partial<Module>;
  const module = whole?.default ?? (whole?.setup ? whole : undefined);
  if (module === undefined) return undefined;
  for (const key of ["components", "actions", "verbs"] as const)
    if (!isObjects(module[key])) throw new Error(`"${key}" should be a list of ${key}.`);
  if (!isModule(module) || (module.setup !== undefined && typeof module.setup !== "function"))
    throw new Error("Its default export should be defineModule({ name, setup }).");
  for (const key of ["provides", "requires"] as const)
    if (!isNames(module[key])) throw new Error(`"${key}" should be a list of names.`);
  if (module.priority !== undefined && !Number.isFinite(module.priority))
    throw new Error('"priority" should be a number.');
  const { provides, requires, priority, components, actions, verbs } = module;
  const setup = module.setup?.bind(module);
  return { name: module.name ?? name, provides, requires, priority, components, actions, verbs, setup };
}

function forbidPromise(result: unknown, what: string, instead: string): void {
  if (!(result instanceof Promise)) return;
  // Its fault is reported here, once.
  result.catch(() => {});
  throw new Error(`${what} cannot be async. ${instead}`);
}

const USE_DEFER = "Do slow work with turn.defer.";
const looksLikeRefusal = (value: unknown): value is Refusal =>
  typeof (value as Refusal)?.message === "string";

function checkedVerb(command: Command, onRun: (turn: TurnContext) => void): Command {
  if (typeof command?.verb !== "string" || !/^\S+$/.test(command.verb))
    throw new Error('A command needs a "verb" of one word.');
  if (typeof command.perform !== "function") throw new Error(`"${command.verb}" needs a perform function.`);
  if (!isNames(command.aliases)) throw new Error(`The aliases of "${command.verb}" should be a list.`);
  return {
    ...command,
    perform(turn, values): Outcome {
      onRun(turn);
      const outcome: unknown = command.perform(turn, values);
      forbidPromise(outcome, `The perform of "${command.verb}"`, USE_DEFER);
      const refusals = [outcome].flat().filter(looksLikeRefusal);
      return refusals.length ? refusals : undefined;
    },
  };
}

/**
 * A feed runs in everyone's turns, so one that throws falls silent instead. It may read its module's own variables,
 * which the engine cannot follow, so it is also due in a turn that its player notices after the module's code has run.
 */
const quietFeed = (feed: Feed, ranAt: () => number, report: (error: unknown) => void): Feed => ({
  name: feed.name,
  isState: feed.isState,
  isDefault: feed.isDefault,
  isDue: feed.isDue && ((events, since) => ranAt() >= since || feed.isDue?.(events, since) === true),
  open() {
    let stream: FeedStream | undefined;
    return (viewer, events) => {
      try {
        stream ??= feed.open();
        return [...stream(viewer, events)];
      } catch (error) {
        stream = () => [];
        report(error);
        return [];
      }
    };
  },
});

/** Comes before every other interpreter, so that one which throws can still be unloaded. */
const wayOut: Interpreter = {
  name: "module-unload",
  interpret: (turn, line) =>
    turn.actor.isBuilder && /^module (?:un|re)load [^\s;]+$/.test(line) ? void turn.run(line) : "ignored",
};

/** The same module, with what it adds checked, and its API shut once it is unloaded. `report` hears of errors outside any turn. */
export function contained(module: Module, report: (error: unknown) => void): Module {
  let ranAt = -1;
  const onRun = ({ world }: TurnContext): void => {
    ranAt = world.journal.version;
  };
  const noted = (work: (ctx: TurnContext) => void) => (ctx: TurnContext) => {
    onRun(ctx);
    return work(ctx);
  };
  const setup = (api: ModuleApi): void => {
    let unloaded = false;
    api.onUnload(() => {
      unloaded = true;
    });
    // A promise or a socket that outlives its module could otherwise add what nothing would take away.
    const whileLoaded =
      <A extends unknown[], R>(method: (...args: A) => R) =>
      (...args: A): R => {
        if (unloaded) throw new Error(`The module ${module.name} has been unloaded.`);
        return method(...args);
      };
    const add: ModuleApi["add"] = whileLoaded((point, value, priority) => {
      if (point.name === INTERPRETERS.name) api.add(INTERPRETERS, wayOut, Number.MAX_VALUE);
      if (point.name === VERBS.name) api.add(VERBS, checkedVerb(value as Command, onRun), priority);
      else if (point.name === FEEDS.name)
        api.add(
          FEEDS,
          quietFeed(value as Feed, () => ranAt, report),
          priority,
        );
      else api.add(point, value, priority);
    });
    const on: ModuleApi["on"] = whileLoaded((kind, react, priority) => {
      if (!kind?.type) throw new Error("api.on needs an event, such as `said`, that ospec-mud exports.");
      api.on(
        kind,
        (ctx, data) => {
          const hear = noted((now) => forbidPromise(react(now, data), "A listener", USE_DEFER));
          // In a turn of its own, or a faulty listener would lock out the admin who came to unload it.
          if (kind.type === loggedIn.type) ctx.as((data as ActorEvent).actor).next(hear);
          else hear(ctx);
        },
        priority,
      );
    });
    const result = module.setup?.({
      ...api,
      add,
      on,
      verb(...commands) {
        for (const command of commands) add(VERBS, command);
      },
      component: whileLoaded(api.component),
      action: whileLoaded(api.action),
      term: whileLoaded(api.term),
      check: whileLoaded(api.check),
      guard: whileLoaded(api.guard),
      after: whileLoaded((milliseconds, work, area) => api.after(milliseconds, noted(work), area)),
      every: whileLoaded((milliseconds, work) => api.every(milliseconds, noted(work))),
      onStart: whileLoaded((action) =>
        api.onStart(() => void new Promise((resolve) => resolve(action())).catch(report)),
      ),
      onUnload: (action) => api.onUnload(() => void Promise.resolve(action()).catch(report)),
    });
    forbidPromise(result, "setup", "Use await at the top of the file instead.");
  };
  return { ...module, verbs: module.verbs?.map((verb) => checkedVerb(verb, onRun)), setup };
}

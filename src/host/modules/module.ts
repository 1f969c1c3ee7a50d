import { MODULE_SOURCES } from "../../actions/services.js";
import type { Outcome, Turn } from "../../actions/turn.js";
import { indented } from "../../commands/describe/things.js";
import { defineModule, type Module } from "../../commands/module.js";
import type { Engine } from "../../engine/engine.js";
import { optional, phrase, word } from "../../parser/args.js";
import { type Command, defineCommand } from "../../parser/command.js";
import { usageOf } from "../../parser/usage.js";
import { clean, plain } from "../../text/markup.js";
import { wrongForm } from "../../validation/phrasing.js";
import { ofModules } from "../messages.js";
import { alreadyLoaded, moduleFailed } from "./checks.js";
import { loaderOf, type ModuleLoader, type ModuleState } from "./loader.js";
import { sourceOf } from "./sources.js";

const ACTIONS = ["load", "reload", "unload"];

function describe({ name, module, failure }: ModuleState): string {
  const { priority, provides, requires } = module ?? {};
  const lists = { provides: provides?.join(", "), requires: requires?.join(", ") };
  return clean(plain(ofModules.state({ name, isLoaded: module !== undefined, priority, ...lists, failure })));
}

function change(turn: Turn, engine: Engine, action: string, name: string): Outcome {
  const loader = loaderOf(engine);
  const wasLoaded = loader.isLoaded(name);
  if (action === "load" && wasLoaded) return alreadyLoaded(name);
  const done = action === "unload" ? "unloaded" : wasLoaded ? "reloaded" : "loaded";
  turn.defer(
    async () => {
      const failure = await (action === "unload" ? loader.unload(name) : loader.load(name));
      engine.log.info("modules", failure ?? `${turn.actor.name} ${done} the module ${name}.`);
      return failure;
    },
    (later, failure) =>
      failure
        ? moduleFailed(failure, done === "reloaded" && loader.isLoaded(name))
        : later.tell(ofModules.changed({ name, done })),
  );
}

function listing(loader: ModuleLoader): string {
  const states = loader.list().map(describe);
  return states.length ? indented(ofModules.heading(), states) : ofModules.none();
}

function moduleVerb(engine: Engine): Command {
  const command = defineCommand({
    verb: "module",
    aliases: ["modules"],
    summary: "List the world's modules, or load, reload or unload one.",
    help: 'A module is a TypeScript or JavaScript file in the "modules" folder of the world: "module load wave", "module reload wave", "module unload wave". All of them are loaded when the server starts. If a new version fails, the old one keeps running.',
    group: "Running the world",
    role: "admin",
    args: { action: optional(word()), name: optional(phrase()) },
    complete: () => [
      ...ACTIONS,
      ...loaderOf(engine)
        .list()
        .map(({ name }) => name),
    ],
    perform(turn, { action = "list", name }): Outcome {
      const verb = action.toLowerCase();
      if (verb === "list" && name === undefined) return turn.tell(listing(loaderOf(engine)));
      if (ACTIONS.includes(verb) && name !== undefined) return change(turn, engine, verb, name);
      return wrongForm(usageOf(command), ofModules.wrongForm());
    },
  });
  return command;
}

export const modulesModule = (engine: Engine): Module =>
  defineModule({
    name: "modules",
    setup(api) {
      api.verb(moduleVerb(engine));
      api.add(MODULE_SOURCES, sourceOf);
      api.onUnload(() => loaderOf(engine).close());
    },
  });

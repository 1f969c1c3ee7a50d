import { defineEvent } from "../../actions/events.js";
import type { Log } from "../../actions/services.js";
import type { TurnContext } from "../../actions/turn.js";
import { defineModule, type Module } from "../../commands/module.js";
import type { Engine } from "../../engine/engine.js";
import { expandObjects } from "../../ospec/expand.js";
import { cleanLines, styled } from "../../text/markup.js";
import type { Blueprint } from "../../world/blueprint.js";
import { Entity } from "../../world/entity.js";
import { EVERY_CATEGORY, logVerb, type Route, savedRoutes } from "./routes.js";
import { type Level, logOf, summarise } from "./sinks.js";

interface Line {
  readonly level: Level;
  readonly category: string;
  readonly words: string;
}

const LOGGER: Blueprint = {
  path: "/logger",
  kind: "thing",
  name: "the logger",
  ids: ["logger"],
  description: "",
};
/** Lines past this, while earlier ones are still on their way, go to the sink alone. */
const MAX_WAITING = 200;

export const logged = defineEvent<Line & { readers: ReadonlySet<Entity> }>({
  type: "log",
  shared: true,
  audience: ({ readers }) => readers,
  render: ({ level, category, words }) =>
    `${styled(level === "info" ? "hint" : "refusal", `[${category}]`)} ${words}`,
});

/** A log that also shows its lines in the game, to whoever each category's ospecs name at the time. */
export class LogRouter {
  readonly log: Log;
  #route: ((line: Line) => void) | undefined;

  constructor(
    private readonly sink: Log,
    private readonly configured: readonly Route[],
  ) {
    this.log = logOf((level) => (category, message, details) => {
      sink[level](category, message, details);
      this.#route?.({ level, category, words: message + summarise(details) });
    });
  }

  module(engine: Engine): Module {
    const { world, scheduler, runner } = engine;
    const logger = new Entity(world, 0, LOGGER);
    const waiting: { line: Line; ospecs: string[] }[] = [];
    let isDelivering = false;

    const readersOf = (ospec: string): Entity[] => {
      try {
        return expandObjects(ospec, logger).map(({ target }) => target);
      } catch (error) {
        this.sink.warn("log", `The route to ${ospec} failed.`, { error });
        return [];
      }
    };
    // What is logged about a delivery is not delivered, or a listener that logs would never stop.
    const deliver = (): void => {
      const lines = waiting.slice();
      const work = (ctx: TurnContext): void => {
        for (const { line, ospecs } of lines) {
          const readers = new Set(ospecs.flatMap(readersOf).filter((reader) => world.isOnline(reader)));
          if (readers.size) ctx.emit(logged, { ...line, words: cleanLines(line.words), readers });
        }
      };
      isDelivering = true;
      runner.run({
        work,
        done({ followUps }) {
          runner.followAll(followUps);
          waiting.splice(0, lines.length);
          if (waiting.length) scheduler.add({ step: deliver });
        },
      });
      isDelivering = false;
    };
    const route = (line: Line): void => {
      const ospecs = [...this.configured, ...savedRoutes(world)]
        .filter(({ category }) => category === line.category || category === EVERY_CATEGORY)
        .map(({ ospec }) => ospec);
      if (!ospecs.length || isDelivering || waiting.length >= MAX_WAITING) return;
      if (waiting.push({ line, ospecs }) === 1) scheduler.add({ step: deliver });
    };

    return defineModule({
      name: "logs",
      setup: (api) => {
        api.verb(logVerb(this.configured, logger));
        api.onStart(() => {
          this.#route = route;
        });
        api.onUnload(() => {
          this.#route = undefined;
        });
      },
    });
  }
}

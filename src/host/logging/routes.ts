import { indented } from "../../commands/describe/things.js";
import { OspecError } from "../../ospec/ast.js";
import { expandObjects } from "../../ospec/expand.js";
import { parseOspec } from "../../ospec/parser.js";
import { flag, optional, phrase, word } from "../../parser/args.js";
import { type Command, defineCommand } from "../../parser/command.js";
import { excerpt, fold } from "../../text/grammar.js";
import { type Refusal, refusal } from "../../validation/check.js";
import type { Entity } from "../../world/entity.js";
import { savedTable } from "../../world/fields.js";
import type { World } from "../../world/world.js";
import { ofLogs } from "../messages.js";

export interface Route {
  readonly category: string;
  readonly ospec: string;
}

export const EVERY_CATEGORY = "all";

/** The ospecs that admins have given each category. */
const ROUTES = savedTable<readonly string[]>("log-routes");

export const savedRoutes = (world: World): Route[] =>
  [...world.records.all(ROUTES)].flatMap(([category, ospecs]) =>
    ospecs.map((ospec) => ({ category, ospec })),
  );

export function routeFault({ category, ospec }: Route): string | undefined {
  if (!/^[\p{L}\p{N}_.-]{1,40}$/u.test(category)) return ofLogs.badCategory({ every: EVERY_CATEGORY });
  if (!ospec.trim()) return ofLogs.noReader();
  try {
    parseOspec(ospec);
    return undefined;
  } catch (error) {
    if (error instanceof OspecError) return error.message;
    throw error;
  }
}

const noRoute = (category: string): Refusal =>
  refusal("no-route", ofLogs.noRoute({ category: excerpt(category) }));

export const logVerb = (configured: readonly Route[], logger: Entity): Command =>
  defineCommand({
    verb: "log",
    summary: "Show a category of the server's log to whoever an ospec names. Alone, list the routes.",
    help: `Try "log login users.devo", and "log --stop login". The logger expands the ospec for each line, so "me" and "here" name no player. The categories include login, accounts, admin, store, areas, modules and engine; "${EVERY_CATEGORY}" is every one.`,
    group: "Running the world",
    role: "admin",
    options: [flag("stop", "remove the category's route to this ospec, or all its routes")],
    args: { category: optional(word()), ospec: optional(phrase()) },
    perform(turn, { category: typed, ospec, stop }) {
      const { world } = turn;
      if (typed === undefined) {
        const lines = [
          ...configured.map((route) => ofLogs.route({ ...route, isConfigured: true })),
          ...savedRoutes(world).map((route) => ofLogs.route({ ...route, isConfigured: false })),
        ];
        return turn.tell(lines.length ? indented(ofLogs.heading(), lines) : ofLogs.none());
      }
      const category = fold(typed);
      const before = world.records.get(ROUTES, category) ?? [];
      const others = before.filter((each) => ospec !== undefined && each !== ospec);
      if (stop) {
        if (others.length === before.length) return noRoute(category);
        world.records.set(ROUTES, category, others.length ? others : undefined);
        return turn.tell(ofLogs.stopped({ category, ospecs: ospec ?? before }));
      }
      const route = { category, ospec: ospec ?? `users.${fold(turn.actor.name)}` };
      const fault = routeFault(route);
      if (fault) return refusal("bad-route", fault);
      world.records.set(ROUTES, category, [...new Set([...before, route.ospec])]);
      const readers = expandObjects(route.ospec, logger).filter(({ target }) => world.isOnline(target));
      const names = readers.map(({ target }) => target.name);
      return turn.tell(ofLogs.started({ ...route, names, count: names.length, isCrowd: names.length > 5 }));
    },
  });

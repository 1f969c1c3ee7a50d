import { findExit } from "../../validation/passage.js";
import { mayUse } from "../../validation/roles.js";
import { fullDirection, oppositeOf } from "../../world/directions.js";
import type { Entity } from "../../world/entity.js";
import { keeping } from "../../world/lists.js";
import type { Command } from "../command.js";
import { asksForHelp, hasWrittenPage } from "../help/pages.js";
import { grammarOf, type Parsed, type Reading } from "../parsing/parse.js";

/** A line as it was parsed, with only the readings that its actor may use. */
export function understand(actor: Entity, line: string): Parsed {
  const grammar = grammarOf(actor.world);
  const parsed = grammar.parse(line);
  const readings = keeping(parsed.readings, ({ command }) => mayUse(actor, command));
  // The name of an exit is a command, and comes before a verb that yields, as does an area's own `news`.
  if (readings.every(({ command }) => command.yields)) {
    const way = parsed.rest.replace(/ (?:-q|quietly)$/i, "");
    const isWay = fullDirection(way.toLowerCase()) ?? oppositeOf(way.toLowerCase()) ?? findExit(actor, way);
    if (isWay) return grammar.parse([...parsed.adverbs, "walk", parsed.rest].join(" "));
    if (parsed.readings[0] && asksForHelp(parsed.rest) && hasWrittenPage(actor, parsed.rest))
      return grammar.parse(`help ${parsed.rest}`);
  }
  return readings.length === parsed.readings.length ? parsed : { ...parsed, readings };
}

export const commandsAllowed = (actor: Entity, { commands }: Parsed): Command[] =>
  commands.filter((command) => mayUse(actor, command));

export const takesText = ({ command, args }: Reading): boolean =>
  Object.keys(args).some((name) => command.args?.[name]?.kind === "text");

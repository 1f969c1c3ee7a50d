import type { GameEvent } from "../actions/events.js";
import type { Command } from "../parser/command.js";
import { grammarOf } from "../parser/grammar.js";
import { link, type Markup, plain, styled } from "../text/markup.js";
import { hasRole } from "../validation/roles.js";
import { fullDirection } from "../world/directions.js";
import type { Entity } from "../world/entity.js";

/** Quotes round up to 80 characters, with or without a style just inside them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the marks of markup
const QUOTED = /"(\x01s\w+\x02[^"\x01\x03\n]{1,80}\x03|[^"\x01\x03\n]{1,80})"/g;

function isCommand(who: Entity, line: string): boolean {
  // Speech in a description starts with a capital or ends with a stop.
  if (!/^[a-z](?:.*[^,.!?]|.* \.{3})?$/.test(line)) return false;
  const grammar = grammarOf(who.world);
  // A link must not show which of an area's own words is a verb.
  const isListed = (command: Command): boolean =>
    hasRole(who, command.role) && grammar.commands.includes(command);
  const commands = grammar.parse(line).readings.map(({ command }) => command);
  // One slip of a finger must not do what cannot be undone. A line with a blank, such as NAME, is only begun by a tap.
  if (commands.some(({ irreversible }) => irreversible) && !/[A-Z]{3}|\.{3}$/.test(line)) return false;
  return fullDirection(line) !== undefined || commands.some(isListed);
}

/**
 * Makes a link of each command in quotes. Unless the text `isAuthored`, only those in the style of code count, which no
 * player can type, so that what one player says is never a link for another.
 */
export function linkCommands(who: Entity, text: Markup, isAuthored: boolean): Markup {
  return text.replace(QUOTED, (whole, inner: string) => {
    const line = plain(inner);
    const isMarked = inner === styled("code", line) || inner === styled("cyan", line);
    return (isAuthored || isMarked) && isCommand(who, line) ? `"${link(inner, line)}"` : whole;
  });
}

/** An event's text for a viewer whose client shows links. */
export const withCommandLinks = (who: Entity, { kind }: GameEvent, text: Markup): Markup =>
  text.includes('"') ? linkCommands(who, text, kind.isAuthored === true) : text;

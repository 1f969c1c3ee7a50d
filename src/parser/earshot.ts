import { fold } from "../text/grammar.js";
import { isSlip } from "../text/suggest.js";
import { mayUse } from "../validation/roles.js";
import type { Entity } from "../world/entity.js";
import { isDoneInRoom } from "./authority.js";
import type { Command } from "./command.js";
import { grammarOf, parseFor } from "./grammar.js";

/** Whether a word may be a short form of, or a slip for, a verb whose words are no one else's business. */
function resemblesPrivateVerb(actor: Entity, word: string): boolean {
  const { world } = actor;
  const keepsWords = (command: Command): boolean =>
    mayUse(actor, command) &&
    !isDoneInRoom(world, command) &&
    (command.secret === true || Object.values(command.args ?? {}).some(({ kind }) => kind === "text"));
  for (const [lead, commands] of grammarOf(world).leads())
    if ((lead.startsWith(word) || isSlip(word, lead)) && commands.some(keepsWords)) return true;
  return false;
}

/**
 * Whether a confined area may be shown a line before it is carried out. It may if the line is something done in the
 * room, or if it starts with a word that is no verb and that the area `teaches`.
 */
export function isMeantForArea(actor: Entity, line: string, teaches: (word: string) => boolean): boolean {
  const { readings, commands, lead, rest } = parseFor(actor, line);
  const meant = readings.length
    ? readings.map(({ command }) => command)
    : commands.filter((command) => mayUse(actor, command));
  if (meant.length) return meant.every((command) => isDoneInRoom(actor.world, command));
  return teaches(lead) && (fold(rest) === lead || !resemblesPrivateVerb(actor, lead));
}

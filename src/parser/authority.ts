// Which commands a confined area may hear of, and which it may have anyone do.

import { ACTIONS, type AnyAction } from "../actions/action.js";
import type { Turn } from "../actions/turn.js";
import type { World } from "../world/world.js";
import type { Command } from "./command.js";

/** The headings of `help` under which a `local` verb is something that a body does, which anyone present can see. */
const BODILY = ["Moving", "Looking", "Things"];

function judged(world: World, command: Command, test: (action: AnyAction) => boolean): boolean {
  if (command.role || command.secret) return false;
  const action = command.action ?? world.registry(ACTIONS).get(command.verb);
  return action
    ? test(action)
    : (command.safe ?? (command.local === true && BODILY.includes(command.group ?? "")));
}

/** Whether a verb is done in the room. Any other is its player's own affair, of which no confined area hears. */
export const isDoneInRoom = (world: World, command: Command): boolean =>
  judged(world, command, ({ isPrivate }) => !isPrivate);

/** Whether a confined area may have a character or a visitor use a verb. What that changes is still judged. */
export const isSafeVerb = (world: World, command: Command): boolean =>
  judged(world, command, ({ safe }) => safe === true);

/**
 * Runs a command for a rule or script of the actor, with the authority of the actor's area. If that area is confined
 * and the command would change anything beyond its reach, it is undone.
 */
export function runWithAuthority(turn: Turn, line: string): boolean {
  let succeeded = false;
  const refused = turn.onBehalfOf(turn.actor, () => {
    succeeded = turn.run(line);
  });
  return succeeded && !refused;
}

import { QUESTION, type Question, type Turn } from "../actions/turn.js";
import type { Markup } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint } from "../world/registry.js";

/**
 * A state in which a player's typed lines are not commands, such as an open editor. A question lives in memory
 * and is asked once. A mode follows from saved state, so it still holds after a new login or a restart.
 */
export interface InputMode {
  readonly name: string;
  /** What takes the next typed line, or nothing if the player is not in this mode. It only reads. */
  question(actor: Entity): Question | undefined;
  /** What a player who is in this mode is told on logging in. */
  reminder(actor: Entity): Markup;
}

export const INPUT_MODES = extensionPoint<InputMode>("input-modes", ({ name }) => name);

function modeOf(actor: Entity): InputMode | undefined {
  for (const mode of actor.world.registry(INPUT_MODES).all()) if (mode.question(actor)) return mode;
  return undefined;
}

export function remindOfMode(turn: Turn): void {
  const mode = modeOf(turn.actor);
  if (mode) turn.tell(mode.reminder(turn.actor));
}

/** What takes the next typed line. It is always the one whose prompt the player sees. */
export function questionOf(actor: Entity): Question | undefined {
  const asked = actor.get(QUESTION);
  return asked?.prompt ? asked : (modeOf(actor)?.question(actor) ?? asked);
}

/** Whether the commands under way have asked something, and so must wait for the answer. */
export function awaitsAnswer(actor: Entity): boolean {
  const asked = actor.get(QUESTION);
  return asked !== undefined && !asked.isSuspended;
}

// What takes a player's next typed line: an open question, or an interpreter that has them in a mode.

import { QUESTION, type Question, type Turn } from "../actions/turn.js";
import type { Entity } from "../world/entity.js";
import { modeOf } from "./interpreters.js";

export function remindOfMode(turn: Turn): void {
  const mode = modeOf(turn.actor);
  if (mode?.reminder) turn.tell(mode.reminder(turn.actor));
}

/** What takes the next typed line. It is always the one whose prompt the player sees. */
export function questionOf(actor: Entity): Question | undefined {
  const asked = actor.get(QUESTION);
  const mode = asked?.prompt ? undefined : modeOf(actor);
  if (!mode) return asked;
  return {
    ...mode.prompt?.(actor),
    answer(turn, line) {
      const result = mode.interpret(turn, line, line);
      return typeof result === "object" && "instead" in result ? void turn.run(result.instead) : result;
    },
  };
}

/** Whether the commands under way have asked something, and so must wait for the answer. */
export function awaitsAnswer(actor: Entity): boolean {
  const asked = actor.get(QUESTION);
  return asked !== undefined && !asked.isSuspended;
}

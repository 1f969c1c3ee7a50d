// The game engine's one list of possible actions, as commands that a player can send.
import type { Control } from "../../games/match/match.js";
import { type Choice, isMove, possibleActions } from "../../games/match/possible.js";
import { addressOf } from "../../ospec/address.js";
import { validate } from "../../validation/check.js";
import { firstInLine } from "../../validation/games.js";
import { actorAt, type Sitting, sittingToMoveIn } from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";

export const verbFor = (control: Control): string => (control === "force-undo" ? "undo --force" : control);

/** Spells out choices in full, so that they mean the same whatever the context. */
export function commandFor(who: Entity, { board, rules }: Sitting): (choice: Choice) => string {
  const address = addressOf(who, board);
  return (choice) => {
    if (!isMove(choice)) return `${verbFor(choice)} ${address}`;
    return `play ${address}.${rules.nameOf(choice).replaceAll(" to ", ` to ${address}.`)}`;
  };
}

/** With the sitting that they would be made in, which for a finished board may be a new one. */
export function choicesOf(who: Entity, board: Entity): { sitting: Sitting; choices: Choice[] } {
  const sitting = sittingToMoveIn(board, who) as Sitting;
  const isKept = validate(firstInLine, { actor: who, thing: board }) !== undefined;
  return {
    sitting,
    choices: isKept ? [] : possibleActions(sitting.rules, sitting.match, actorAt(board, who)),
  };
}

import type { Control } from "../../games/match/match.js";
import { validate } from "../../validation/check.js";
import { canUse } from "../../validation/games.js";
import type { Entity } from "../../world/entity.js";
import { type Command, defineCommand } from "../command.js";
import type { Outcome, Turn } from "../turn.js";
import { useControl } from "./acting.js";
import { boardArg, seatOf, withBoard } from "./nearby.js";

/** These move no piece, so a player need not be at the board. */
const FROM_AFAR: readonly Control[] = ["accept", "decline", "resign"];

export function performControl(turn: Turn, named: Entity | undefined, control: Control): Outcome {
  const { actor } = turn;
  const allows = (thing: Entity): boolean => !validate(canUse(control), { actor, thing });
  const seat = !named && FROM_AFAR.includes(control) ? seatOf(actor, allows) : undefined;
  return seat
    ? useControl(turn, seat, control)
    : withBoard(actor, named, (board) => useControl(turn, board, control));
}

/** The verb for one of the actions that the engine adds to every game. */
export const controlVerb = (
  verb: Control,
  words: Pick<Command, "summary" | "help" | "aliases" | "natural">,
): Command =>
  defineCommand({
    ...words,
    verb,
    group: "Games",
    args: { board: boardArg },
    perform: (turn, { board }) => performControl(turn, board, verb),
  });

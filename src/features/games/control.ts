import { type Command, defineCommand, type Entity, type Outcome, type Turn, validate } from "../../sdk.js";
import { useControl } from "./acting.js";
import { atBoard, canUse } from "./checks.js";
import type { Control } from "./model/match/match.js";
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
    irreversible: verb === "resign",
    menu: { checks: [atBoard, canUse(verb)] },
    args: { board: boardArg },
    perform: (turn, { board }) => performControl(turn, board, verb),
  });

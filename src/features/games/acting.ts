// What the verbs do at a board: an action, and then the answer of any bots.

import type { Entity, Outcome, Turn } from "../../sdk.js";
import { controlGame, playMove } from "./actions.js";
import { tableSessionAt } from "./boards.js";
import { letBotsAnswer } from "./bots.js";
import { isTableWord } from "./checks.js";
import { noteAnswer, takeUpInvitation } from "./invitations.js";
import type { Control } from "./model/match/match.js";
import { isInvitedTo } from "./nearby.js";
import { gather, withdraw } from "./tables/gathering.js";

export const makeMove = (turn: Turn, board: Entity, keys: readonly string[]): Outcome =>
  takeUpInvitation(turn, board) ??
  turn.perform(playMove, { board, details: keys }) ??
  letBotsAnswer(turn, board);

/** Before a table's game has begun, `accept` takes a seat there, and `decline` and `resign` give one up. */
export function useControl(turn: Turn, board: Entity, control: Control): Outcome {
  if (control === "decline" && isInvitedTo(board, turn.actor)) noteAnswer(turn.actor);
  const refused = control === "accept" && takeUpInvitation(turn, board);
  if (refused) return refused;
  const table = tableSessionAt(board);
  if (table?.state === "open" && isTableWord(table, turn.actor, control))
    return control === "accept" ? gather(turn, table, {}) : withdraw(turn, board, turn.actor);
  return turn.perform(controlGame, { board, control }) ?? letBotsAnswer(turn, board);
}

import { isPlayingAt } from "../../world/boards.js";
import type { Interpreter } from "../dispatch.js";
import { boardNear } from "./nearby.js";

const MOVE = /^\s*(?:c:|column:)?\d+(?:[:, ]\d+)?\s*$/;

/** In a game, `c:1:1`, `1 1` or `4` needs no `play` before it. */
export const loneMove: Interpreter = {
  name: "lone-move",
  interpret(turn, line) {
    const board = MOVE.test(line) && boardNear(turn.actor);
    if (!board || !isPlayingAt(board, turn.actor)) return "ignored";
    turn.run(`play ${line}`);
    return undefined;
  },
};

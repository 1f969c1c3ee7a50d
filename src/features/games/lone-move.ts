import type { Entity, Interpreter } from "../../sdk.js";
import { type GameSession, gameSessionAt, isPlayingAt } from "./boards.js";
import { MARKS } from "./model/board.js";
import { sideOf } from "./model/match/match.js";
import { boardNear } from "./nearby.js";

const PLACE = String.raw`(?:(?:c|cell|col|column)[: ]?)?\d+(?:[:, ] ?\d+)?`;
const MOVE = new RegExp(
  "^(?:(?<verb>play|place|put|mark|move|drop|take|remove) )?" +
    "(?:(?:an? |my |the )?(?:(?<mark>[xo])|disc|piece|man|stone) )?(?:(?:on|at|in|into|down|from) )?" +
    `(?<places>${PLACE}(?: to ${PLACE})?)$`,
);
const ENDS_IN_A_NUMBER = /\d\s*$/;

/** `drop` and `take` keep their own meaning in a game that drops or takes nothing, and one plays only one's own mark. */
function suits({ rules, match }: GameSession, actor: Entity, verb?: string, mark?: string): boolean {
  const side = sideOf(match, String(actor.id));
  if (mark && (side === undefined || MARKS[side] !== mark.toUpperCase())) return false;
  const [move] = rules.moves(match.position);
  if (verb === "drop") return move?.line?.startsWith("column:") ?? false;
  return verb === "take" || verb === "remove" ? move?.kind === "capture" : true;
}

/** In a game, a move is understood as people say it: `4`, `put x on 1,1`, `drop 3`, `0 0 to 3 0`. */
export const loneMove: Interpreter = {
  name: "lone-move",
  interpret(turn, line) {
    const { actor } = turn;
    const said = ENDS_IN_A_NUMBER.test(line) && MOVE.exec(line.trim().toLowerCase())?.groups;
    const board = said && boardNear(actor);
    const session = board && isPlayingAt(board, actor) && gameSessionAt(board);
    if (!session || !suits(session, actor, said.verb, said.mark)) return "ignored";
    // A comma would make a list of two names.
    turn.run(`play ${said.places?.replace(/, ?/g, " ")}`);
    return undefined;
  },
};

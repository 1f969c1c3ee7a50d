import { defineCommand } from "../../../sdk.js";
import { type AnySession, holderOf, isBeside, isTable, sessionAt } from "../boards.js";
import { noRematch, opponentGone } from "../checks.js";
import { isComputer, sideOf } from "../model/match/match.js";
import { boardArg, ownBoardChosen, withBoard } from "../nearby.js";
import { approach, challenge } from "../seating.js";
import { regather } from "../tables/gathering.js";

export const rematch = defineCommand({
  verb: "rematch",
  summary: "Play the same opponent again, with the other of you moving first.",
  group: "Games",
  menu: false,
  args: { board: boardArg },
  natural: ["play again"],
  perform: (turn, { board: named }) =>
    withBoard(turn.actor, named ?? ownBoardChosen(turn.actor), (board) => {
      const session = sessionAt(board) as AnySession;
      if (isTable(session)) return regather(turn, session);
      const { match, state } = session;
      const side = sideOf(match, String(turn.actor.id));
      if (side === undefined) return noRematch(board);
      // Both may ask at once, and the second then takes up the invitation of the first.
      if (state === "playing" && match.seats[side]?.invited) return approach(turn, board);
      const rival = match.seats[1 - side];
      if (state !== "over" || !rival) return noRematch(board);
      const opponent = holderOf(turn.world, match, 1 - side);
      if (!isComputer(rival) && !isBeside(board, opponent)) return opponentGone(rival.name);
      const { timeLimit, onTimeout } = match.setup;
      return challenge(turn, board, { opponent, level: rival.level, timeLimit, onTimeout });
    }),
});

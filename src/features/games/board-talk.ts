// What people say at a board of cells. Each becomes a command. `tables/talk.ts` does the same at a table.

import { addressOf, type Entity, fold, type Interpreter, instead, validate } from "../../sdk.js";
import { type GameSession, gameSessionAt, hasCells, isPlayingAt, sessionAt } from "./boards.js";
import { canUse } from "./checks.js";
import { MARKS } from "./model/board.js";
import { sideOf } from "./model/match/match.js";
import { longhand } from "./model/naming.js";
import { boardNear, seatOf } from "./nearby.js";

const PLACE = String.raw`(?:(?:(?:c|cell|col|column)[: ]?)?\d+(?:[:, ] ?\d+)?|[a-z]\d{1,2})`;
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

/** In a game, a move is understood as people say it: `4`, `b2`, `put x on 1,1`, `drop 3`, `0 0 to 3 0`. */
export const loneMove: Interpreter = {
  name: "lone-move",
  isNeeded: (world) => world.hasSeen("game"),
  concerns: (_, line) => ENDS_IN_A_NUMBER.test(line),
  interpret({ actor }, line) {
    const said = MOVE.exec(line.trim().toLowerCase())?.groups;
    const board = said && boardNear(actor);
    const session = board && isPlayingAt(board, actor) && gameSessionAt(board);
    if (!session || !suits(session, actor, said.verb, said.mark)) return "ignored";
    // A comma would make a list of two names.
    return { instead: `play ${said.places?.replace(/, ?/g, " ")}` };
  },
};

const PLACING =
  /^(?:(?:play|place|put|mark|move|go) )?(?:(?:an? |my )?(?<mark>[xo]) )?(?:(?:on|at|in) )?(?:the )?(?<place>.+)$/;
const ANSWERS = new Map([
  ...["yes", "y", "yeah", "ok", "okay", "sure"].map((word) => [word, "accept"] as const),
  ...["no", "nope", "no thanks"].map((word) => [word, "decline"] as const),
]);

/** What is said at a board and is no command: `yes`, `board`, `top right`, `play the computer`. */
export const boardTalk: Interpreter = {
  name: "table-talk",
  stage: "unknown",
  isNeeded: (world) => world.hasSeen("game"),
  interpret({ actor }, _, line) {
    const words = fold(line);
    const answer = ANSWERS.get(words);
    if (answer && seatOf(actor, (thing) => !validate(canUse(answer), { actor, thing })))
      return instead(answer);
    const board = boardNear(actor);
    const session = board && sessionAt(board);
    if (!session) return "ignored";
    if (answer) return validate(canUse(answer), { actor, thing: board }) ? "ignored" : instead(answer);
    if (/^(?:show )?(?:the )?board$/.test(words)) return instead(`examine ${addressOf(actor, board)}`);
    if (/^play (?:the |an? )?(?:\w+ )?computer$/.test(words))
      return instead(words.replace("play", "play against"));
    if (!hasCells(session)) return "ignored";
    const { mark, place = "" } = PLACING.exec(words)?.groups ?? {};
    const key = isPlayingAt(board, actor) && longhand(session.rules, session.match.position, place);
    return key && place.length > 1 && !words.startsWith("play ") && suits(session, actor, undefined, mark)
      ? instead(`play ${key}`)
      : "ignored";
  },
};

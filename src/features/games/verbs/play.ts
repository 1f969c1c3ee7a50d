import {
  addressOf,
  defineCommand,
  type Entity,
  findFor,
  flag,
  fold,
  isRefusal,
  one,
  onlyOne,
  optional,
  part,
  phrase,
  type Refusal,
  validate,
  valued,
} from "../../../sdk.js";
import { makeMove } from "../acting.js";
import { hasCells, isTable, sessionAt, sessionToMoveIn, sitsIn, tableSessionAt } from "../boards.js";
import { atBoard, canBeOpponent, canMove, noBoard, offTheBoard, termsWithoutOpponent } from "../checks.js";
import { namesOf } from "../help.js";
import { isMove } from "../model/match/possible.js";
import { longhand } from "../model/naming.js";
import type { TableMove } from "../model/table/game.js";
import { typedMove } from "../model/table/naming.js";
import { BOARD_CHOOSING, boardNear, withBoard } from "../nearby.js";
import { readChallenge } from "../opponents.js";
import { choicesOf } from "../possible.js";
import { approach, challenge } from "../seating.js";
import { onlyAtTables } from "../tables/checks.js";
import { gather } from "../tables/gathering.js";
import { readMove, wordsOfDetail } from "../tables/reading.js";
import { movesFor } from "../tables/view.js";

/** The words after the last dot are a move at the table that those before it name, or else at the nearest. */
function atTable(actor: Entity, text: string): string | Refusal | undefined {
  const dot = text.lastIndexOf(".");
  const [place] =
    dot > 0 ? (findFor(actor, part([], BOARD_CHOOSING), text.slice(0, dot))[0]?.matches ?? []) : [];
  const table = dot < 0 ? boardNear(actor) : place?.target;
  const session = table && tableSessionAt(table);
  if (!session) return undefined;
  if (namesOf(session.rules.game).includes(fold(text))) return addressOf(actor, table);
  if (dot < 0 && !sitsIn(session.match, actor) && !typedMove(session.rules, text).kind) return undefined;
  const details = [...(place?.details ?? []), text.slice(dot + 1)];
  const refused = validate(canMove, { actor, thing: table, details });
  if (refused) return refused;
  const move = readMove(session, actor, wordsOfDetail(session, actor, details)) as TableMove;
  return addressOf(actor, table, [session.rules.keyOf(move)]);
}

/** `4`, `1 1`, `b2` and `centre` are cells of the nearest board, and the name of its game means the board itself. */
function otherwise(actor: Entity, text: string): string | Refusal | undefined {
  const tabled = atTable(actor, text);
  if (tabled) return tabled;
  const board = boardNear(actor);
  const session = board && sessionToMoveIn(board, actor);
  if (isTable(session)) return undefined;
  if (!hasCells(session)) return /\d/.test(text) ? noBoard() : undefined;
  const { rules, match } = session;
  if (namesOf(rules.game).includes(fold(text))) return addressOf(actor, session.board);
  const step = text.slice(text.lastIndexOf(".") + 1);
  const key = longhand(rules, match.position, step);
  if (key === undefined) return undefined;
  if (rules.board.cellNamed(key) === undefined && !rules.board.lineNamed(key))
    return offTheBoard(session, /^[abd-z] ?\d+$/i.test(step) ? step : key);
  return step === text ? addressOf(actor, session.board, [key]) : text.slice(0, -step.length) + key;
}

const place = optional(part(atBoard, { ...BOARD_CHOOSING, otherwise }));

export const play = defineCommand({
  verb: "play",
  summary: "Make a move on a board, or start a game.",
  help: [
    'A move names a cell by column and row from the top left, "play c:1:1", by letter and number from a1, "play b2", or by counting along the rows from 0, "play c:4". The first to move takes X and the next takes O.',
    'To choose your opponent, "play board against computer", "against me" or "against NAME". On its own, "play board" clears a finished game, or waits for a busy board.',
    'At a table, "play table" takes a seat, and "play table against computer" fills the others. A move is named in words: "play queen of spades", or "play table.hand.queen of spades".',
    'See also "help games".',
  ].join("\n"),
  group: "Games",
  options: [
    valued("level", "how well the computer plays: easy, medium, hard or best", "l"),
    valued("time", "the time for each turn, such as 30s, after which it is passed", "t"),
    flag("forfeit", "a late turn loses the game", { short: "f" }),
    valued("seats", "how many are to play at a table, where its game allows a choice"),
    flag("join", "take a seat at a table, but do not wait for a busy one"),
    flag("start", "begin a table's game with those who are seated"),
  ],
  args: {
    move: place,
    from: place,
    to: place,
    board: place,
    opponent: optional(phrase()),
    rival: optional(one(canBeOpponent)),
  },
  natural: [
    "play against|with|vs|versus {opponent}",
    "play {board} against|with|vs|versus {opponent}",
    "challenge|invite {opponent}",
    "challenge|invite {opponent} to play",
    "challenge|invite {opponent} to a game",
    "challenge|invite {opponent} to {board}",
    "play at|on|in {move}",
    "play {from} to {to}",
    "move {from} to {to}",
    "capture {move}",
  ],
  unix: ["play", "play {move}", "play {rival}", "play {from} {to}"],
  complete(actor) {
    const board = boardNear(actor);
    if (!board || !sessionAt(board)) return [];
    const { session, choices } = choicesOf(actor, board);
    if (isTable(session))
      return [
        ...new Set(movesFor(session, actor).flatMap(({ kind, args = [] }) => [kind, ...args.map(String)])),
        "against",
        "computer",
      ];
    const names = choices.filter(isMove).flatMap((move) => session.rules.nameOf(move).split(" to "));
    return [...names, "against", "computer"];
  },
  perform(turn, { move, from, to, board: named, opponent, rival, seats, join, start, ...terms }) {
    const { actor } = turn;
    if (from?.target !== to?.target) return onlyOne();
    const keys = [move, from, to].flatMap((match) => match?.details ?? []);
    return withBoard(actor, (move ?? from ?? named)?.target, (board) => {
      const against = rival ? addressOf(actor, rival) : opponent;
      const table = tableSessionAt(board);
      const isGathering = seats !== undefined || join || start;
      if (isGathering && !table) return onlyAtTables(board);
      if (
        table &&
        !keys.length &&
        (isGathering || against !== undefined || Object.values(terms).some(Boolean))
      ) {
        const asked = readChallenge(actor, against, terms);
        return isRefusal(asked) ? asked : gather(turn, table, { ...asked, seats, start });
      }
      // Two cards that were named apart are one move, or none.
      if (table && from && to)
        return makeMove(turn, board, [
          [from, to].map(({ details }) => wordsOfDetail(table, actor, details)).join(" "),
        ]);
      if (against !== undefined && !table) {
        const asked = readChallenge(actor, against, terms);
        if (!isRefusal(asked) && (asked.computers ?? 1) !== 1) return onlyAtTables(board);
        return isRefusal(asked) ? asked : challenge(turn, board, asked);
      }
      if (Object.values(terms).some(Boolean)) return termsWithoutOpponent();
      return keys.length ? makeMove(turn, board, keys) : approach(turn, board);
    });
  },
});

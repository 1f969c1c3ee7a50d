import {
  addressOf,
  capitalise,
  type DetailPath,
  type DetailSource,
  type Entity,
  listed,
  type Markup,
  type Viewer,
  withCode,
} from "../../sdk.js";
import { type GameSession, gameSessionAt, mayHaveGame, rulesIn, sessionAt, waitingFor } from "./boards.js";
import { picture, spelledOut, styledPiece } from "./drawing.js";
import { type Board, EMPTY, MARKS, ownerOf } from "./model/board.js";
import type { Move } from "./model/game.js";
import { boardNear } from "./nearby.js";
import { CHECK_SET, relatedParts, relationsOf } from "./parts.js";
import { commandFor } from "./possible.js";
import { limitText, reportOfTurn, resultText, seatsText, sentence, statusText } from "./wording.js";

const HISTORY = "history";
const RULES = "rules";
const WORK_PER_RELATION = 40;

/** Asked of every name that finds nothing else, so it must be quick for what is no board. */
const sessionOf = (owner: Entity): GameSession | undefined =>
  mayHaveGame(owner) ? gameSessionAt(owner) : undefined;

/** Moves that name no cell are details too, so that `play swap` finds them. */
const namedMoves = ({ rules, match }: GameSession): string[] =>
  rules.moves(match.position).flatMap(({ cells, line, kind }) => (cells.length || line ? [] : kind));

function keysUnder(session: GameSession, [key, ...deeper]: DetailPath): string[] {
  const { board } = session.rules;
  if (key === undefined) {
    return [
      ...board.cells.map((cell) => cell.key),
      ...board.lineKeys(),
      HISTORY,
      RULES,
      ...namedMoves(session),
    ];
  }
  return board.cellNamed(key) === undefined || deeper.length ? [] : [CHECK_SET];
}

/** Names the board, where a bare `play` would be about another. */
function advice(session: GameSession, who: Entity, example: Move): Markup {
  const { board, rules } = session;
  const [move, game] =
    boardNear(who) === board
      ? [`play ${rules.nameOf(example)}`, "play"]
      : [commandFor(who, session)(example), `play ${addressOf(who, board)}`];
  return withCode(`Try \`${move}\`, or \`${game} against computer\`.`);
}

function describeBoard(session: GameSession, viewer: Viewer): Markup {
  const { board, rules, match, state } = session;
  const moves = rules.moves(match.position);
  const [example] =
    state === "open" ? (rules.game.shortlist?.(match.position, moves, rules.board) ?? moves) : [];
  const waiting = waitingFor(board).map((who) => who.name);
  const lines = [
    picture(rules.board, match.position.cells, viewer.screenReader),
    state !== "open" && seatsText(match),
    statusText(session, viewer.who),
    example && advice(session, viewer.who, example),
    state !== "over" && limitText(match),
    waiting.length > 0 && `Waiting for a game: ${listed(waiting)}.`,
  ];
  return lines.filter(Boolean).join("\n");
}

function describeCell({ rules, match }: GameSession, cell: number): Markup {
  const piece = match.position.cells.charAt(cell);
  const side = ownerOf(piece);
  const holder = side === undefined ? undefined : match.seats[side];
  const content =
    piece === EMPTY ? "is empty" : `holds ${holder ? `${holder.name}'s` : "an"} ${styledPiece(piece)}`;
  return `Cell ${rules.board.keyOf(cell)} ${content}.`;
}

function describeCheckSet(board: Board, cell: number): Markup {
  const keys = board.checkSet(cell).map(({ line }) => line.key);
  return `A move on ${board.keyOf(cell)} is checked against ${listed(keys) || "no line"}.`;
}

function describeHistory({ match, rules, state }: GameSession): Markup {
  if (state === "open") return "No game has begun.";
  const report = match.turns.flatMap((_, index) => reportOfTurn(match, index));
  return [
    `Game ${match.id}, ${rules.game.title}. ${seatsText(match)}`,
    ...(report.length ? report : [`${sentence(MARKS[0], "move")} first.`]),
    ...(match.result ? [resultText(match, match.result)] : []),
  ].join("\n");
}

function describeRules({ rules: { game, board, strategies }, match }: GameSession): Markup {
  const lines = [
    `${game.title}. ${withCode(game.help)}`,
    game.run && `This board is ${board.width} by ${board.height}, and a run is ${board.run} in a line.`,
    strategies.map(({ summary }) => summary).join(" "),
    limitText(match),
  ];
  return lines.filter(Boolean).join("\n");
}

function describePart(session: GameSession, [key = "", inner]: DetailPath): Markup | undefined {
  const { board } = session.rules;
  const cell = board.cellNamed(key);
  const line = board.lineNamed(key);
  if (cell !== undefined) return inner ? describeCheckSet(board, cell) : describeCell(session, cell);
  if (line) return capitalise(spelledOut(board, session.match.position.cells, line));
  if (key === HISTORY) return describeHistory(session);
  if (key === RULES) return describeRules(session);
  return namedMoves(session).includes(key) ? withCode(`That is a move: \`play ${key}\`.`) : undefined;
}

export const boardDetails: DetailSource = {
  name: "boards",
  concerns: mayHaveGame,
  find(owner, parent, name) {
    const session = sessionOf(owner);
    if (!session) return undefined;
    const { board } = session.rules;
    const cell = parent.length ? undefined : board.cellNamed(name);
    if (cell !== undefined) return board.keyOf(cell);
    return keysUnder(session, parent).includes(name) ? name : undefined;
  },
  list(owner, parent) {
    const session = sessionOf(owner);
    return session ? keysUnder(session, parent) : [];
  },
  related(owner, from, name) {
    const session = sessionOf(owner);
    if (!session) return [];
    owner.world.work.spend(WORK_PER_RELATION);
    return relatedParts(session, from, name).map((key) => [key]);
  },

  relations(owner, from) {
    const session = sessionOf(owner);
    return session ? relationsOf(session, from) : [];
  },

  describe(owner, path, viewer) {
    const session = sessionOf(owner);
    if (session) return path.length ? describePart(session, path) : describeBoard(session, viewer);
    const setup = owner.blueprint.game;
    return setup && !path.length && !sessionAt(owner)
      ? `It cannot be played on. ${rulesIn(owner.world, setup)}`
      : undefined;
  },
};

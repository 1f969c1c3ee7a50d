import {
  addressOf,
  capitalise,
  type DetailPath,
  type DetailSource,
  type Entity,
  type Markup,
  type Viewer,
} from "../../sdk.js";
import { type GameSession, gameSessionAt, mayHaveGame, rulesIn, sessionAt, waitingFor } from "./boards.js";
import { picture, spelledOut, styledPiece } from "./drawing.js";
import { rulesText } from "./help.js";
import { says } from "./messages.js";
import { type Board, EMPTY, MARKS, ownerOf } from "./model/board.js";
import { says as ofRules } from "./model/built-in/messages.js";
import type { Move } from "./model/game.js";
import { boardNear } from "./nearby.js";
import { CHECK_SET, relatedParts, relationsOf } from "./parts.js";
import { commandFor } from "./possible.js";
import { limitText, reportOfTurn, resultText, seatsText, statusText } from "./wording.js";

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
  return says.advice({ move, game });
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
    waiting.length > 0 && says.queue({ waiting }),
  ];
  return lines.filter(Boolean).join("\n");
}

function describeCell({ rules, match }: GameSession, cell: number): Markup {
  const piece = match.position.cells.charAt(cell);
  const side = ownerOf(piece);
  const holder = side === undefined ? undefined : match.seats[side];
  return says.cell({
    cell: rules.board.keyOf(cell),
    piece: piece !== EMPTY && styledPiece(piece),
    owner: holder?.name,
  });
}

function describeCheckSet(board: Board, cell: number): Markup {
  const keys = board.checkSet(cell).map(({ line }) => line.key);
  return says.checkSet({ cell: board.keyOf(cell), lines: keys });
}

function describeHistory({ match, rules, state }: GameSession): Markup {
  if (state === "open") return says.notBegun();
  const report = match.turns.flatMap((_, index) => reportOfTurn(match, index));
  return [
    says.historyHeading({ number: match.id, title: rules.game.title, seats: seatsText(match) }),
    ...(report.length ? report : [says.movesFirst({ mark: MARKS[0] })]),
    ...(match.result ? [resultText(match, match.result)] : []),
  ].join("\n");
}

function describeRules({ rules: { game, board, strategies }, match }: GameSession): Markup {
  const lines = [
    rulesText(game),
    game.run && says.boardSize({ width: board.width, height: board.height, run: board.run }),
    strategies.map(({ summary }) => summary).join(" "),
    strategies.some(({ reverses }) => reverses) && ofRules.playedToLoseHere(),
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
  return namedMoves(session).includes(key) ? says.isAMove({ move: key }) : undefined;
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

  members(owner, of) {
    const session = sessionOf(owner);
    return session ? relatedParts(session, of, "cells").map((key) => [key]) : [];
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
      ? says.unplayable({ reason: String(rulesIn(owner.world, setup)) })
      : undefined;
  },
};

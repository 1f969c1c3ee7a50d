import { type Board, EMPTY, MARKS, ownerOf } from "../../games/board.js";
import { actionsOf, isAside } from "../../games/match/history.js";
import type { Match } from "../../games/match/match.js";
import { withCode } from "../../text/code.js";
import { listed } from "../../text/grammar.js";
import { capitalise, type Markup } from "../../text/markup.js";
import { MATCH, rulesIn, type Sitting, sittingAt, waitingFor } from "../../world/boards.js";
import type { DetailPath, DetailSource, Viewer } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { picture, spelledOut, styledPiece } from "./drawing.js";
import { limitText, reportLine, resultText, seatsText, sentence, statusText } from "./wording.js";

const HISTORY = "history";
const RULES = "rules";
const CHECK_SET = "checkset";

/** Asked of every name that finds nothing else, so it must be quick for what is no board. */
const sittingOf = (owner: Entity): Sitting | undefined =>
  owner.blueprint.game || owner.get(MATCH) ? sittingAt(owner) : undefined;

/** Moves that name no cell are details too, so that `play swap` finds them. */
const namedMoves = ({ rules, match }: Sitting): string[] =>
  rules.moves(match.position).flatMap(({ cells, line, kind }) => (cells.length || line ? [] : kind));

function keysUnder(sitting: Sitting, [key, ...deeper]: DetailPath): string[] {
  const { board } = sitting.rules;
  if (key === undefined) {
    return [
      ...board.cells.map((cell) => cell.key),
      ...board.lineKeys(),
      HISTORY,
      RULES,
      ...namedMoves(sitting),
    ];
  }
  return board.cellNamed(key) === undefined || deeper.length ? [] : [CHECK_SET];
}

function describeBoard(sitting: Sitting, viewer: Viewer): Markup {
  const { board, rules, match, state } = sitting;
  const moves = rules.moves(match.position);
  const [example] =
    state === "open" ? (rules.game.shortlist?.(match.position, moves, rules.board) ?? moves) : [];
  const waiting = waitingFor(board).map((who) => who.name);
  const lines = [
    picture(rules.board, match.position.cells, viewer.screenReader),
    state !== "open" && seatsText(match),
    statusText(sitting, viewer.who),
    example && withCode(`Try \`play ${rules.nameOf(example)}\`, or \`play against computer\`.`),
    state !== "over" && limitText(match),
    waiting.length > 0 && `Waiting for a game: ${listed(waiting)}.`,
  ];
  return lines.filter(Boolean).join("\n");
}

function describeCell({ rules, match }: Sitting, cell: number): Markup {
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

/** Moves are numbered by the turn that holds them, as `replay` counts. */
export function reportOfTurn(match: Match, index: number): string[] {
  const turn = match.turns[index];
  return (turn ? actionsOf(turn) : []).map((action) => {
    const label = isAside(action) ? "" : `${index + 1}.`;
    return `${label.padStart(4)} ${reportLine(match, action)}.`;
  });
}

function describeHistory({ match, rules, state }: Sitting): Markup {
  if (state === "open") return "No game has begun.";
  const report = match.turns.flatMap((_, index) => reportOfTurn(match, index));
  return [
    `Game ${match.id}, ${rules.game.title}. ${seatsText(match)}`,
    ...(report.length ? report : [`${sentence(MARKS[0], "move")} first.`]),
    ...(match.result ? [resultText(match, match.result)] : []),
  ].join("\n");
}

function describeRules({ rules: { game, board, strategies }, match }: Sitting): Markup {
  const lines = [
    `${game.title}. ${withCode(game.help)}`,
    game.run && `This board is ${board.width} by ${board.height}, and a run is ${board.run} in a line.`,
    strategies.map(({ summary }) => summary).join(" "),
    limitText(match),
  ];
  return lines.filter(Boolean).join("\n");
}

function describePart(sitting: Sitting, [key = "", inner]: DetailPath): Markup | undefined {
  const { board } = sitting.rules;
  const [cell, line] = [board.cellNamed(key), board.lineNamed(key)];
  if (cell !== undefined) return inner ? describeCheckSet(board, cell) : describeCell(sitting, cell);
  if (line) return capitalise(spelledOut(board, sitting.match.position.cells, line));
  if (key === HISTORY) return describeHistory(sitting);
  if (key === RULES) return describeRules(sitting);
  return namedMoves(sitting).includes(key) ? withCode(`That is a move: \`play ${key}\`.`) : undefined;
}

export const boardDetails: DetailSource = {
  name: "boards",
  find(owner, parent, name) {
    const sitting = sittingOf(owner);
    if (!sitting) return undefined;
    const { board } = sitting.rules;
    const cell = parent.length ? undefined : board.cellNamed(name);
    if (cell !== undefined) return board.keyOf(cell);
    return keysUnder(sitting, parent).includes(name) ? name : undefined;
  },
  list(owner, parent) {
    const sitting = sittingOf(owner);
    return sitting ? keysUnder(sitting, parent) : [];
  },
  describe(owner, path, viewer) {
    const sitting = sittingOf(owner);
    if (sitting) return path.length ? describePart(sitting, path) : describeBoard(sitting, viewer);
    const setup = owner.blueprint.game;
    return setup && !path.length ? `It cannot be played on. ${rulesIn(owner.world, setup)}` : undefined;
  },
};

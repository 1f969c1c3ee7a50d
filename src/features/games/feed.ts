import { addressOf, type Entity, type Feed, valueFeed } from "../../sdk.js";
import { type AnySession, type GameSession, hasCells, isTable, sessionAt, sitsIn } from "./boards.js";
import { deadlineOf } from "./clock.js";
import type { ActionMessage, GameStateMessage } from "./feed-messages.js";
import { says } from "./messages.js";
import { EMPTY } from "./model/board.js";
import type { Move } from "./model/game.js";
import { type Control, ranksOf } from "./model/match/match.js";
import { isMove } from "./model/match/possible.js";
import { boardShown } from "./nearby.js";
import { choicesOf, commandFor } from "./possible.js";
import { tableActions, tableStarts, zoneMessages } from "./tables/feed.js";
import { holdsSeat, markOf, statusText } from "./wording.js";

const LABELS: Record<Control, () => string> = {
  undo: says.undoLabel,
  "force-undo": says.forceUndoLabel,
  redo: says.redoLabel,
  draw: says.drawLabel,
  accept: says.acceptLabel,
  decline: says.declineLabel,
  resign: says.resignLabel,
};

const keysOf = ({ rules }: GameSession, cells: readonly number[] = []): string[] =>
  cells.map((cell) => rules.board.keyOf(cell));

/** The ways to get a game going, which are commands but not actions within one. */
function starts({ board, match, state }: GameSession, who: Entity): ActionMessage[] {
  const address = addressOf(who, board);
  const seated = sitsIn(match, who);
  const hasFreeSeat = match.seats.includes(null);
  const mayChoose = state !== "playing" || (seated && hasFreeSeat);
  const offers = [
    [state === "over" && seated && !hasFreeSeat, says.rematchLabel(), `rematch ${address}`],
    [state === "over", says.clearLabel(), `play ${address}`],
    [mayChoose, says.computerLabel(), `play ${address} against computer`],
    [mayChoose, says.soloLabel(), `play ${address} against me`],
    [state === "playing" && !seated && !hasFreeSeat, says.waitLabel(), `play ${address}`],
  ] as const;
  return offers
    .filter(([fits]) => fits)
    .map(([, label, command]) => ({ kind: "start", label, command, cells: [] }));
}

function actions(shown: AnySession, who: Entity): ActionMessage[] {
  const { session, choices } = choicesOf(who, shown.board);
  const command = commandFor(who, session);
  // The moves of a game yet to start do not belong on the picture of a finished one.
  const offered = shown.state === "over" ? [] : choices;
  const controls = offered.flatMap((choice) =>
    isMove(choice) ? [] : { kind: choice, label: LABELS[choice](), command: command(choice), cells: [] },
  );
  if (isTable(session)) return [...tableActions(session, who), ...controls, ...tableStarts(session, who)];
  const board = session as GameSession;
  const moves = (offered.filter(isMove) as Move[]).map((move) => ({
    kind: move.kind,
    label: board.rules.nameOf(move),
    command: command(move),
    cells: keysOf(board, move.cells),
    line: move.line === undefined ? undefined : keysOf(board, board.rules.board.lineNamed(move.line)?.cells),
  }));
  return [...moves, ...controls, ...starts(shown as GameSession, who)];
}

type Grid = Pick<GameStateMessage, "width" | "height" | "cells" | "links" | "last" | "winning">;

const NO_GRID: Grid = { width: 0, height: 0, cells: [], links: [], last: [], winning: [] };

function gridOf(session: GameSession): Grid {
  const { position, turns, result } = session.match;
  const { width, height, cells, links } = session.rules.board;
  return {
    width,
    height,
    cells: cells.map((cell, n) => ({
      ...cell,
      mark: position.cells[n] === EMPTY ? null : position.cells.charAt(n),
    })),
    links: links.map((link) => keysOf(session, link)),
    last: keysOf(session, turns.findLast((turn) => turn.back)?.back?.changed),
    winning: keysOf(session, result?.line?.cells),
  };
}

function stateFor(who: Entity): GameStateMessage | null {
  const board = boardShown(who);
  const session = board && sessionAt(board);
  if (!session) return null;
  const { rules, match, state } = session;
  const { position, result } = match;
  const isGathering = isTable(session) && state === "open";
  const acting = result || isGathering ? [] : rules.acting(position);
  const turn = acting.find((seat) => holdsSeat(match, seat, who)) ?? acting[0];
  const teams = rules.game.teams?.(match.seats.length);
  const ranks = result && result.cause !== "abandoned" ? ranksOf(match, result) : undefined;
  return {
    name: board.name,
    ospec: addressOf(who, board),
    type: rules.game.type,
    title: rules.game.title,
    ...(hasCells(session) ? gridOf(session) : NO_GRID),
    seats: match.seats.map((player, seat) => ({
      mark: markOf(match, seat),
      name: player?.name ?? null,
      you: holdsSeat(match, seat, who),
      acting: acting.includes(seat),
      computer: player?.level !== undefined,
      team: teams?.[seat] ?? null,
      rank: ranks?.[seat] ?? null,
    })),
    zones: isTable(session) ? zoneMessages(session, who) : [],
    state,
    turn: turn === undefined ? null : markOf(match, turn),
    round: rules.roundName(position),
    status: statusText(session, who),
    winner: result?.winner === undefined ? null : markOf(match, result.winner),
    deadline: deadlineOf(session) ?? null,
    actions: actions(session, who),
  };
}

export const gameFeed: Feed = { ...valueFeed("Game.State", stateFor), isDefault: true };

// Which board a player means when they name none.

import {
  type Attempt,
  type Choosing,
  contextOf,
  type Entity,
  everythingSeen,
  expand,
  eyesOf,
  MATCH_DETAIL,
  type Outcome,
  one,
  optional,
  validate,
} from "../../sdk.js";
import { isPlayingAt, MATCH, runningBoards, sitsIn } from "./boards.js";
import { atBoard, noBoard } from "./checks.js";

function lastActionAt(board: Entity): number {
  const match = board.get(MATCH);
  return match?.result?.at ?? match?.turns.at(-1)?.at ?? 0;
}

function hasSat(board: Entity, who: Entity): boolean {
  const match = board.get(MATCH);
  return match !== undefined && sitsIn(match, who);
}

const latest = (boards: readonly Entity[]): Entity | undefined =>
  boards.toSorted((a, b) => lastActionAt(b) - lastActionAt(a))[0];

const boardsSeen = (who: Entity): Entity[] =>
  everythingSeen(eyesOf(who), who.outermost).filter((thing) => thing.blueprint.game || thing.get(MATCH));

/** The one that they play at, or have in their context, or last played at, or else the busiest in the room. */
export function boardNear(who: Entity): Entity | undefined {
  const boards = boardsSeen(who);
  if (boards.length < 2) return boards[0];
  const playedAt = boards.filter((board) => hasSat(board, who));
  const context = expand(
    [contextOf(who) || "here"],
    who.world,
    who,
    { context: "", roots: [] },
    MATCH_DETAIL,
  );
  return (
    latest(playedAt.filter((board) => isPlayingAt(board, who))) ??
    context.find(({ target }) => boards.includes(target))?.target ??
    latest(playedAt) ??
    latest(boards)
  );
}

/** A seat can be given up, and an offer answered, from anywhere. */
export function seatOf(who: Entity, suits: (board: Entity) => boolean): Entity | undefined {
  const seats = runningBoards(who.world).filter((board) => isPlayingAt(board, who) && suits(board));
  return latest(seats.filter((board) => board.outermost === who.outermost)) ?? latest(seats);
}

export const BOARD_CHOOSING: Choosing = {
  roots: ["(here,here.all)"],
  prefer: ({ actor, thing }: Attempt) => hasSat(thing, actor) && thing === boardNear(actor),
};

export const boardArg = optional(one(atBoard, BOARD_CHOOSING));

/** Does `work` at the board that was named, or else at the nearest. */
export function withBoard(
  actor: Entity,
  named: Entity | undefined,
  work: (board: Entity) => Outcome,
): Outcome {
  const board = named ?? boardNear(actor);
  if (!board) return noBoard();
  return validate(atBoard, { actor, thing: board }) ?? work(board);
}

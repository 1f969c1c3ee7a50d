// Which board a player means when they name none.

import {
  type Attempt,
  type Choosing,
  contextOf,
  type Entity,
  expand,
  eyesOf,
  isInView,
  looked,
  MATCH_DETAIL,
  type ModuleApi,
  type Outcome,
  one,
  optional,
  transientField,
  validate,
} from "../../sdk.js";
import { holderOf, isPlayingAt, lobbyAt, MATCH, mayHaveGame, runningBoards, sitsIn } from "./boards.js";
import { atBoard, noBoard } from "./checks.js";
import {
  gameAnswered,
  gameEnded,
  gameJoined,
  gameMoved,
  gameOffered,
  gameSeated,
  gameStarted,
} from "./events.js";
import { isInvited } from "./model/match/match.js";

function lastActionAt(board: Entity): number {
  const match = board.get(MATCH);
  return match?.result?.at ?? match?.turns.at(-1)?.at ?? 0;
}

const isGathered = (table: Entity, who: Entity): boolean =>
  lobbyAt(table).players.some(({ id }) => id === String(who.id));

function hasSat(board: Entity, who: Entity): boolean {
  const match = board.get(MATCH);
  return match ? sitsIn(match, who) : isGathered(board, who);
}

const latest = (boards: readonly Entity[]): Entity | undefined =>
  boards.toSorted((a, b) => lastActionAt(b) - lastActionAt(a))[0];

/** Sight is the costly part, so it is asked only about the boards. */
export function boardsSeen(who: Entity): Entity[] {
  const things = who.outermost.descendants();
  who.world.work.spend(2 * things.length);
  return things.filter((thing) => mayHaveGame(thing) && isInView(eyesOf(who), thing));
}

/** The board that a player last looked at or played on, and their context at the time. It `isChosen` if they turned to it themselves. */
const FOCUS = transientField<{ board: Entity; context: string; isChosen: boolean }>("boardFocus");

export function trackFocus(api: ModuleApi): void {
  const focus = (who: Entity, board: Entity, isChosen = true): void => {
    if (who.isPlayer && mayHaveGame(board))
      who.world.set(who, FOCUS, { board, context: contextOf(who), isChosen });
  };
  /** For what may be another player's doing, such as the start of a game. */
  const draw = (who: Entity, board: Entity): void => {
    const before = who.get(FOCUS);
    focus(who, board, before?.board === board && before.isChosen);
  };
  api.on(looked, (_, { actor, thing }) => focus(actor, thing));
  api.on(gameJoined, (_, { actor, board }) => focus(actor, board));
  api.on(gameMoved, (_, { actor, board }) => actor && focus(actor, board));
  /** One who is only watching another board is brought back when their own game goes on. */
  const recall = (board: Entity): void => {
    const match = board.get(MATCH);
    for (const who of match?.seats.map((_, seat) => holderOf(board.world, match, seat)) ?? []) {
      const watched = who?.get(FOCUS)?.board;
      if (who && watched && watched !== board && !isPlayingAt(watched, who) && !isInvitedTo(board, who))
        draw(who, board);
    }
  };
  api.on(gameMoved, (_, { board }) => recall(board));
  api.on(gameOffered, (_, { board }) => recall(board));
  api.on(gameStarted, (_, { players, board }) => {
    for (const who of players) if (!isInvitedTo(board, who)) draw(who, board);
  });
  api.on(gameSeated, (_, { board, side }) => {
    const match = board.get(MATCH);
    const who = match && holderOf(board.world, match, side);
    if (who && !isInvitedTo(board, who)) draw(who, board);
  });
  api.on(gameAnswered, (_, { actor, board, kind }) => actor && kind === "accept" && focus(actor, board));
  api.on(gameEnded, (_, { players, board }) => {
    // An invitation that came to nothing must not turn them from their own game.
    for (const who of players) if (!playedNow(who, boardsSeen(who))) draw(who, board);
  });
}

export function isInvitedTo(board: Entity, who: Entity): boolean {
  const match = board.get(MATCH);
  const id = String(who.id);
  return match ? !match.result && isInvited(match, id) : lobbyAt(board).invited.includes(id);
}

const playedNow = (who: Entity, boards: readonly Entity[]): Entity | undefined =>
  latest(boards.filter((board) => isPlayingAt(board, who) && !isInvitedTo(board, who)));

/** The board that they last turned to: by looking, by playing, or by setting their context. */
function attendedTo(who: Entity, boards: readonly Entity[]): Entity | undefined {
  const focus = who.get(FOCUS);
  const focused = boards.find((board) => board === focus?.board);
  if (focused && focus?.context === contextOf(who)) return focused;
  const context = expand(
    [contextOf(who) || "here"],
    who.world,
    who,
    { context: "", roots: [] },
    MATCH_DETAIL,
  );
  return context.find(({ target }) => boards.includes(target))?.target ?? focused;
}

/** The one that they play at, or are invited to, or last turned to or played at, or else the busiest in the room. */
export function boardNear(who: Entity): Entity | undefined {
  const boards = boardsSeen(who);
  if (boards.length < 2) return boards[0];
  const attended = attendedTo(who, boards);
  return (
    playedNow(who, attended ? [attended] : []) ??
    playedNow(who, boards) ??
    latest(boards.filter((board) => isInvitedTo(board, who))) ??
    boards.find((board) => isGathered(board, who)) ??
    attended ??
    latest(boards.filter((board) => hasSat(board, who))) ??
    latest(boards)
  );
}

/** The board in sight that a player has turned to by their own act. */
export function boardChosen(who: Entity): Entity | undefined {
  const attended = attendedTo(who, boardsSeen(who));
  const focus = who.get(FOCUS);
  return attended === focus?.board && !focus?.isChosen ? undefined : attended;
}

/** The same, if they have a seat at it, even in a game that is over. */
export function ownBoardChosen(who: Entity): Entity | undefined {
  const board = boardChosen(who);
  return board && hasSat(board, who) ? board : undefined;
}

/** The one for a panel to draw. Its commands name their board, so it can show another in the middle of a game. */
export function boardShown(who: Entity): Entity | undefined {
  const near = boardNear(who);
  const focused = who.get(FOCUS)?.board;
  const hasPlace = near && (isPlayingAt(near, who) || isGathered(near, who));
  return hasPlace && focused && boardsSeen(who).includes(focused) ? focused : near;
}

/** A seat can be given up, and an offer answered, from anywhere. */
export const seatsOf = (who: Entity, suits: (board: Entity) => boolean): Entity[] =>
  runningBoards(who.world).filter((board) => isPlayingAt(board, who) && suits(board));

export function seatOf(who: Entity, suits: (board: Entity) => boolean): Entity | undefined {
  const seats = seatsOf(who, suits);
  const chosen = seats.length > 1 ? boardChosen(who) : undefined;
  return (
    seats.find((board) => board === chosen) ??
    latest(seats.filter((board) => board.outermost === who.outermost)) ??
    latest(seats)
  );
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

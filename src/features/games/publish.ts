import { type Entity, savedTable, type TurnContext } from "../../sdk.js";
import { type GameSession, holderOf, MATCH, RUNNING, WAITING, waitingFor } from "./boards.js";
import {
  type ActionEvent,
  type BoardEvent,
  type GameEnd,
  gameAnswered,
  gameEnded,
  gameMoved,
  gameOffered,
  gameRedone,
  gameSeated,
  gameStarted,
  gameTimedOut,
  gameTurnBegan,
  gameUndone,
  playersAt,
} from "./events.js";
import { other, type Side } from "./model/board.js";
import { blankMatch, start } from "./model/match/cycle.js";
import {
  type Action,
  isContested,
  type Match,
  type MatchEvent,
  type Progress,
  type Result,
} from "./model/match/match.js";
import type { Setup } from "./model/setup.js";

const COUNTERS = savedTable<number>("games-counted");

export const about = ({ board, match }: Pick<GameSession, "board" | "match">): BoardEvent => ({
  board,
  game: match.id,
  gameType: match.setup.type,
});

function ending(session: GameSession, { winner, cause, how }: Result): GameEnd {
  const { board, match } = session;
  const holder = (side: Side): Entity | undefined =>
    isContested(match) ? holderOf(board.world, match, side) : undefined;
  const sides = winner === undefined ? {} : { winner: holder(winner), loser: holder(other(winner)) };
  const draw = winner === undefined && cause !== "abandoned";
  const contested = isContested(match) && cause !== "abandoned";
  return { ...about(session), ...sides, draw, contested, cause, how, players: playersAt(board) };
}

function emit(ctx: TurnContext, session: GameSession, event: MatchEvent): void {
  const { board, match, rules } = session;
  const base = about(session);
  const deed = (action: Action): ActionEvent => ({
    ...base,
    action,
    kind: action.kind,
    what: action.what,
    actor: action.side === undefined ? undefined : holderOf(board.world, match, action.side),
  });
  if (event.type === "started") ctx.emit(gameStarted, { ...base, players: playersAt(board) });
  else if (event.type === "ended") ctx.emit(gameEnded, ending(session, event.result));
  else if ("side" in event)
    ctx.emit(event.type === "turn" ? gameTurnBegan : gameSeated, { ...base, side: event.side });
  else if ("cells" in event) {
    ctx.emit(gameMoved, {
      ...deed(event.action),
      cells: event.cells.map((cell) => rules.board.keyOf(cell)),
    });
  } else if ("moves" in event) {
    ctx.emit(event.type === "undone" ? gameUndone : gameRedone, {
      ...deed(event.action),
      moves: event.moves,
    });
  } else {
    const kinds = {
      offered: gameOffered,
      accepted: gameAnswered,
      declined: gameAnswered,
      "timed-out": gameTimedOut,
    };
    ctx.emit(kinds[event.type], deed(event.action));
  }
}

/** Saves what the game engine did, and tells everyone. Every change to a match comes through here. */
export function publish(ctx: TurnContext, session: GameSession, { match, events }: Progress): void {
  const { world } = ctx;
  const { board } = session;
  world.set(board, MATCH, match);
  world.records.set(RUNNING, String(board.id), match.result ? undefined : match.id);
  for (const event of events) emit(ctx, { ...session, match }, event);
}

/** Starts a game on an open sitting. Whoever starts it gives up their place in the queue. */
export function begin(
  ctx: TurnContext,
  open: GameSession,
  starter: Entity,
  seats: Match["seats"],
  setup: Setup,
): Progress {
  const { world, now } = ctx;
  const id = (world.records.get(COUNTERS, "games") ?? 0) + 1;
  world.records.set(COUNTERS, "games", id);
  world.set(
    open.board,
    WAITING,
    waitingFor(open.board).filter((who) => who !== starter),
  );
  return start(open.rules, blankMatch(open.rules, setup, seats, id, now));
}

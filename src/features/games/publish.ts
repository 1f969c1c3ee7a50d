import { type Entity, savedTable, type TurnContext } from "../../sdk.js";
import { type AnySession, hasCells, holderOf, MATCH, RUNNING, WAITING, waitingFor } from "./boards.js";
import {
  type ActionEvent,
  type BoardEvent,
  type GameEnd,
  gameAnswered,
  gameEnded,
  gameMoved,
  gameOffered,
  gameRedone,
  gameReplaced,
  gameSeated,
  gameStarted,
  gameTimedOut,
  gameTurnBegan,
  gameUndone,
  isLeftToComputers,
  type Placing,
  playersAt,
} from "./events.js";
import type { Side } from "./model/board.js";
import { blankMatch, start } from "./model/match/cycle.js";
import {
  type Action,
  isContested,
  isDrawn,
  type Match,
  type MatchEvent,
  type Progress,
  type Result,
  ranksOf,
} from "./model/match/match.js";
import type { Seat } from "./model/referee.js";
import type { Setup } from "./model/setup.js";
import { asOf, withNames } from "./wording.js";

const COUNTERS = savedTable<number>("games-counted");

export const boardEventOf = ({ board, match }: Pick<AnySession, "board" | "match">): BoardEvent => ({
  board,
  game: match.id,
  gameType: match.setup.type,
});

/** Whoever left a game that they were still in comes last. */
function rankingOf({ board: { world }, match }: AnySession, result: Result): Placing[] {
  const ranks = ranksOf(match, result);
  const first = asOf(match, { id: 0 });
  return match.seats.map((player, seat) => ({
    player: holderOf(world, first, seat),
    level: first.seats[seat]?.level,
    rank: player?.replaced && !player.replaced.wasOut ? ranks.length : (ranks[seat] as number),
    team: result.teams?.[seat],
  }));
}

function ending(session: AnySession, result: Result): GameEnd {
  const { board, match } = session;
  const { winner, cause, how } = result;
  const holder = (seat: Seat): Entity | undefined =>
    isContested(match) ? holderOf(board.world, match, seat) : undefined;
  const sides =
    winner === undefined
      ? {}
      : { winner: holder(winner), loser: match.seats.length === 2 ? holder(1 - winner) : undefined };
  const contested = isContested(match) && cause !== "abandoned";
  const ranking = contested ? rankingOf(session, result) : [];
  return {
    ...boardEventOf(session),
    ...sides,
    draw: isDrawn(match, result),
    contested,
    cause,
    how: withNames(match, how),
    players: playersAt(board),
    ranking,
  };
}

/** Listeners and clients get no more of an action than an onlooker reads. */
const inPublic = ({ move, secret, told, ...action }: Action): Action<Side> => action as Action<Side>;

function emit(ctx: TurnContext, session: AnySession, event: MatchEvent, isPlayedOut: boolean): void {
  const { board, match } = session;
  const base = boardEventOf(session);
  const actionEvent = (action: Action): ActionEvent => ({
    ...base,
    action: inPublic(action),
    kind: action.kind,
    what: action.what,
    actor: action.side === undefined ? undefined : holderOf(board.world, asOf(match, action), action.side),
  });
  if (event.type === "started") ctx.emit(gameStarted, { ...base, players: playersAt(board) });
  else if (event.type === "ended") ctx.emit(gameEnded, ending(session, event.result));
  else if ("side" in event)
    ctx.emit(event.type === "turn" ? gameTurnBegan : gameSeated, {
      ...base,
      side: event.side as Side,
      seat: event.side,
    });
  else if ("cells" in event) {
    ctx.emit(gameMoved, {
      ...actionEvent(event.action),
      ...(isPlayedOut && { isPlayedOut }),
      cells: hasCells(session) ? event.cells.map((cell) => session.rules.board.keyOf(cell)) : [],
    });
  } else if ("moves" in event) {
    ctx.emit(event.type === "undone" ? gameUndone : gameRedone, {
      ...actionEvent(event.action),
      moves: event.moves.map(inPublic),
    });
  } else {
    const kinds = {
      offered: gameOffered,
      accepted: gameAnswered,
      declined: gameAnswered,
      "timed-out": gameTimedOut,
      replaced: gameReplaced,
    };
    ctx.emit(kinds[event.type], actionEvent(event.action));
  }
}

/** Saves what the game engine did, and tells everyone. Every change to a match comes through here. */
export function publish(ctx: TurnContext, session: AnySession, { match, events }: Progress): void {
  const { world } = ctx;
  const { board } = session;
  const isPlayedOut = match.id === session.match.id && !session.match.result && isLeftToComputers(session);
  world.set(board, MATCH, match);
  world.records.set(RUNNING, String(board.id), match.result ? undefined : match.id);
  for (const event of events) emit(ctx, { ...session, match }, event, isPlayedOut);
}

/** Starts a game on an open board. Whoever starts it gives up their place in the queue. */
export function begin(
  ctx: TurnContext,
  open: AnySession,
  starter: Entity,
  seats: Match["seats"],
  setup: Setup,
  seed?: string,
): Progress {
  const { world, now } = ctx;
  const id = (world.records.get(COUNTERS, "games") ?? 0) + 1;
  world.records.set(COUNTERS, "games", id);
  world.set(
    open.board,
    WAITING,
    waitingFor(open.board).filter((who) => who !== starter),
  );
  return start(open.rules, blankMatch(open.rules, setup, seats, id, now, seed));
}

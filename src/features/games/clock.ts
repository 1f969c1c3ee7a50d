// Time limits, and the grace that stops anyone holding a board. Clocks are never saved, so downtime costs nothing.

import { type Entity, type TurnContext, transientField } from "../../sdk.js";
import { type GameSession, holderOf, isBeside, ON_SHOW, WAITING, waitingFor } from "./boards.js";
import { COMPUTER_ID } from "./bots.js";
import { gameFreed, gameWarned } from "./events.js";
import { SIDES, type Side } from "./model/board.js";
import { forfeit, timeOut } from "./model/match/cycle.js";
import { timeoutsInARow } from "./model/match/history.js";
import { isFull, type Match } from "./model/match/match.js";
import { about, publish } from "./publish.js";

const USUAL_GRACE = 300;
const LONGEST_WARNING = 60_000;
/** How long a finished game stays on show, and how long the board is kept for each one in the queue. */
const PAUSE = 60_000;

/** When the turn began; or, with no game in progress, when the present pause did. */
const CLOCK = transientField<{ readonly since: number; readonly warned?: boolean }>("gameClock");
/** For each side, when it was first seen to be away. */
const AWAY = transientField<readonly (number | undefined)[]>("gameAway");

export const graceOf = (match: Match): number => (match.setup.grace ?? USUAL_GRACE) * 1000;

/** Only a person who has an opponent plays against the clock. */
function limitOf(match: Match): number | undefined {
  const { timeLimit } = match.setup;
  return timeLimit && isFull(match) && !match.seats[match.position.side]?.level
    ? timeLimit * 1000
    : undefined;
}

export function deadlineOf({ board, match, state }: GameSession): number | undefined {
  const clock = board.get(CLOCK);
  const limit = limitOf(match);
  return state === "playing" && clock && limit ? clock.since + limit : undefined;
}

export function restartClock({ world, now }: TurnContext, board: Entity): void {
  world.set(board, CLOCK, { since: now });
}

function leave(ctx: TurnContext, session: GameSession, side: Side, deed: string): void {
  const { match } = session;
  const seat = match.seats[side];
  const how = seat && !seat.invited ? `as ${seat.name} ${deed}` : "as no opponent came";
  publish(ctx, session, forfeit(match, side, how, ctx.now));
}

export const walkOut = (ctx: TurnContext, session: GameSession, side: Side): void =>
  leave(ctx, session, side, "left");

/** Notes who is away, and returns any side that has been so for too long. */
function deserter({ world, now }: TurnContext, { board, match }: GameSession): Side | undefined {
  const away = SIDES.map((side) => {
    const seat = match.seats[side];
    if (!seat || seat.id === COMPUTER_ID) return undefined;
    const holder = holderOf(world, match, side);
    if (!holder) return -Infinity;
    return seat.invited || isBeside(board, holder) ? undefined : (board.get(AWAY)?.[side] ?? now);
  });
  world.set(board, AWAY, away);
  const sides = SIDES.filter((side) => now - (away[side] ?? now) >= graceOf(match));
  // Of two who have both gone, the one whose turn it is holds the game up.
  return sides.length > 1 ? match.position.side : sides[0];
}

/** Does whatever is due in a game in progress, and returns how long it is until it should be looked at again. */
export function keepTime(ctx: TurnContext, session: GameSession): number {
  const { world, now } = ctx;
  const { board, match, rules } = session;
  const { side } = match.position;
  const grace = graceOf(match);
  const gone = deserter(ctx, session);
  if (gone !== undefined) {
    walkOut(ctx, session, gone);
    return 0;
  }
  const limit = limitOf(match);
  // After a restart, a time limit waits for the player to come back.
  if (!board.get(CLOCK) && (!limit || isBeside(board, holderOf(world, match, side))))
    restartClock(ctx, board);
  const clock = board.get(CLOCK);
  const patrol = Math.min(grace / 10, PAUSE);
  if (!clock) return Math.min(patrol, 1000);
  const allowed = limit ?? grace;
  const left = clock.since + allowed - now;
  const notice = Math.min(allowed / 3, LONGEST_WARNING);
  const missed = limit ? timeoutsInARow(match, side) : 0;
  const isIdle = !limit || (missed > 0 && (missed + 1) * limit >= grace);
  if (left > notice) return Math.min(patrol, left - notice);
  if (!clock.warned) {
    // The warning comes first and in full, however late this timer ran.
    world.set(board, CLOCK, { since: now + notice - allowed, warned: true });
    const stake = isIdle || match.setup.onTimeout === "forfeit" ? "game" : "turn";
    if (!match.seats[side]?.invited) ctx.emit(gameWarned, { ...about(session), side, left: notice, stake });
    return Math.min(patrol, notice);
  }
  if (left > 0) return Math.min(patrol, left);
  if (isIdle) leave(ctx, session, side, "stopped playing");
  else publish(ctx, session, timeOut(rules, match, now));
  return 0;
}

/** Keeps a board that has no game in progress for the first in its queue. */
function callNext(ctx: TurnContext, session: GameSession): void {
  const [target] = waitingFor(session.board);
  restartClock(ctx, session.board);
  ctx.world.set(session.board, WAITING, waitingFor(session.board));
  if (target) ctx.emit(gameFreed, { ...about(session), target, left: PAUSE });
}

export function beginPause(ctx: TurnContext, session: GameSession): void {
  const cause = session.match.result?.cause;
  ctx.world.set(session.board, AWAY, undefined);
  ctx.world.set(session.board, ON_SHOW, cause === "rules" || cause === "agreement");
  callNext(ctx, session);
}

/** Like `keepTime`, between games. Returns nothing once there is no more to wait for. */
export function keepPause(ctx: TurnContext, session: GameSession): number | undefined {
  const { world, now } = ctx;
  const { board } = session;
  const left = (board.get(CLOCK)?.since ?? -Infinity) + PAUSE - now;
  if (left > 0) return left;
  world.set(board, ON_SHOW, undefined);
  world.set(board, WAITING, board.get(WAITING)?.slice(1));
  callNext(ctx, session);
  return waitingFor(board).length ? PAUSE : undefined;
}

// Time limits, and the grace that stops anyone holding a board. Clocks are never saved, so downtime costs nothing.

import { type Entity, type TurnContext, transientField } from "../../sdk.js";
import { type AnySession, holderOf, isBeside, ON_SHOW, WAITING, waitingFor } from "./boards.js";
import { gameFreed, gameWarned } from "./events.js";
import { says } from "./messages.js";
import type { Side } from "./model/board.js";
import { forfeit, timeOut } from "./model/match/cycle.js";
import { timeoutsInARow } from "./model/match/history.js";
import { isComputer, isFull, type Match, seatsOf } from "./model/match/match.js";
import type { Seat } from "./model/referee.js";
import { boardEventOf, publish } from "./publish.js";

const DEFAULT_GRACE_SECONDS = 300;
const MAX_WARNING = 60_000;
/** How long a finished game stays on show, and how long the board is kept for each one in the queue. */
const PAUSE = 60_000;

/** When the turn began; or, with no game in progress, when the present pause did. */
const CLOCK = transientField<{ readonly since: number; readonly warned?: boolean }>("gameClock");
/** For each side, when it was first seen to be away. */
const AWAY = transientField<readonly (number | undefined)[]>("gameAway");

export const graceOf = (match: Match): number => (match.setup.grace ?? DEFAULT_GRACE_SECONDS) * 1000;

/** Those whom the game is waiting for: the people among them, if there are any. */
function awaited({ rules, match }: AnySession): readonly Seat[] {
  const acting = rules.acting(match.position);
  const people = acting.filter((seat) => !match.seats[seat]?.level);
  return people.length ? people : acting;
}

/** Only a person who has an opponent plays against the clock. */
function limitOf(session: AnySession): number | undefined {
  const { match } = session;
  const { timeLimit } = match.setup;
  return timeLimit && isFull(match) && awaited(session).some((seat) => !match.seats[seat]?.level)
    ? timeLimit * 1000
    : undefined;
}

export function deadlineOf(session: AnySession): number | undefined {
  const clock = session.board.get(CLOCK);
  const limit = session.state === "playing" && limitOf(session);
  return clock && limit ? clock.since + limit : undefined;
}

export function restartClock({ world, now }: TurnContext, board: Entity): void {
  world.set(board, CLOCK, { since: now });
}

/** No one can move or walk back while the world is read-only, so that time counts against no one. */
export function resetTime(ctx: TurnContext, board: Entity): void {
  if (board.get(CLOCK)) restartClock(ctx, board);
  ctx.world.set(board, AWAY, undefined);
}

function leave(ctx: TurnContext, session: AnySession, side: Seat, isIdle: boolean): void {
  const { match } = session;
  const seat = match.seats[side];
  const how = seat && !seat.invited ? says.absent({ name: seat.name, isIdle }) : says.noOneCame();
  publish(ctx, session, forfeit(session.rules, match, side, how, ctx.now));
}

export const walkOut = (ctx: TurnContext, session: AnySession, side: Seat): void =>
  leave(ctx, session, side, false);

/** Notes who is away, and returns any side that has been so for too long. */
function absentTooLong({ world, now }: TurnContext, { board, match, rules }: AnySession): Seat | undefined {
  const away = seatsOf(match).map((side) => {
    const seat = match.seats[side];
    if (!seat || isComputer(seat)) return undefined;
    const holder = holderOf(world, match, side);
    if (!holder) return -Infinity;
    return seat.invited || isBeside(board, holder) ? undefined : (board.get(AWAY)?.[side] ?? now);
  });
  world.set(board, AWAY, away);
  const sides = seatsOf(match).filter((side) => now - (away[side] ?? now) >= graceOf(match));
  // Of several who have gone, the one whose turn it is holds the game up.
  return sides.find((side) => rules.acting(match.position).includes(side)) ?? sides[0];
}

/** Does whatever is due in a game in progress, and returns how long it is until it should be looked at again. */
export function keepTime(ctx: TurnContext, session: AnySession): number {
  const { world, now } = ctx;
  const { board, match, rules } = session;
  const sides = awaited(session);
  const grace = graceOf(match);
  const gone = absentTooLong(ctx, session);
  if (gone !== undefined) {
    walkOut(ctx, session, gone);
    return 0;
  }
  const limit = limitOf(session);
  // After a restart, a time limit waits for the player to come back.
  if (!board.get(CLOCK) && (!limit || sides.every((side) => isBeside(board, holderOf(world, match, side)))))
    restartClock(ctx, board);
  const clock = board.get(CLOCK);
  const checkEvery = Math.min(grace / 10, PAUSE);
  if (!clock) return Math.min(checkEvery, 1000);
  const allowed = limit ?? grace;
  const left = clock.since + allowed - now;
  const notice = Math.min(allowed / 3, MAX_WARNING);
  const isIdle = (side: Seat): boolean => {
    const missed = limit ? timeoutsInARow(match, side) : 0;
    return !limit || (missed > 0 && (missed + 1) * limit >= grace);
  };
  if (left > notice) return Math.min(checkEvery, left - notice);
  if (!clock.warned) {
    // The warning comes first and in full, however late this timer ran.
    world.set(board, CLOCK, { since: now + notice - allowed, warned: true });
    for (const seat of sides.filter((each) => !match.seats[each]?.invited)) {
      const stake = isIdle(seat) || match.setup.onTimeout === "forfeit" ? "game" : "turn";
      ctx.emit(gameWarned, { ...boardEventOf(session), side: seat as Side, seat, left: notice, stake });
    }
    return Math.min(checkEvery, notice);
  }
  if (left > 0) return Math.min(checkEvery, left);
  const idler = sides.find(isIdle);
  if (idler !== undefined) leave(ctx, session, idler, true);
  else publish(ctx, session, timeOut(rules, match, now));
  return 0;
}

/** Keeps a board that has no game in progress for the first in its queue. */
function callNext(ctx: TurnContext, session: AnySession): void {
  const [target] = waitingFor(session.board);
  restartClock(ctx, session.board);
  ctx.world.set(session.board, WAITING, waitingFor(session.board));
  if (target) ctx.emit(gameFreed, { ...boardEventOf(session), target, left: PAUSE });
}

export function beginPause(ctx: TurnContext, session: AnySession): void {
  const cause = session.match.result?.cause;
  ctx.world.set(session.board, AWAY, undefined);
  ctx.world.set(session.board, ON_SHOW, cause === "rules" || cause === "agreement");
  callNext(ctx, session);
}

/** Like `keepTime`, between games. Returns nothing once there is no more to wait for. */
export function keepPause(ctx: TurnContext, session: AnySession): number | undefined {
  const { world, now } = ctx;
  const { board } = session;
  const left = (board.get(CLOCK)?.since ?? -Infinity) + PAUSE - now;
  if (left > 0) return left;
  world.set(board, ON_SHOW, undefined);
  world.set(board, WAITING, board.get(WAITING)?.slice(1));
  callNext(ctx, session);
  return waitingFor(board).length ? PAUSE : undefined;
}

// Time limits, and the grace that stops anyone holding a board. Clocks are never saved, so downtime costs nothing.
import { SIDES, type Side } from "../../games/board.js";
import { forfeit, timeOut } from "../../games/match/cycle.js";
import { timeoutsInARow } from "../../games/match/history.js";
import { isFull, type Match } from "../../games/match/match.js";
import { holderOf, isBeside, ON_SHOW, type Sitting, WAITING, waitingFor } from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";
import { passingField } from "../../world/fields.js";
import type { Moment } from "../turn.js";
import { COMPUTER_ID } from "./bots.js";
import { gameFreed, gameWarned } from "./events.js";
import { about, publish } from "./publish.js";

const USUAL_GRACE = 300;
const LONGEST_WARNING = 60_000;
/** How long a finished game stays on show, and how long the board is kept for each one in the queue. */
const PAUSE = 60_000;

/** When the turn began; or, with no game in progress, when the present pause did. */
const CLOCK = passingField<{ readonly since: number; readonly warned?: boolean }>("gameClock");
/** For each side, when it was first seen to be away. */
const AWAY = passingField<readonly (number | undefined)[]>("gameAway");

export const graceOf = (match: Match): number => (match.setup.grace ?? USUAL_GRACE) * 1000;

/** Only a person who has an opponent plays against the clock. */
function limitOf(match: Match): number | undefined {
  const { timeLimit } = match.setup;
  return timeLimit && isFull(match) && !match.seats[match.position.side]?.level
    ? timeLimit * 1000
    : undefined;
}

export function deadlineOf({ board, match, state }: Sitting): number | undefined {
  const [clock, limit] = [board.get(CLOCK), limitOf(match)];
  return state === "playing" && clock && limit ? clock.since + limit : undefined;
}

export function restartClock({ world, now }: Moment, board: Entity): void {
  world.set(board, CLOCK, { since: now });
}

function leave(moment: Moment, sitting: Sitting, side: Side, deed: string): void {
  const { match } = sitting;
  const seat = match.seats[side];
  const how = seat && !seat.invited ? `as ${seat.name} ${deed}` : "as no opponent came";
  publish(moment, sitting, forfeit(match, side, how, moment.now));
}

export const walkOut = (moment: Moment, sitting: Sitting, side: Side): void =>
  leave(moment, sitting, side, "left");

/** Notes who is away, and returns any side that has been so for too long. */
function deserter({ world, now }: Moment, { board, match }: Sitting): Side | undefined {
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
export function keepTime(moment: Moment, sitting: Sitting): number {
  const { world, now } = moment;
  const { board, match, rules } = sitting;
  const { side } = match.position;
  const grace = graceOf(match);
  const gone = deserter(moment, sitting);
  if (gone !== undefined) {
    walkOut(moment, sitting, gone);
    return 0;
  }
  const limit = limitOf(match);
  // After a restart, a time limit waits for the player to come back.
  if (!board.get(CLOCK) && (!limit || isBeside(board, holderOf(world, match, side))))
    restartClock(moment, board);
  const clock = board.get(CLOCK);
  const patrol = Math.min(grace / 10, PAUSE);
  if (!clock) return Math.min(patrol, 1000);
  const allowed = limit ?? grace;
  const [left, notice] = [clock.since + allowed - now, Math.min(allowed / 3, LONGEST_WARNING)];
  const missed = limit ? timeoutsInARow(match, side) : 0;
  const isIdle = !limit || (missed > 0 && (missed + 1) * limit >= grace);
  if (left > notice) return Math.min(patrol, left - notice);
  if (!clock.warned) {
    // The warning comes first and in full, however late this timer ran.
    world.set(board, CLOCK, { since: now + notice - allowed, warned: true });
    const stake = isIdle || match.setup.onTimeout === "forfeit" ? "game" : "turn";
    if (!match.seats[side]?.invited)
      moment.emit(gameWarned, { ...about(sitting), side, left: notice, stake });
    return Math.min(patrol, notice);
  }
  if (left > 0) return Math.min(patrol, left);
  if (isIdle) leave(moment, sitting, side, "stopped playing");
  else publish(moment, sitting, timeOut(rules, match, now));
  return 0;
}

/** Keeps a board that has no game in progress for the first in its queue. */
function callNext(moment: Moment, sitting: Sitting): void {
  const [target] = waitingFor(sitting.board);
  restartClock(moment, sitting.board);
  moment.world.set(sitting.board, WAITING, waitingFor(sitting.board));
  if (target) moment.emit(gameFreed, { ...about(sitting), target, left: PAUSE });
}

export function beginPause(moment: Moment, sitting: Sitting): void {
  const cause = sitting.match.result?.cause;
  moment.world.set(sitting.board, AWAY, undefined);
  moment.world.set(sitting.board, ON_SHOW, cause === "rules" || cause === "agreement");
  callNext(moment, sitting);
}

/** Like `keepTime`, between games. Returns nothing once there is no more to wait for. */
export function keepPause(moment: Moment, sitting: Sitting): number | undefined {
  const { world, now } = moment;
  const { board } = sitting;
  const left = (board.get(CLOCK)?.since ?? -Infinity) + PAUSE - now;
  if (left > 0) return left;
  world.set(board, ON_SHOW, undefined);
  world.set(board, WAITING, board.get(WAITING)?.slice(1));
  callNext(moment, sitting);
  return waitingFor(board).length ? PAUSE : undefined;
}

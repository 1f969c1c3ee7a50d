import { other, SIDES } from "../../games/board.js";
import { BEST } from "../../games/computer/levels.js";
import { fillSeat, forfeit } from "../../games/match/cycle.js";
import { type Match, type Player, sideOf } from "../../games/match/match.js";
import type { Setup } from "../../games/setup.js";
import { validate } from "../../validation/check.js";
import { canChallenge, canStart, firstInLine } from "../../validation/games.js";
import {
  isPlayingAt,
  MATCH,
  openSitting,
  playerFor,
  type Sitting,
  sittingAt,
  WAITING,
  waitingFor,
} from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";
import type { Outcome, Turn } from "../turn.js";
import { looked } from "../verbs/look.js";
import { useControl } from "./acting.js";
import { computerAt, letBotsAnswer } from "./bots.js";
import { gameAwaited, gameCleared } from "./events.js";
import { about, begin, publish } from "./publish.js";

export interface Challenge extends Pick<Setup, "level" | "timeLimit" | "onTimeout"> {
  /** The computer unless told. */
  readonly opponent?: Entity;
}

const onTerms = (setup: Setup, { timeLimit, onTimeout }: Challenge): Setup => ({
  ...setup,
  timeLimit: timeLimit ?? setup.timeLimit,
  onTimeout: onTimeout ?? setup.onTimeout,
});

function queue(turn: Turn, sitting: Sitting): void {
  const { board } = sitting;
  const { actor, world } = turn;
  const waiting = [...new Set([...waitingFor(board), actor])];
  world.set(board, WAITING, waiting);
  turn.emit(gameAwaited, { ...about(sitting), actor, place: waiting.indexOf(actor) + 1 });
}

function seatFor({ actor }: Turn, board: Entity, { opponent, level }: Challenge): Player {
  const usual = board.blueprint.game?.level ?? BEST.name;
  if (!opponent) return computerAt(level ?? usual);
  if (!opponent.isPlayer) return { ...playerFor(opponent), level: opponent.blueprint.plays?.level ?? usual };
  return opponent === actor ? playerFor(actor) : { ...playerFor(opponent), invited: true };
}

/** The turn order says who starts, and remembers the last game if these two played it. */
function seatsFor(turn: Turn, { rules, match: last }: Sitting, host: Player, guest: Player): Match["seats"] {
  const hostWas = SIDES.find(
    (side) => last.seats[side]?.id === host.id && last.seats[other(side)]?.id === guest.id,
  );
  const { result } = last;
  const isRematch = hostWas !== undefined && result !== undefined && result.cause !== "abandoned";
  const winner = result?.winner === undefined ? undefined : result.winner === hostWas ? 0 : 1;
  const first = rules.order.first(isRematch ? { starter: hostWas, winner } : undefined, turn.random());
  return first === 0 ? [host, guest] : [guest, host];
}

function startAfresh(turn: Turn, sitting: Sitting, guest: Player, asked: Challenge): Outcome {
  const { actor, now } = turn;
  const { board, match, state } = sitting;
  const refused = validate(canStart, { actor, thing: board });
  if (refused) return refused;
  const host = playerFor(actor);
  if (state === "playing") publish(turn, sitting, forfeit(match, 0, `as ${host.name} starts another`, now));
  const open = openSitting(board) ?? sitting;
  const setup = onTerms(open.match.setup, asked);
  return publish(
    turn,
    open,
    begin(turn, open, actor, seatsFor(turn, { ...open, match }, host, guest), setup),
  );
}

/** `play board against …`: starts a game, fills the free seat of one, or joins the queue. */
export function challenge(turn: Turn, board: Entity, asked: Challenge): Outcome {
  const { actor, now } = turn;
  const refused = validate(canChallenge, { actor, thing: board, other: asked.opponent });
  if (refused) return refused;
  const sitting = sittingAt(board) as Sitting;
  const { match, state } = sitting;
  const guest = seatFor(turn, board, asked);
  const own = sideOf(match, String(actor.id));
  const isAgainstSitter = match.seats.some((seat) => seat?.id === guest.id);
  const hasFreeSeat = state === "playing" && match.seats.includes(null);
  const isInvited = state === "playing" && own !== undefined && match.seats[own]?.invited;
  if (isInvited && isAgainstSitter && asked.opponent !== actor) return useControl(turn, board, "accept");
  if (hasFreeSeat && (own !== undefined || isAgainstSitter)) {
    // The terms are for whoever sat down first to set.
    const agreed = own === undefined ? match : { ...match, setup: onTerms(match.setup, asked) };
    publish(turn, sitting, fillSeat(agreed, own === undefined ? playerFor(actor) : guest, now));
  } else if (
    isInvited ||
    (state === "playing" ? own === undefined : validate(firstInLine, { actor, thing: board }))
  ) {
    return queue(turn, sitting);
  } else {
    const outcome = startAfresh(turn, sitting, guest, asked);
    if (outcome) return outcome;
  }
  return letBotsAnswer(turn, board);
}

/** `play board`: clears a finished game, takes up an invitation or joins the queue, or else shows how things stand. */
export function approach(turn: Turn, board: Entity): Outcome {
  const { actor, world } = turn;
  const sitting = sittingAt(board) as Sitting;
  const { match, state } = sitting;
  const isInvited = match.seats.some((seat) => seat?.invited && seat.id === String(actor.id));
  if (state === "playing" && isInvited) return useControl(turn, board, "accept");
  const isBusy = state === "playing" && !isPlayingAt(board, actor) && !match.seats.includes(null);
  if (isBusy || validate(firstInLine, { actor, thing: board })) return queue(turn, sitting);
  if (state === "over") {
    world.set(board, MATCH, undefined);
    turn.emit(gameCleared, { ...about(sitting), actor });
  }
  return turn.emit(looked, { actor, thing: board, details: [] });
}

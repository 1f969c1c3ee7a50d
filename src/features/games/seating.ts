import { type Entity, looked, type Outcome, type Turn, validate } from "../../sdk.js";
import { useControl } from "./acting.js";
import {
  type AnySession,
  type GameSession,
  gameSessionAt,
  isPlayingAt,
  isTable,
  MATCH,
  openSession,
  playerFor,
  sessionAt,
  WAITING,
  waitingFor,
} from "./boards.js";
import { letBotsAnswer } from "./bots.js";
import { canChallenge, canStart, firstInLine } from "./checks.js";
import { gameAwaited, gameCleared } from "./events.js";
import { says } from "./messages.js";
import { other, SIDES } from "./model/board.js";
import { BEST } from "./model/computer/levels.js";
import { fillSeat, forfeit } from "./model/match/cycle.js";
import { computerAt, isInvited, type Match, type Player, sideOf } from "./model/match/match.js";
import type { Setup } from "./model/setup.js";
import { begin, boardEventOf, publish } from "./publish.js";
import { gather } from "./tables/gathering.js";

export interface Challenge extends Pick<Setup, "level" | "timeLimit" | "onTimeout"> {
  /** The computer by default. */
  readonly opponent?: Entity;
}

const onTerms = (setup: Setup, { timeLimit, onTimeout }: Challenge): Setup => ({
  ...setup,
  timeLimit: timeLimit ?? setup.timeLimit,
  onTimeout: onTimeout ?? setup.onTimeout,
});

function queue(turn: Turn, session: AnySession): void {
  const { board } = session;
  const { actor, world } = turn;
  const waiting = [...new Set([...waitingFor(board), actor])];
  world.set(board, WAITING, waiting);
  turn.emit(gameAwaited, { ...boardEventOf(session), actor, place: waiting.indexOf(actor) + 1 });
}

export function seatFor({ actor }: Turn, board: Entity, { opponent, level }: Challenge): Player {
  const usual = board.blueprint.game?.level ?? BEST.name;
  if (!opponent) return computerAt(level ?? usual);
  if (!opponent.isPlayer) return { ...playerFor(opponent), level: opponent.blueprint.plays?.level ?? usual };
  return opponent === actor ? playerFor(actor) : { ...playerFor(opponent), invited: true };
}

/** The turn order says who starts, and remembers the last game if these two played it. */
function seatsFor(
  turn: Turn,
  { rules, match: last }: GameSession,
  host: Player,
  guest: Player,
): Match["seats"] {
  const hostWas = SIDES.find(
    (side) => last.seats[side]?.id === host.id && last.seats[other(side)]?.id === guest.id,
  );
  const { result } = last;
  const isRematch = hostWas !== undefined && result !== undefined && result.cause !== "abandoned";
  const winner = result?.winner === undefined ? undefined : result.winner === hostWas ? 0 : 1;
  const first = rules.order.first(isRematch ? { starter: hostWas, winner } : undefined, turn.random());
  return first === 0 ? [host, guest] : [guest, host];
}

function startAfresh(turn: Turn, session: GameSession, guest: Player, asked: Challenge): Outcome {
  const { actor, now } = turn;
  const { board, match, state } = session;
  const refused = validate(canStart, { actor, thing: board });
  if (refused) return refused;
  const host = playerFor(actor);
  if (state === "playing")
    publish(turn, session, forfeit(session.rules, match, 0, says.startedAnother({ name: host.name }), now));
  const open = openSession(board) ?? session;
  if (isTable(open)) return gather(turn, open, { ...asked, isChallenge: true });
  const setup = onTerms(open.match.setup, asked);
  const seats = seatsFor(turn, { ...(open as GameSession), match }, host, guest);
  publish(turn, open, begin(turn, open, actor, seats, setup));
  return letBotsAnswer(turn, board);
}

/** `play board against …`: takes up an invitation, fills the free seat of a game, or starts one. */
export function challenge(turn: Turn, board: Entity, asked: Challenge): Outcome {
  const { actor, now } = turn;
  const refused = validate(canChallenge, { actor, thing: board, other: asked.opponent });
  if (refused) return refused;
  const session = gameSessionAt(board) as GameSession;
  const { match, state } = session;
  const host = playerFor(actor);
  const guest = seatFor(turn, board, asked);
  const isSeated = isPlayingAt(board, actor);
  const isAgainstSitter =
    state === "playing" && guest.id !== host.id && sideOf(match, guest.id) !== undefined;
  if (isAgainstSitter && isInvited(match, host.id)) return useControl(turn, board, "accept");
  if (!match.seats.includes(null) || !(isSeated || isAgainstSitter))
    return startAfresh(turn, session, guest, asked);
  // The terms are for whoever sat down first to set.
  const agreed = isSeated ? { ...match, setup: onTerms(match.setup, asked) } : match;
  publish(turn, session, fillSeat(agreed, isSeated ? guest : host, now));
  return letBotsAnswer(turn, board);
}

/** `play board`: clears a finished game, takes up an invitation or joins the queue, or else shows how things stand. */
export function approach(turn: Turn, board: Entity): Outcome {
  const { actor, world } = turn;
  const session = sessionAt(board) as AnySession;
  const { match, state } = session;
  if (state === "playing" && isInvited(match, String(actor.id))) return useControl(turn, board, "accept");
  const isBusy = state === "playing" && !isPlayingAt(board, actor) && !match.seats.includes(null);
  if (isBusy || validate(firstInLine, { actor, thing: board })) return queue(turn, session);
  if (isTable(session) && state !== "playing") return gather(turn, session, {});
  if (state === "over") {
    world.set(board, MATCH, undefined);
    turn.emit(gameCleared, { ...boardEventOf(session), actor });
  }
  return turn.emit(looked, { actor, thing: board, details: [] });
}

// Players join and leave a table until it is full, or one of them starts the game.

import {
  compact,
  type Entity,
  everythingSeen,
  fold,
  left,
  loggedIn,
  loggedOut,
  type ModuleApi,
  type Outcome,
  type Refusal,
  readNumber,
  type Turn,
  type TurnContext,
  validate,
} from "../../../sdk.js";
import {
  holderOf,
  isBeside,
  isPlayingAt,
  LOBBY,
  type Lobby,
  lobbyAt,
  MATCH,
  openSession,
  playerFor,
  runningBoards,
  sitsIn,
  type TableSession,
  tableSessionAt,
  WAITING,
  waitingFor,
} from "../boards.js";
import { letBotsAnswer } from "../bots.js";
import { canChallenge, firstInLine, midGame, noRematch, notPlayingNearby } from "../checks.js";
import { gameInvited, gameJoined, gameWithdrawn } from "../events.js";
import { takeUpInvitation } from "../invitations.js";
import { range } from "../model/board.js";
import { computerAt, isComputer, type Player, seatsOf } from "../model/match/match.js";
import type { Seat } from "../model/referee.js";
import { boardsSeen, isInvitedTo } from "../nearby.js";
import { begin, boardEventOf, publish } from "../publish.js";
import { type Challenge, seatFor } from "../seating.js";
import { asOf, gatheringText } from "../wording.js";
import {
  allSeatsTaken,
  alreadySeated,
  notAtTable,
  oneSeatEach,
  termsAgreed,
  tooFewSeated,
  tooManySeated,
  wrongSeatCount,
} from "./checks.js";
import { gatheringHint } from "./hints.js";
import { HAS_SAT } from "./talk.js";

export interface TableRequest extends Challenge {
  /** Without this, only the actor sits down. */
  readonly isChallenge?: boolean;
  /** How many of the computer were asked for. */
  readonly computers?: number;
  readonly seats?: string;
  readonly start?: boolean;
}

const SEED_WORDS = 4;

function keep(turn: TurnContext, table: Entity, lobby: Lobby): TableSession {
  turn.world.set(table, MATCH, undefined);
  turn.world.set(table, LOBBY, lobby);
  return openSession(table) as TableSession;
}

function deal(turn: Turn, { board, rules, match: { setup, seats: places } }: TableSession): Outcome {
  const players = places.flatMap((player) => player ?? []);
  const seats = players.map((player, seat) =>
    isComputer(player) ? computerAt(player.level as string, seat) : player,
  );
  const seed = range(SEED_WORDS)
    .map(() =>
      Math.floor(turn.random() * 2 ** 32)
        .toString(16)
        .padStart(8, "0"),
    )
    .join("");
  turn.world.set(board, LOBBY, undefined);
  const open = openSession(board) as TableSession;
  publish(turn, { ...open, rules }, begin(turn, open, turn.actor, seats, setup, seed));
  return letBotsAnswer(turn, board);
}

function seat(turn: Turn, table: Entity, who: Entity, player: Player): void {
  const lobby = lobbyAt(table);
  if (lobby.players.some(({ id }) => id === player.id)) return;
  const session = keep(turn, table, {
    ...lobby,
    players: [...lobby.players, player],
    invited: lobby.invited.filter((id) => id !== player.id),
  });
  turn.world.set(
    table,
    WAITING,
    waitingFor(table).filter((each) => each !== who),
  );
  turn.world.set(who, HAS_SAT, true);
  turn.emit(gameJoined, { ...boardEventOf(session), actor: who });
}

function invite(turn: Turn, table: Entity, target: Entity): void {
  const lobby = lobbyAt(table);
  const session = keep(turn, table, {
    ...lobby,
    invited: [...new Set([...lobby.invited, String(target.id)])],
  });
  turn.emit(gameInvited, { ...boardEventOf(session), actor: turn.actor, target });
}

function bring(turn: Turn, table: Entity, asked: Challenge & { opponent: Entity }): Outcome {
  const { opponent } = asked;
  if (opponent === turn.actor) return oneSeatEach();
  if (!isBeside(table, opponent)) return notAtTable(opponent);
  const { match } = openSession(table) as TableSession;
  if (sitsIn(match, opponent)) return alreadySeated(opponent, table);
  if (!match.seats.includes(null)) return allSeatsTaken(table);
  return opponent.isPlayer
    ? invite(turn, table, opponent)
    : seat(turn, table, opponent, seatFor(turn, table, asked));
}

/** The number of seats that was asked for, if the table can have that many. */
function sizeAsked(
  session: TableSession,
  { seats, computers }: TableRequest,
  seated: number,
): number | Refusal | undefined {
  const typed = seats ?? (computers === undefined ? undefined : String(seated + computers));
  if (typed === undefined) return undefined;
  const fixed = session.board.blueprint.game?.seats;
  const allowed = fixed ? { least: fixed, most: fixed } : session.rules.game.seats;
  const size = readNumber(fold(typed)) ?? 0;
  if (size < allowed.least || size > allowed.most) return wrongSeatCount(session, allowed, typed);
  return size < seated ? tooManySeated(session.board, seated) : size;
}

/** Seats are kept for those who are invited, unless there are no others to fill. Returns whether the table is full. */
function fillWithComputers(turn: Turn, { board, rules, match }: TableSession, asked: Challenge): boolean {
  const lobby = lobbyAt(board);
  const { least, most, usual = least } = rules.game.seats;
  const expected = lobby.players.length + lobby.invited.length;
  const size = match.setup.seats ?? Math.min(most, Math.max(usual, expected + 1));
  const kept = expected < size ? lobby.invited.length : 0;
  const players = range(size - kept).map((place) => lobby.players[place] ?? seatFor(turn, board, asked));
  keep(turn, board, { ...lobby, players, terms: kept ? { ...lobby.terms, seats: size } : lobby.terms });
  return !kept;
}

/** Those who have sat down or been invited did so on the time limit that the table had then. */
function changesAgreedTerms(
  { board, match: { setup } }: TableSession,
  actor: Entity,
  asked: Challenge,
): boolean {
  const { players, invited } = lobbyAt(board);
  const { timeLimit = setup.timeLimit, onTimeout = setup.onTimeout } = asked;
  const hasOthers = invited.length > 0 || players.some(({ id, level }) => !level && id !== String(actor.id));
  return hasOthers && (timeLimit !== setup.timeLimit || onTimeout !== setup.onTimeout);
}

/** Seats the actor and whoever they bring, and starts the game if the table is then full or they ask. */
export function gather(turn: Turn, session: TableSession, asked: TableRequest): Outcome {
  const { actor } = turn;
  const { board: table, match, state } = session;
  if (state === "playing") return sitsIn(match, actor) ? midGame(table) : allSeatsTaken(table);
  const attempt = { actor, thing: table, other: asked.opponent };
  const refused =
    validate([notPlayingNearby, firstInLine, canChallenge], attempt) ?? takeUpInvitation(turn, table);
  if (refused) return refused;
  if (changesAgreedTerms(session, actor, asked)) return termsAgreed(table);
  const before = lobbyAt(table).players;
  const isNew = !before.some(({ id }) => id === String(actor.id));
  const size = sizeAsked(session, asked, before.length + Number(isNew));
  if (typeof size === "object") return size;

  leaveOtherLobbies(turn, table);
  seat(turn, table, actor, playerFor(actor));
  const lobby = lobbyAt(table);
  const { timeLimit, onTimeout, level } = asked;
  const open = keep(turn, table, {
    ...lobby,
    terms: { ...lobby.terms, ...compact({ seats: size, timeLimit, onTimeout, level }) },
  });
  const { opponent } = asked;
  const unwelcome = opponent && bring(turn, table, { ...asked, opponent });
  if (unwelcome) return unwelcome;
  const isFull = asked.isChallenge && !opponent && fillWithComputers(turn, open, asked);
  return startIfReady(turn, table, asked.start || isFull);
}

function startIfReady(turn: Turn, table: Entity, isAsked = false): Outcome {
  const session = openSession(table) as TableSession;
  const { seats } = session.match;
  const least = table.blueprint.game?.seats ?? session.rules.game.seats.least;
  if (seats.includes(null) && !isAsked)
    return turn.tell(`${gatheringText(session, turn.actor)} ${gatheringHint(session, turn.actor)}`);
  return seats.filter(Boolean).length < least ? tooFewSeated(session, least) : deal(turn, session);
}

/** Keeps the computer's and the characters' seats, and invites the other players back. */
export function regather(turn: Turn, session: TableSession): Outcome {
  const { actor, world } = turn;
  const { board: table, match, state } = session;
  if (state === "open" && isInvitedTo(table, actor)) return gather(turn, session, {});
  const last = asOf(match, { id: 0 });
  if (state !== "over" || !sitsIn(last, actor)) return noRematch(table);
  const refused = validate([notPlayingNearby, firstInLine, canChallenge], { actor, thing: table });
  if (refused) return refused;
  seat(turn, table, actor, playerFor(actor));
  const { timeLimit, onTimeout, level } = match.setup;
  const isBack = (player: Player | null, place: Seat): player is Player =>
    isComputer(player) || (player?.level !== undefined && isBeside(table, holderOf(world, last, place)));
  const terms = compact({
    seats: table.blueprint.game?.seats ?? match.seats.length,
    timeLimit,
    onTimeout,
    level,
  });
  keep(turn, table, { players: [playerFor(actor), ...last.seats.filter(isBack)], invited: [], terms });
  for (const place of seatsOf(last)) {
    const other = holderOf(world, last, place);
    if (other?.isPlayer && other !== actor && isBeside(table, other)) invite(turn, table, other);
  }
  return startIfReady(turn, table);
}

/** Gives up a place or an invitation. */
export function withdraw(ctx: TurnContext, table: Entity, who: Entity): void {
  const id = String(who.id);
  const lobby = table.get(LOBBY);
  const wasSeated = lobby?.players.some((player) => player.id === id) ?? false;
  if (!lobby || !(wasSeated || lobby.invited.includes(id))) return;
  const players = lobby.players.filter((player) => player.id !== id);
  ctx.world.set(table, LOBBY, { ...lobby, players, invited: lobby.invited.filter((each) => each !== id) });
  const session = openSession(table);
  if (session) ctx.emit(gameWithdrawn, { ...boardEventOf(session), actor: who, wasSeated });
}

function leaveOtherLobbies(turn: Turn, table: Entity): void {
  for (const other of boardsSeen(turn.actor)) if (other !== table) withdraw(turn, other, turn.actor);
}

/** Whoever walks out or logs out has left the table. */
export function watchLobbies(api: ModuleApi): void {
  const leave = (ctx: TurnContext, who: Entity, room: Entity): void => {
    const tables = who.get(HAS_SAT)
      ? everythingSeen(undefined, room).filter((thing) => thing.get(LOBBY))
      : [];
    for (const table of tables) if (!isBeside(table, who)) withdraw(ctx, table, who);
  };
  api.on(left, (ctx, { actor, from }) => leave(ctx, actor, from));
  api.on(loggedOut, (ctx, { actor, room }) => leave(ctx, actor, room));
  api.on(loggedIn, ({ world }, { actor }) => {
    const isSeated = runningBoards(world).some((board) => isPlayingAt(board, actor) && tableSessionAt(board));
    if (isSeated) world.set(actor, HAS_SAT, true);
  });
}

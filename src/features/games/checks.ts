// The checks on playing at a board, and the one wording of each of their refusals.

import {
  type Attempt,
  type Check,
  type DetailPath,
  defineCheck,
  type Entity,
  excerpt,
  type Guard,
  listening,
  living,
  needsRole,
  permitted,
  type Refusal,
  type Requirement,
  reachable,
  refusal,
  validate,
  withCode,
} from "../../sdk.js";
import {
  type AnySession,
  actorAt,
  type GameSession,
  gameSessionAt,
  hasCells,
  hasStake,
  isBeside,
  isPlayingAt,
  isTable,
  lobbyAt,
  rulesIn,
  runningBoards,
  sessionAt,
  sessionToMoveIn,
  sitsIn,
  type TableSession,
  tableSessionAt,
  waitingFor,
} from "./boards.js";
import { refuse, says } from "./messages.js";
import { EMPTY, MARKS } from "./model/board.js";
import { LEVELS } from "./model/computer/levels.js";
import { awaitedBy, type Control, hasMoves, isContested, isInvited } from "./model/match/match.js";
import {
  MAX_HURRIED_UNDOS,
  type Objection,
  objectionToControl,
  objectionToMoving,
} from "./model/match/possible.js";
import { moveNamed } from "./model/naming.js";
import { notSeated } from "./tables/checks.js";
import { nameForTyping } from "./tables/hints.js";
import { explainMove, readMove, wordsOfDetail } from "./tables/reading.js";
import { movesFor } from "./tables/view.js";
import { holdsSeat, turnText } from "./wording.js";

export const because = (cause: string, message: string, culprit?: Entity): Refusal =>
  refusal(cause, withCode(message), culprit);

export const noBoard = (): Refusal => refuse.noBoard();
const noGame = (board: Entity): Refusal => refuse.noGame({ board }, board);

export const noRematch = (board: Entity): Refusal => refuse.noRematch({ board }, board);
export const opponentGone = (name: string): Refusal => refuse.opponentGone({ name });
export const noSuchTurn = (last: number): Refusal => refuse.noSuchTurn({ last });
export const termsWithoutOpponent = (): Refusal => refuse.noOpponentNamed();
export const badTimeLimit = (): Refusal => refuse.badTimeLimit();

export function unknownLevel(name: string): Refusal {
  return refuse.unknownLevel({ name: excerpt(name), levels: LEVELS.map((level) => level.name) });
}

export const unknownGame = (name: string, types: readonly string[]): Refusal =>
  refuse.unknownGame({ name: excerpt(name), types });

export function offTheBoard({ board, rules }: GameSession, key: string): Refusal {
  const { cells, width, height } = rules.board;
  const isWhole = cells.length === width * height;
  const isLettered = /^[a-z] ?\d+$/i.test(key);
  const [first, last] = isLettered
    ? ["a1", `${String.fromCharCode("a".charCodeAt(0) + width - 1)}${height}`]
    : ["c:0:0", cells.at(-1)?.key];
  return refuse.offTheBoard({ cell: excerpt(key), board, isWhole, first, last }, board);
}

const answerInvitation = (board: Entity): Refusal => refuse.invited({ board }, board);

const OBJECTIONS: Record<
  Exclude<Objection, "out-of-turn" | "may-not-force">,
  (values: { name: string; most: number; isWaiting: boolean }, board: Entity) => Refusal
> = {
  over: refuse.over,
  spectator: (values, board) => refuse.spectator({ ...values, table: undefined }, board),
  "no-such-move": (_, board) => refuse.noSuchMove(undefined, board),
  "nothing-to-undo": (_, board) => refuse.nothingToUndo(undefined, board),
  revealed: (_, board) => refuse.revealed(undefined, board),
  "too-many-undos": refuse.tooManyUndos,
  "nothing-to-redo": (_, board) => refuse.nothingToRedo(undefined, board),
  "no-opponent": (_, board) => refuse.noOpponent(undefined, board),
  "no-offer": (_, board) => refuse.noOffer(undefined, board),
  "offer-open": (_, board) => refuse.offerOpen(undefined, board),
};

function objected(session: AnySession, actor: Entity, objection: Objection | undefined): Refusal | undefined {
  const { board, match } = session;
  if (objection === "spectator" && isInvited(match, String(actor.id))) return answerInvitation(board);

  if (objection === "may-not-force") return needsRole("builder");
  if (objection !== "out-of-turn") {
    const name = isTable(session) ? nameForTyping(board) : "board";
    const isWaiting = waitingFor(board).includes(actor);
    return objection && OBJECTIONS[objection]({ name, most: MAX_HURRIED_UNDOS, isWaiting }, board);
  }
  if (isTable(session)) {
    return refuse.outOfTurn({ isOut: !hasStake(session, actor), status: turnText(session, actor) }, board);
  }
  const { side } = match.position;
  const holder = match.seats[side];
  const awaited = holder
    ? says.toPlay({ name: holder.name, mark: MARKS[side] })
    : says.seatIsFree({ mark: MARKS[side] });
  return refuse.outOfTurn({ isOut: false, status: awaited }, board);
}

export const isBoard = defineCheck("board", ({ thing }) => {
  if (sessionAt(thing)) return undefined;
  const setup = thing.blueprint.game;
  if (!setup) {
    return { ...refuse.notABoard({ thing }), misplaced: true };
  }
  return refuse.badSetup({ thing, reason: String(rulesIn(thing.world, setup)) });
});

export const atBoard: Requirement = [isBoard, reachable];

/** A check on a board that `isBoard` has passed. */
const boardCheck = (
  name: string,
  test: (session: AnySession, attempt: Attempt) => Refusal | undefined,
  sessionOf: (board: Entity, actor: Entity) => AnySession | undefined = sessionAt,
): Check =>
  defineCheck(name, (attempt) => {
    const session = sessionOf(attempt.thing, attempt.actor);
    return session && test(session, attempt);
  });

export const firstInLine = boardCheck("first-in-line", ({ board, state }, { actor }) => {
  const [next] = waitingFor(board);
  if (state === "playing" || !next || next === actor || lobbyAt(board).players.length) return undefined;
  return refuse.kept({ next }, board);
});

const onTurn = boardCheck(
  "on-turn",
  (session, { actor }) =>
    isTable(session) && session.state === "open"
      ? noGame(session.board)
      : objected(
          session,
          actor,
          objectionToMoving(session.rules, session.match, actorAt(session.board, actor)),
        ),
  sessionToMoveIn,
);

/** A cell that is off your own board must not seat you at the one beside it. */
export const notPlayingNearby = boardCheck("not-playing-nearby", ({ board }, { actor, details = [] }) => {
  if (isPlayingAt(board, actor)) return undefined;
  const own = runningBoards(board.world).find((other) => isPlayingAt(other, actor) && isBeside(board, other));
  if (!own || !sessionAt(own)) return undefined;
  const grid = gameSessionAt(board) && gameSessionAt(own)?.rules.board;
  const missing = grid && details.find((key) => grid.cellNamed(key) === undefined && !grid.lineNamed(key));
  return refuse.playingNearby({ thing: own, missing });
});

function whyNoMove(
  { rules, match: { position } }: GameSession,
  keys: readonly string[],
): Refusal | undefined {
  const { board } = rules;
  const cells = keys.flatMap((key) => board.cellNamed(key) ?? []);
  const explained =
    cells.length === keys.length ? rules.round(position).explain?.(position, cells, board) : undefined;
  if (explained) return because("against-the-rules", explained);
  const key = keys.at(-1) ?? "";
  const cell = board.cellNamed(key);
  const line = board.lineNamed(key);
  if (cell !== undefined && position.cells[cell] !== EMPTY)
    return refuse.taken({ place: key, isLine: false });
  const isFull = line?.cells.every((each) => position.cells[each] !== EMPTY);
  return isFull ? refuse.taken({ place: key, isLine: true }) : undefined;
}

/** The reason comes from the actor's own view, so a card that they lack reads the same whoever holds it. */
function whyNoTableMove(session: TableSession, actor: Entity, details: DetailPath): Refusal | undefined {
  const { board, rules, match } = session;
  const words = wordsOfDetail(session, actor, details);
  if (readMove(session, actor, words)) return undefined;
  const isActing = rules.acting(match.position).some((seat) => holdsSeat(match, seat, actor));
  const reason = isActing && words && explainMove(session, actor, words);
  return reason
    ? because("against-the-rules", reason, board)
    : objected(session, actor, isActing ? "no-such-move" : "out-of-turn");
}

/** The attempt's `details` are the keys that name the move. */
const legalMove = boardCheck(
  "legal-move",
  (session, { actor, details = [] }) => {
    if (!hasCells(session)) return whyNoTableMove(session as TableSession, actor, details);
    if (moveNamed(session.rules, session.match.position, details)) return undefined;
    const reason = whyNoMove(session, details);
    return reason ? { ...reason, culprit: session.board } : objected(session, actor, "no-such-move");
  },
  sessionToMoveIn,
);

const mayPlay = permitted("play");

/** A move that starts a game or takes a seat is also asked about as a challenge is, with no cell named. */
const mayJoin = defineCheck("may-join", ({ actor, thing }) =>
  isPlayingAt(thing, actor) ? undefined : validate(mayPlay, { actor, thing }),
);

export const canMove: Requirement = [
  atBoard,
  notPlayingNearby,
  firstInLine,
  onTurn,
  legalMove,
  mayJoin,
  mayPlay,
];

export const hasGame = boardCheck("has-game", ({ board, state }) =>
  state === "open" ? noGame(board) : undefined,
);

/** Whether a control's word is about gathering at a table, or is a move of its game, as `accept` is of a trade. */
export function isTableWord(session: AnySession, actor: Entity, control: Control): boolean {
  if (!isTable(session)) return false;
  const { board, match, state } = session;
  if (state === "open")
    return control === "resign"
      ? sitsIn(match, actor)
      : ["accept", "decline"].includes(control) && lobbyAt(board).invited.includes(String(actor.id));
  const isAsked = control !== "draw" && awaitedBy(match).some((seat) => holdsSeat(match, seat, actor));
  return (
    !isAsked &&
    control !== "resign" &&
    movesFor(session, actor).some(({ kind, args }) => kind === control && !args?.length)
  );
}

export const canUse = (control: Control): Requirement => [
  boardCheck("has-game", (session, { actor }) => {
    const { board, state } = session;
    if (state !== "open" || isTableWord(session, actor, control)) return undefined;
    return control === "resign" && tableSessionAt(board) ? notSeated(board) : noGame(board);
  }),
  boardCheck(`may-${control}`, (session, { actor }) =>
    isTableWord(session, actor, control)
      ? undefined
      : objected(session, actor, objectionToControl(session.match, actorAt(session.board, actor), control)),
  ),
];

const freeToRestart = boardCheck("free-to-restart", ({ board, match, state }, { actor }) => {
  if (state !== "playing") return undefined;
  if (isInvited(match, String(actor.id))) return answerInvitation(board);
  if (!isPlayingAt(board, actor)) {
    return refuse.gameUnderWay({ thing: board, hasSeat: match.seats.includes(null) });
  }
  const isBinding = (isContested(match) && hasMoves(match)) || waitingFor(board).length > 0;
  return isBinding ? midGame(board) : undefined;
});

const willing = boardCheck("willing", ({ board }, { other }) => {
  if (!other || other.isPlayer) return undefined;
  const { plays } = other.blueprint;
  if (plays && (plays.games?.includes(board.blueprint.game?.type ?? "") ?? true)) return undefined;
  return refuse.unwilling({ thing: other, playsOthers: plays !== undefined });
});

export const canBeOpponent: Requirement = [living, listening];
/** The attempt's `other` is the opponent, unless that is the computer. */
export const canChallenge: Requirement = [willing, mayPlay];
export const canStart: Requirement = [firstInLine, freeToRestart];

export const boardInUse: Guard = {
  name: "board-in-use",
  acts: ["take"],
  test: ({ actor, thing }) =>
    thing.blueprint.game && sessionAt(thing)?.state === "playing" && !isPlayingAt(thing, actor)
      ? refuse.boardInUse({ thing })
      : undefined,
};

export const midGame = (board: Entity): Refusal => refuse.midGame(undefined, board);

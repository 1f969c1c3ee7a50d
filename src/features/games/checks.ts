// The checks on playing at a board, and the one wording of each of their refusals.

import {
  type Attempt,
  type Check,
  capitalise,
  type DetailPath,
  defineCheck,
  type Entity,
  excerpt,
  type Guard,
  listed,
  listening,
  living,
  needsRole,
  permitted,
  type Refusal,
  type Requirement,
  reachable,
  refusal,
  The,
  the,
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

export const noBoard = (): Refusal => because("no-board", "There is no game board here.");
const noGame = (board: Entity): Refusal => because("no-game", `No game has begun on ${the(board)}.`, board);

export const noRematch = (board: Entity): Refusal =>
  because("no-rematch", `You have not just finished a game on ${the(board)}.`, board);
export const opponentGone = (name: string): Refusal =>
  because("opponent-gone", `${capitalise(name)} is no longer here.`);
export const noSuchTurn = (last: number): Refusal =>
  because("no-such-turn", `This game can be replayed from move 0 to move ${last}.`);
export const termsWithoutOpponent = (): Refusal =>
  because(
    "no-opponent-named",
    "Those options are for starting a game: `play board against computer --level easy`.",
  );
export const badTimeLimit = (): Refusal =>
  because("bad-time-limit", "A time limit is written like 30s or 2m, and is from a second to a week.");

export function unknownLevel(name: string): Refusal {
  const levels = listed(LEVELS.map((level) => level.name));
  return refusal("unknown-level", `There is no level "${excerpt(name)}". The levels are ${levels}.`);
}

export const unknownGame = (name: string, types: readonly string[]): Refusal =>
  refusal("unknown-game", `There is no game called "${excerpt(name)}". The games are ${listed(types)}.`);

export function offTheBoard({ board, rules }: GameSession, key: string): Refusal {
  const { cells, width, height } = rules.board;
  const isWhole = cells.length === width * height;
  const isLettered = /^[a-z] ?\d+$/i.test(key);
  const span = isLettered
    ? `a1 to ${String.fromCharCode("a".charCodeAt(0) + width - 1)}${height}`
    : `c:0:0 to ${cells.at(-1)?.key}`;
  const extent = isWhole ? `Its cells run from ${span}.` : "Type `moves` to see where you can play.";
  return because("off-the-board", `There is no ${excerpt(key)} on ${the(board)}. ${extent}`, board);
}

const answerInvitation = (board: Entity): Refusal =>
  because("invited", `You are invited to the game on ${the(board)}. Type \`accept\` or \`decline\`.`, board);

const OBJECTIONS: Record<Exclude<Objection, "out-of-turn" | "may-not-force">, string> = {
  over: "The game is over. Type `play board` to start another, or `rematch` for the same opponent.",
  spectator: "You have no seat in this game. Type `play board` to wait your turn.",
  "no-such-move": "That is not a move here. Type `moves` to see what is.",
  "nothing-to-undo": "There is no move for you to take back.",
  revealed: "That cannot be taken back, as it has shown something that was hidden or left to chance.",
  "too-many-undos": `No more than ${MAX_HURRIED_UNDOS} moves can be taken back against the clock, or while others wait.`,
  "nothing-to-redo": "There is no move for you to redo.",
  "no-opponent": "You have no opponent to agree a draw with.",
  "no-offer": "Nothing is waiting for your answer.",
  "offer-open": "An offer is still waiting for its answer.",
};

function objected(session: AnySession, actor: Entity, objection: Objection | undefined): Refusal | undefined {
  const { board, match } = session;
  if (objection === "spectator" && isInvited(match, String(actor.id))) return answerInvitation(board);
  if (objection === "spectator" && waitingFor(board).includes(actor))
    return because(objection, "You have no seat in this game, and are waiting your turn.", board);
  if (objection === "may-not-force") return needsRole("builder");
  if (objection !== "out-of-turn") {
    const name = isTable(session) ? nameForTyping(board) : "board";
    return (
      objection && because(objection, OBJECTIONS[objection].replace("play board", `play ${name}`), board)
    );
  }
  if (isTable(session)) {
    const reason = hasStake(session, actor)
      ? `It is not your turn. ${turnText(session, actor)}`
      : "You are out of this game.";
    return because(objection, reason, board);
  }
  const { side } = match.position;
  const holder = match.seats[side];
  const awaited = holder
    ? `${capitalise(holder.name)} is to play ${MARKS[side]}.`
    : `Wait for someone to take ${MARKS[side]}, or type \`play against computer\` or \`play against me\`.`;
  return because(objection, `It is not your turn. ${awaited}`, board);
}

export const isBoard = defineCheck("board", ({ thing }) => {
  if (sessionAt(thing)) return undefined;
  const setup = thing.blueprint.game;
  if (!setup) {
    return { ...because("not-a-board", `${The(thing)} is not a game board.`, thing), misplaced: true };
  }
  return because("bad-setup", `${The(thing)} cannot be played on. ${rulesIn(thing.world, setup)}`, thing);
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
  return because(
    "kept",
    `${The(next)} has been waiting, and has the next game. Type \`play board\` to wait too.`,
    board,
  );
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
  const rest = missing ? `, which has no ${missing}.` : ". Finish that game first, or `resign`.";
  return because("playing-nearby", `You are playing on ${the(own)}${rest}`, own);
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
  if (cell !== undefined && position.cells[cell] !== EMPTY) return because("taken", `Cell ${key} is taken.`);
  const isFull = line?.cells.every((each) => position.cells[each] !== EMPTY);
  return isFull ? because("taken", `Every cell of ${key} is taken.`) : undefined;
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
    const way = match.seats.includes(null)
      ? "Its free seat goes to the next to move."
      : "Type `play board` to wait for the next.";
    return because("busy", `A game is being played on ${the(board)}. ${way}`, board);
  }
  const isBinding = (isContested(match) && hasMoves(match)) || waitingFor(board).length > 0;
  return isBinding ? midGame(board) : undefined;
});

const willing = boardCheck("willing", ({ board }, { other }) => {
  if (!other || other.isPlayer) return undefined;
  const { plays } = other.blueprint;
  if (plays && (plays.games?.includes(board.blueprint.game?.type ?? "") ?? true)) return undefined;
  return because("unwilling", `${The(other)} does not play ${plays ? "that game" : "games"}.`, other);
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
      ? because("in-use", `A game is being played on ${the(thing)}.`, thing)
      : undefined,
};

export const midGame = (board: Entity): Refusal =>
  because("mid-game", "You are in the middle of a game. Finish it, or `resign`.", board);

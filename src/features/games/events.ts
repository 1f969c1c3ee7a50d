// What games publish. Each is rendered as it happens, from the board's match as it then stands.

import {
  addressOf,
  canSee,
  type Entity,
  type EventKind,
  eyesOf,
  link,
  type Markup,
  styled,
  the,
  type Viewer,
} from "../../sdk.js";
import {
  type AnySession,
  acceptanceOf,
  hasCells,
  hasStake,
  holderOf,
  isTable,
  latestSession,
  MATCH,
  openSession,
  sitsIn,
} from "./boards.js";
import { picture } from "./drawing.js";
import { says } from "./messages.js";
import { MARKS, type Side } from "./model/board.js";
import { tictactoe } from "./model/built-in/tictactoe.js";
import {
  type Action,
  awaitedBy,
  isFull,
  isInvited,
  isTableMatch,
  type Result,
  seatsOf,
} from "./model/match/match.js";
import type { Seat } from "./model/referee.js";
import { ownPieces, tableGlimpse } from "./tables/drawing.js";
import {
  doerOf,
  durationText,
  holdsSeat,
  limitText,
  reportOf,
  resultText,
  seatName,
  seatsText,
  seatValues,
  statusText,
  turnText,
  winningLineText,
} from "./wording.js";

/** Every event of a game has this data, which says where the game is played and which game it is. */
export interface BoardEvent {
  readonly board: Entity;
  /** The id of the game, which no other in the world has had. */
  readonly game: number;
  /** The type of game, such as `tictactoe`. */
  readonly gameType: string;
}

export interface SideEvent extends BoardEvent {
  /** On a board of cells. At a table it is the same as `seat`. */
  readonly side: Side;
  /** From 0. */
  readonly seat?: Seat;
}

/** This is the data of an event about one step in a game, such as a move or an offer. */
export interface ActionEvent extends BoardEvent {
  /** Without whatever is secret. At a table, its `side` is any seat. */
  readonly action: Action<Side>;
  /** The action's kind, and what it names, where clients can read them. */
  readonly kind: string;
  readonly what?: string;
  /** Absent for the computer. */
  readonly actor?: Entity;
}

/** A placing says where one seat finished in a game. */
export interface Placing {
  /** Absent for the computer, and for a guest who has gone. */
  readonly player?: Entity;
  /** Of the computer or a character. */
  readonly level?: string;
  /** From 1. */
  readonly rank: number;
  readonly team?: string;
}

/** This is the data of `gameEnded`. */
export interface GameEnd extends BoardEvent, Pick<Result, "cause" | "how"> {
  /** Absent for a draw, for the computer, and where one person played both sides. */
  readonly winner?: Entity;
  readonly loser?: Entity;
  readonly draw: boolean;
  /** Whether it counts: it had two different players, and was not called off. */
  readonly contested: boolean;
  /** By seat, how its first player came out. Empty unless the game is contested. */
  readonly ranking?: readonly Placing[];
  /** Everyone who had a seat. */
  readonly players: readonly Entity[];
}

export const GAME_EVENT_PREFIX = "game-";

export function playersAt(board: Entity): Entity[] {
  const match = board.get(MATCH);
  return match
    ? [...new Set(seatsOf(match).flatMap((seat) => holderOf(board.world, match, seat) ?? []))]
    : [];
}

/** The players, wherever they are, and all who can see the board. */
const audience = ({ board }: BoardEvent): Set<Entity> =>
  new Set([
    ...playersAt(board),
    ...[...board.outermost.occupants].filter((who) => canSee(eyesOf(who), board)),
  ]);

interface Reading extends AnySession {
  readonly viewer: Viewer;
  readonly who: Entity;
  readonly seated: boolean;
  /** Names the board, for a reader who is not sitting at it. */
  readonly where: string;
}

function boardEvent<D extends BoardEvent>(
  name: string,
  render: (data: D, reading: Reading) => Markup | false | undefined,
): EventKind<D> {
  return {
    type: GAME_EVENT_PREFIX + name,
    audience,
    render(data, viewer) {
      const { board } = data;
      const { who } = viewer;
      const session = latestSession(board) ?? openSession(board);
      if (!session) return undefined;
      const seated = sitsIn(session.match, who);
      const where = seated && who.outermost === board.outermost ? "" : says.where({ board });
      return render(data, { ...session, viewer, who, seated, where }) || undefined;
    },
  };
}

/** A screen reader would read out every row after every move. */
function glimpse(reading: Reading): Markup {
  const { viewer, where } = reading;
  if (where) return "";
  if (isTable(reading))
    return tableGlimpse(reading, viewer)
      .map((line) => `${line}\n`)
      .join("");
  if (!hasCells(reading) || viewer.screenReader || viewer.brief) return "";
  return `${picture(reading.rules.board, reading.match.position.cells, false)}\n`;
}

/** The event's own action has lost its secrets, so the report is made from the log. */
function reported({ action }: ActionEvent, { match, who, where }: Reading): string {
  const isIt = ({ id }: Action): boolean => id === action.id;
  const logged = match.turns.findLast((turn) => turn.actions.some(isIt))?.actions.find(isIt);
  return reportOf(match, logged ?? action, who, where).join("\n");
}

/** The link names the offer and its board, so that an old one cannot agree to another. */
function howToAnswer(reading: Reading, kind: string | undefined): Markup {
  const { who, board } = reading;
  const where = who.outermost === board.outermost ? ` on ${addressOf(who, board)}` : "";
  const command = kind === "invitation" ? acceptanceOf(reading) : `accept ${kind}${where}`;
  return says.howToAnswer({ accept: link(styled("code", says.acceptWord()), command) });
}

function invitation(reading: Reading, side: Seat): Markup {
  const { match, who, board, rules } = reading;
  const isGuest = holdsSeat(match, side, who);
  const invites = says.invites({
    host: seatName(match, 1 - side),
    isHost: holdsSeat(match, 1 - side, who),
    guest: seatName(match, side),
    isGuest,
    title: rules.game.title,
    room: isGuest && who.outermost !== board.outermost && board.outermost,
  });
  if (!isGuest) return invites;
  return [invites, limitText(match), howToAnswer(reading, "invitation")].filter(Boolean).join(" ");
}

/** Tic-tac-toe needs no introduction. */
function howToMove(reading: Reading): Markup | undefined {
  if (!hasCells(reading)) return says.howToPlay({ type: reading.rules.game.type });
  const { rules } = reading;
  const [move] = rules.moves(rules.start());
  if (!move || rules.game.type === tictactoe.type) return undefined;
  const name = rules.nameOf(move);
  return says.howToMove({ move: name, isCell: name.startsWith("c:"), type: rules.game.type });
}

/** A game has begun at `board`, between `players`. */
export const gameStarted = boardEvent<BoardEvent & { players: readonly Entity[] }>("start", (_, reading) => {
  const { match, rules, seated, where } = reading;
  const invited = seatsOf(match).find((side) => match.seats[side]?.invited);
  const begins = says.begun({ title: rules.game.title, where, seats: isFull(match) && seatsText(match) });
  if (invited !== undefined) return invitation(reading, invited);
  const opening = [begins, seated && limitText(match), seated && howToMove(reading)]
    .filter(Boolean)
    .join(" ");
  const isWaiting =
    isTable(reading) &&
    seated &&
    !rules.acting(match.position).some((seat) => holdsSeat(match, seat, reading.who));
  return [opening, ...(isWaiting ? ownPieces(reading, reading.viewer) : [])].join("\n");
});

export const gameSeated = boardEvent<SideEvent>("seat", ({ side }, reading) => {
  const { match, who, where } = reading;
  if (match.seats[side]?.invited) return invitation(reading, side);
  return says.satDown({ ...seatValues(match, side, who), mark: MARKS[side], where });
});

/** It has become the turn of `side` in the game at `board`. */
export const gameTurnBegan = boardEvent<SideEvent>("turn", ({ side }, reading) => {
  const { match, who, seated } = reading;
  const isOnlyAsked = isInvited(match, String(who.id)) && !holdsSeat(match, side, who);
  if (!seated || match.seats[side]?.level || isOnlyAsked) return undefined;
  if (!isTable(reading) || holdsSeat(match, side, who)) return glimpse(reading) + statusText(reading, who);
  // Where several act at once, each has an event, and the others need not hear of them all.
  return reading.rules.acting(match.position).length === 1 && turnText(reading, who);
});

/** Whether people sat down to this game, and all of them are now out of it. */
export function isLeftToComputers(session: AnySession): boolean {
  const people = playersAt(session.board).filter((who) => who.isPlayer);
  return people.length > 0 && !people.some((who) => hasStake(session, who));
}

/** A move has been made in the game at `board`. If it `isPlayedOut`, no person was still in the game, and no one reads of it. */
export const gameMoved = boardEvent<ActionEvent & { cells: readonly string[]; isPlayedOut?: boolean }>(
  "move",
  (data, reading) => {
    if (data.isPlayedOut) return undefined;
    const isLast = !reading.match.result && isLeftToComputers(reading);
    return [reported(data, reading), ...(isLast ? [says.playedOut()] : [])].join("\n");
  },
);

const revised =
  (message: typeof says.undone) =>
  (
    { action, moves }: ActionEvent & { moves: readonly Action<Side>[] },
    { match, who, where }: Reading,
  ): string => {
    return message({
      ...doerOf(match, action, who),
      moves: moves.map(({ what, kind }) => what ?? kind),
      where,
    });
  };

/** Play has been taken back in the game at `board`. */
export const gameUndone = boardEvent("undo", revised(says.undone));
/** Play that was taken back has been made again in the game at `board`. */
export const gameRedone = boardEvent("redo", revised(says.redone));

/** A player has made an offer that the others must answer, such as a draw. */
export const gameOffered = boardEvent<ActionEvent>("offer", (data, reading) => {
  const isAsked = awaitedBy(reading.match).some((seat) => holdsSeat(reading.match, seat, reading.who));
  return reported(data, reading) + (isAsked ? ` ${howToAnswer(reading, reading.match.offer?.kind)}` : "");
});

/** A player has answered an offer in the game at `board`. */
export const gameAnswered = boardEvent<ActionEvent>("answer", reported);
/** A player has run out of time in the game at `board`. */
export const gameTimedOut = boardEvent<ActionEvent>("timeout", reported);

/** The computer has taken the seat of a player who left a larger game. */
export const gameReplaced: EventKind<ActionEvent> = {
  ...boardEvent<ActionEvent>("replace", reported),
  audience: (data) => new Set([...audience(data), ...(data.actor ? [data.actor] : [])]),
};

/** `left` is in milliseconds. */
export const gameWarned = boardEvent<SideEvent & { left: number; stake: "turn" | "game" }>(
  "warning",
  ({ side, left, stake }, { match, who, where }) =>
    holdsSeat(match, side, who) && styled("hint", says.warning({ time: durationText(left), where, stake })),
);

/** The game at `board` is over, and `cause` says why. */
export const gameEnded = boardEvent<GameEnd>("end", ({ cause }, reading) => {
  const { match, who, seated, where } = reading;
  const text =
    match.result && styled("bold", resultText(match, match.result, who, where)) + winningLineText(reading);
  if (!seated || cause !== "rules") return text;
  return `${isTable(reading) ? "" : glimpse(reading)}${text}\n${says.rematchHint()}`;
});

/** Players at a board are named even to one who cannot see them, so these messages are given no reader. */
const subject = (actor: Entity, who: Entity): { isYou: boolean; actor: Entity } => ({
  isYou: actor === who,
  actor,
});

/** A finished game was cleared away. */
export const gameCleared = boardEvent<BoardEvent & { actor: Entity }>("clear", ({ actor, board }, { who }) =>
  says.cleared({ ...subject(actor, who), board }),
);

export const gameAwaited = boardEvent<BoardEvent & { actor: Entity; place: number }>(
  "wait",
  ({ actor, board, place }, { who, seated, match }) => {
    if (actor !== who) return seated && says.waiting({ actor });
    return says.queued({ isFull: isTableMatch(match) && isFull(match), board, place });
  },
);

/** The first in the queue may start. */
export const gameFreed = boardEvent<BoardEvent & { target: Entity; left: number }>(
  "free",
  ({ target, board, left }, { who }) => target === who && says.freed({ board, time: durationText(left) }),
);

/** Someone has sat down at a table whose game has not begun. */
export const gameJoined = boardEvent<BoardEvent & { actor: Entity }>("join", ({ actor, board }, { who }) =>
  says.joined({ ...subject(actor, who), board }),
);

export const gameInvited = boardEvent<BoardEvent & { actor: Entity; target: Entity }>(
  "invite",
  ({ actor, target }, reading) => {
    const { who, rules, match } = reading;
    const invites = says.invites({
      host: the(actor),
      isHost: actor === who,
      guest: the(target),
      isGuest: target === who,
      title: rules.game.title,
      room: undefined,
    });
    if (target !== who) return invites;
    return [invites, limitText(match), howToAnswer(reading, "invitation")].filter(Boolean).join(" ");
  },
);

/** Someone has given up their seat, or their invitation, before the game began. */
export const gameWithdrawn = boardEvent<BoardEvent & { actor: Entity; wasSeated: boolean }>(
  "withdraw",
  ({ actor, board, wasSeated }, { who }) =>
    (wasSeated ? says.leftTable : says.declinedSeat)({ ...subject(actor, who), board }),
);

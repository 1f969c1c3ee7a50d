import { type ActorEvent, addressOf, type Entity, type Feed, type GameEvent } from "../../sdk.js";
import { type GameSession, gameSessionAt, sitsIn } from "./boards.js";
import { deadlineOf } from "./clock.js";
import { GAME_EVENT_PREFIX } from "./events.js";
import type { ActionMessage, GameStateMessage } from "./feed-messages.js";
import { EMPTY, MARKS, SIDES } from "./model/board.js";
import type { Control } from "./model/match/match.js";
import { isMove } from "./model/match/possible.js";
import { boardShown } from "./nearby.js";
import { choicesOf, commandFor } from "./possible.js";
import { holds, statusText } from "./wording.js";

const LABELS: Record<Control, string> = {
  undo: "Undo",
  "force-undo": "Force an undo",
  redo: "Redo",
  draw: "Offer a draw",
  accept: "Accept",
  decline: "Decline",
  resign: "Resign",
};

const keysOf = ({ rules }: GameSession, cells: readonly number[] = []): string[] =>
  cells.map((cell) => rules.board.keyOf(cell));

/** The ways to get a game going, which are commands but not actions within one. */
function starts({ board, match, state }: GameSession, who: Entity): ActionMessage[] {
  const address = addressOf(who, board);
  const seated = sitsIn(match, who);
  const hasFreeSeat = match.seats.includes(null);
  const mayChoose = state !== "playing" || (seated && hasFreeSeat);
  const offers = [
    [state === "over" && seated && !hasFreeSeat, "Rematch", `rematch ${address}`],
    [state === "over", "Clear the board", `play ${address}`],
    [mayChoose, "Play the computer", `play ${address} against computer`],
    [mayChoose, "Play both sides", `play ${address} against me`],
    [state === "playing" && !seated && !hasFreeSeat, "Wait for the next game", `play ${address}`],
  ] as const;
  return offers
    .filter(([fits]) => fits)
    .map(([, label, command]) => ({ kind: "start", label, command, cells: [] }));
}

function actions(shown: GameSession, who: Entity): ActionMessage[] {
  const { session, choices } = choicesOf(who, shown.board);
  const command = commandFor(who, session);
  // The moves of a game yet to start do not belong on the picture of a finished one.
  return (shown.state === "over" ? [] : choices).map((choice) => {
    if (!isMove(choice)) return { kind: choice, label: LABELS[choice], command: command(choice), cells: [] };
    const { rules } = session;
    const line =
      choice.line === undefined ? undefined : keysOf(session, rules.board.lineNamed(choice.line)?.cells);
    return {
      kind: choice.kind,
      label: rules.nameOf(choice),
      command: command(choice),
      cells: keysOf(session, choice.cells),
      line,
    };
  });
}

function stateFor(who: Entity): GameStateMessage | null {
  const board = boardShown(who);
  const session = board && gameSessionAt(board);
  if (!session) return null;
  const { rules, match, state } = session;
  const { position, result } = match;
  const { width, height, cells, links } = rules.board;
  return {
    name: board.name,
    ospec: addressOf(who, board),
    type: rules.game.type,
    title: rules.game.title,
    width,
    height,
    cells: cells.map((cell, n) => ({
      ...cell,
      mark: position.cells[n] === EMPTY ? null : position.cells.charAt(n),
    })),
    links: links.map((link) => keysOf(session, link)),
    seats: SIDES.map((side) => ({
      mark: MARKS[side],
      name: match.seats[side]?.name ?? null,
      you: holds(match, side, who),
      acting: !result && position.side === side,
      computer: match.seats[side]?.level !== undefined,
      team: null,
      rank: result ? Number(result.winner !== undefined && result.winner !== side) + 1 : null,
    })),
    zones: [],
    state,
    turn: result ? null : MARKS[position.side],
    round: rules.roundName(position),
    status: statusText(session, who),
    winner: result?.winner === undefined ? null : MARKS[result.winner],
    last: keysOf(session, match.turns.findLast((turn) => turn.back)?.back?.changed),
    winning: keysOf(session, result?.line?.cells),
    deadline: deadlineOf(session) ?? null,
    actions: [...actions(session, who), ...starts(session, who)],
  };
}

/** Others' doings change nothing here unless they are in a game, which spares a crowded room the work. */
const concerns = (who: Entity, { kind, data }: GameEvent): boolean =>
  kind.type.startsWith(GAME_EVENT_PREFIX) || (data as Partial<ActorEvent>).actor === who;

export const gameFeed: Feed = {
  name: "Game.State",
  isState: true,
  open() {
    let sent: string | undefined;
    let room: Entity | undefined;
    return function* ({ who }, events) {
      if (room === who.outermost && events.length && !events.some((event) => concerns(who, event))) return;
      room = who.outermost;
      const state = stateFor(who);
      const text = JSON.stringify(state);
      if (text !== sent) yield ["Game.State", state];
      sent = text;
    };
  },
};

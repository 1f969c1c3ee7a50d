import { EMPTY, MARKS, SIDES } from "../../games/board.js";
import type { Control } from "../../games/match/match.js";
import { isMove } from "../../games/match/possible.js";
import { addressOf } from "../../ospec/address.js";
import { type Sitting, sitsIn, sittingAt } from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";
import type { Deed, GameEvent } from "../events.js";
import type { Feed } from "../feed.js";
import { deadlineOf } from "./clock.js";
import { GAME_EVENT_PREFIX } from "./events.js";
import { boardNear } from "./nearby.js";
import { choicesOf, commandFor } from "./possible.js";
import { holds, statusText } from "./wording.js";

interface OfferedAction {
  readonly kind: string;
  readonly label: string;
  readonly command: string;
  readonly cells: readonly string[];
  readonly line?: readonly string[];
}

const LABELS: Record<Control, string> = {
  undo: "Undo",
  "force-undo": "Force an undo",
  redo: "Redo",
  draw: "Offer a draw",
  accept: "Accept",
  decline: "Decline",
  resign: "Resign",
};

const keysOf = ({ rules }: Sitting, cells: readonly number[] = []): string[] =>
  cells.map((cell) => rules.board.keyOf(cell));

/** The ways to get a game going, which are commands but not actions within one. */
function starts({ board, match, state }: Sitting, who: Entity): OfferedAction[] {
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

function actions(shown: Sitting, who: Entity): OfferedAction[] {
  const { sitting, choices } = choicesOf(who, shown.board);
  const command = commandFor(who, sitting);
  // The moves of a game yet to start do not belong on the picture of a finished one.
  return (shown.state === "over" ? [] : choices).map((choice) => {
    if (!isMove(choice)) return { kind: choice, label: LABELS[choice], command: command(choice), cells: [] };
    const { rules } = sitting;
    const line =
      choice.line === undefined ? undefined : keysOf(sitting, rules.board.lineNamed(choice.line)?.cells);
    return {
      kind: choice.kind,
      label: rules.nameOf(choice),
      command: command(choice),
      cells: keysOf(sitting, choice.cells),
      line,
    };
  });
}

function stateFor(who: Entity): object | null {
  const board = boardNear(who);
  const sitting = board && sittingAt(board);
  if (!sitting) return null;
  const { rules, match, state } = sitting;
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
      mark: position.cells[n] === EMPTY ? null : position.cells[n],
    })),
    links: links.map((link) => keysOf(sitting, link)),
    seats: SIDES.map((side) => ({
      mark: MARKS[side],
      name: match.seats[side]?.name ?? null,
      you: holds(match, side, who),
    })),
    state,
    turn: result ? null : MARKS[position.side],
    round: rules.roundName(position),
    status: statusText(sitting, who),
    winner: result?.winner === undefined ? null : MARKS[result.winner],
    last: keysOf(sitting, match.turns.findLast((turn) => turn.back)?.back?.changed),
    winning: keysOf(sitting, result?.line?.cells),
    deadline: deadlineOf(sitting) ?? null,
    actions: [...actions(sitting, who), ...starts(sitting, who)],
  };
}

/** Others' doings change nothing here unless they are in a game, which spares a crowded room the work. */
const concerns = (who: Entity, { kind, data }: GameEvent): boolean =>
  kind.type.startsWith(GAME_EVENT_PREFIX) || (data as Partial<Deed>).actor === who;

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

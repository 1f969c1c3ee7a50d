import { other, type Side } from "../../games/board.js";
import { blankMatch, start } from "../../games/match/cycle.js";
import {
  type Action,
  isContested,
  type Match,
  type MatchEvent,
  type Progress,
  type Result,
} from "../../games/match/match.js";
import type { Setup } from "../../games/setup.js";
import { holderOf, MATCH, RUNNING, type Sitting, WAITING, waitingFor } from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";
import { savedTable } from "../../world/fields.js";
import type { Moment } from "../turn.js";
import {
  type ActionEvent,
  type BoardEvent,
  type GameEnd,
  gameAnswered,
  gameEnded,
  gameMoved,
  gameOffered,
  gameRedone,
  gameSeated,
  gameStarted,
  gameTimedOut,
  gameTurnBegan,
  gameUndone,
  playersAt,
} from "./events.js";

const COUNTERS = savedTable<number>("games-counted");

export const about = ({ board, match }: Pick<Sitting, "board" | "match">): BoardEvent => ({
  board,
  game: match.id,
  gameType: match.setup.type,
});

function ending(sitting: Sitting, { winner, cause, how }: Result): GameEnd {
  const { board, match } = sitting;
  const holder = (side: Side): Entity | undefined =>
    isContested(match) ? holderOf(board.world, match, side) : undefined;
  const sides = winner === undefined ? {} : { winner: holder(winner), loser: holder(other(winner)) };
  const draw = winner === undefined && cause !== "abandoned";
  const contested = isContested(match) && cause !== "abandoned";
  return { ...about(sitting), ...sides, draw, contested, cause, how, players: playersAt(board) };
}

function emit(moment: Moment, sitting: Sitting, event: MatchEvent): void {
  const { board, match, rules } = sitting;
  const base = about(sitting);
  const deed = (action: Action): ActionEvent => ({
    ...base,
    action,
    kind: action.kind,
    what: action.what,
    actor: action.side === undefined ? undefined : holderOf(board.world, match, action.side),
  });
  if (event.type === "started") moment.emit(gameStarted, { ...base, players: playersAt(board) });
  else if (event.type === "ended") moment.emit(gameEnded, ending(sitting, event.result));
  else if ("side" in event)
    moment.emit(event.type === "turn" ? gameTurnBegan : gameSeated, { ...base, side: event.side });
  else if ("cells" in event) {
    moment.emit(gameMoved, {
      ...deed(event.action),
      cells: event.cells.map((cell) => rules.board.keyOf(cell)),
    });
  } else if ("moves" in event) {
    moment.emit(event.type === "undone" ? gameUndone : gameRedone, {
      ...deed(event.action),
      moves: event.moves,
    });
  } else {
    const kinds = {
      offered: gameOffered,
      accepted: gameAnswered,
      declined: gameAnswered,
      "timed-out": gameTimedOut,
    };
    moment.emit(kinds[event.type], deed(event.action));
  }
}

/** Saves what the game engine did, and tells everyone. Every change to a match comes through here. */
export function publish(moment: Moment, sitting: Sitting, { match, events }: Progress): void {
  const { world } = moment;
  const { board } = sitting;
  world.set(board, MATCH, match);
  world.records.set(RUNNING, String(board.id), match.result ? undefined : match.id);
  for (const event of events) emit(moment, { ...sitting, match }, event);
}

/** Starts a game on an open sitting. Whoever starts it gives up their place in the queue. */
export function begin(
  moment: Moment,
  open: Sitting,
  starter: Entity,
  seats: Match["seats"],
  setup: Setup,
): Progress {
  const { world, now } = moment;
  const id = (world.records.get(COUNTERS, "games") ?? 0) + 1;
  world.records.set(COUNTERS, "games", id);
  world.set(
    open.board,
    WAITING,
    waitingFor(open.board).filter((who) => who !== starter),
  );
  return start(open.rules, blankMatch(open.rules, setup, seats, id, now));
}

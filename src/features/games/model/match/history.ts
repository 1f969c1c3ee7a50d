import { range, withPiece } from "../board.js";
import type { AnyMove, MatchPosition, Referee, Seat } from "../referee.js";
import type { Action, GameTurn, Match, OuterTurn, Patch } from "./match.js";

/** Offers, undos and the like that one turn remembers, so that repeating them cannot swell a saved game. */
const MAX_ASIDES = 12;
const ASIDES = new Set([
  "undo",
  "force-undo",
  "redo",
  "ask-undo",
  "draw",
  "accept",
  "decline",
  "resign",
  "replace",
]);

/** Whether an action leaves the board alone, or only takes it to where it has been. */
export const isAside = (action: Action): boolean => action.move === undefined && ASIDES.has(action.kind);

export function patchBetween(from: MatchPosition, { cells, ...rest }: MatchPosition): Patch {
  const changed = range(cells.length).filter((cell) => from.cells[cell] !== cells[cell]);
  return { ...rest, changed, pieces: changed.map((cell) => cells[cell]).join("") };
}

export function patched(from: MatchPosition, patch: Patch | undefined): MatchPosition {
  if (!patch) return from;
  const { changed, pieces, ...rest } = patch;
  return {
    ...rest,
    cells: changed.reduce((all, cell, n) => withPiece(all, cell, pieces.charAt(n)), from.cells),
  };
}

/** The position once `count` turns had been played, none of the later ones being settled. */
export const positionAfter = (match: Match, count: number): MatchPosition =>
  match.turns.slice(count).reduceRight((position, turn) => patched(position, turn.back), match.position);

/** How many turns have something played in them. */
export const turnsPlayed = (match: Match): number =>
  Math.max(match.settled ?? 0, match.turns.findLastIndex((turn) => turn.back) + 1);

/** A turn's actions and those of the turns within it, in the order in which they were done. */
export const actionsOf = (turn: GameTurn): Action[] =>
  [...turn.actions, ...(turn.nested ?? []).flatMap(actionsOf)].sort((a, b) => a.id - b.id);

/** The moves that were made by choice. */
export const choicesIn = (turns: readonly GameTurn[]): Action[] =>
  turns.flatMap(actionsOf).filter((action) => !isAside(action) && !action.automatic);

/** The index of the latest turn in which one of these sides chose a move, or -1. */
export const lastChoiceBy = (match: Match, sides: readonly Seat[]): number =>
  match.turns.findLastIndex((turn) => choicesIn([turn]).some(({ side }) => sides.includes(side as Seat)));

export const withoutAsides = (turn: OuterTurn): OuterTurn => ({
  ...turn,
  actions: turn.actions.filter((action) => !isAside(action)),
});

/** Adds asides to a turn, which keeps only the latest of them. */
export function withAsides(turn: OuterTurn, asides: readonly Action[]): OuterTurn {
  const kept = [...turn.actions.filter(isAside), ...asides].slice(-MAX_ASIDES);
  return { ...turn, actions: [...withoutAsides(turn).actions, ...kept] };
}

/** Changes the innermost turn in progress. */
export function withinTurn<T extends GameTurn>(turn: T, change: (inner: GameTurn) => GameTurn): T {
  const inner = turn.nested?.at(-1);
  if (!inner) return { ...turn, ...change(turn) };
  return { ...turn, nested: turn.nested?.with(-1, withinTurn(inner, change)) };
}

/** How many of a side's turns in a row have run out of time, counting back from now. */
export function timeoutsInARow(match: Match, side: Seat): number {
  const own = match.turns.flatMap(actionsOf).filter((action) => action.side === side && !isAside(action));
  const since = own.slice(own.findLastIndex((action) => !action.automatic) + 1);
  return since.filter(({ kind }) => kind === "timeout").length;
}

/** Plays the first `count` turns again from the log. Gives nothing if the rules have changed, and no longer allow them. */
export function replayLog(rules: Referee, match: Match, count: number): MatchPosition | undefined {
  const { seed = "" } = match;
  let position = rules.opening(match.seats.length, seed);
  for (const action of match.turns.slice(0, count).flatMap(actionsOf)) {
    const { side = 0, kind, what } = action;
    if (isAside(action)) continue;
    if (kind === "timeout" && action.move === undefined) {
      const late = rules.late(position, side);
      if ("position" in late) position = late.position;
      continue;
    }
    const isLogged = (move: AnyMove): boolean =>
      move.kind === kind &&
      (action.move ? rules.keyOf(move) === action.move : !what || rules.nameOf(move) === what);
    const move = rules.movesOf(position, side).find(isLogged);
    if (!move) return undefined;
    position = rules.rule(position, move, side, seed).position;
  }
  return position;
}

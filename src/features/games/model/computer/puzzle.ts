import type { Position } from "../game.js";
import type { MatchPosition, Referee, Seat } from "../referee.js";
import type { Rules } from "../rules.js";
import type { SeatView } from "../table/game.js";
import { stateOf, TableRules, viewOf } from "../table/rules.js";
import { BEST, levelNamed } from "./levels.js";
import { sample } from "./sample.js";
import type { Thinking } from "./search.js";
import { think } from "./think.js";

/** All that the computer is told, as plain data that can go to another thread. */
export interface Puzzle {
  /** The position on a board, and only the seat's view at a table. */
  readonly known: Position | SeatView;
  readonly level?: string;
  /** From 0 up to 1. */
  readonly seed: number;
}

export const knownTo = (rules: Referee, position: MatchPosition, seat: Seat): Puzzle["known"] =>
  rules instanceof TableRules ? viewOf(stateOf(position), seat) : (position as Position);

/** Finds the key of the move to make. */
export function* solve(rules: Rules | TableRules, { known, level: name, seed }: Puzzle): Thinking<string> {
  const level = levelNamed(name) ?? BEST;
  if (rules instanceof TableRules) return rules.keyOf(yield* sample(rules, known as SeatView, level, seed));
  const position = known as Position;
  return rules.keyOf(yield* think(rules, position, rules.moves(position), level, seed));
}

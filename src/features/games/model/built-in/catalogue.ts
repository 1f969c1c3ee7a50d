import type { TableGame } from "../table/game.js";
import { branchLines } from "./branch-lines.js";
import { connectFour } from "./connect-four.js";
import { hearts } from "./hearts.js";
import { liarsDice } from "./liars-dice.js";
import { morris } from "./morris.js";
import { reversi } from "./reversi.js";
import { columns, corners, diagonals, draw, misere, rows } from "./strategies.js";
import { tictactoe } from "./tictactoe.js";
import { loserFirst, random, rotate } from "./turn-orders.js";

/**
 * This catalogue lists the games, table games, strategies and turn orders that come with the engine. `checkSetup`,
 * `rulesFor` and `testGame` use it unless they are given another.
 */
export const BUILT_IN = {
  games: [tictactoe, connectFour, reversi, morris],
  tables: [hearts, liarsDice, branchLines] as readonly TableGame[],
  strategies: [misere, rows, columns, diagonals, corners, draw],
  orders: [rotate, loserFirst, random],
} as const;

export {
  type Board,
  type Cell,
  EMPTY,
  type Grid,
  holding,
  type Layout,
  type Line,
  MARKS,
  other as otherSide,
  type Side,
  withPiece,
} from "./board.js";
export { BUILT_IN as BUILT_IN_GAMES } from "./built-in/catalogue.js";
export { lineStrategy } from "./built-in/strategies.js";
export { evaluateRuns, shortlistRuns } from "./computer/runs.js";
export {
  defineGame,
  defineStrategy,
  type Effect,
  type Game,
  type Move,
  type Outcome as GameOutcome,
  type Played,
  type Position,
  type Round,
  type Strategy,
  type TurnOrder,
} from "./game.js";
export type { Rules } from "./rules.js";
export { type Catalogue, checkSetup, rulesFor, type SetupProblem } from "./setup.js";

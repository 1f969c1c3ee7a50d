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
export type { Seat as GameSeat } from "./referee.js";
export type { Rules } from "./rules.js";
export { type Catalogue, checkSetup, rulesFor, type SetupProblem } from "./setup.js";
export { playingCards } from "./table/cards.js";
export type { Chance } from "./table/chance.js";
export {
  counter as zoneCounter,
  defineTableGame,
  mention as mentionSeat,
  type Ranking,
  rankByScore,
  type SeatView,
  type TableEffect,
  type TableGame,
  type TableMove,
  type TableRound,
  type TableState,
  type TableView,
  type TypedMove,
  type Zone as TableZone,
  type ZoneItem,
} from "./table/game.js";
export { type GameTestOptions, type GameTestReport, testGame } from "./test-game.js";

export { controlGame, playMove } from "./actions.js";
export {
  GAMES,
  type GameSession,
  gameSessionAt,
  isPlaying,
  STRATEGIES,
  TABLE_GAMES,
  TURN_ORDERS,
} from "./boards.js";
export {
  type ActionEvent,
  type BoardEvent,
  type GameEnd,
  gameAnswered,
  gameEnded,
  gameJoined,
  gameMoved,
  gameOffered,
  gameRedone,
  gameReplaced,
  gameStarted,
  gameTimedOut,
  gameTurnBegan,
  gameUndone,
  type Placing,
} from "./events.js";
export { addGame } from "./help.js";
export * from "./model/index.js";
export { gamesFeature } from "./module.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

export { tableViewAt } from "./tables/view.js";

export { GAMES, isPlaying, type Sitting, STRATEGIES, sittingAt, TURN_ORDERS } from "../../world/boards.js";
export {
  type ActionEvent,
  type BoardEvent,
  type GameEnd,
  gameAnswered,
  gameEnded,
  gameMoved,
  gameOffered,
  gameRedone,
  gameStarted,
  gameTimedOut,
  gameTurnBegan,
  gameUndone,
} from "./events.js";
export { addGame } from "./help.js";

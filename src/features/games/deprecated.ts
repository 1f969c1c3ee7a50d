import { type GameSession, gameSessionAt } from "./boards.js";

/** @deprecated Use `GameSession`. */
export type Sitting = GameSession;
/** @deprecated Use `gameSessionAt`. */
export const sittingAt = gameSessionAt;

import { type PlayerData, rowsByPlayer } from "../../sdk.js";
import { MATCH } from "./boards.js";
import { SCORES } from "./scoring.js";

/** A match names its players in several places, each time beside their id. */
function renamed<T>(data: T, id: string, name: string): T {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => renamed(item, id, name)) as T;
  if (Reflect.get(data, "id") === id && "name" in data) return { ...data, name };
  return Object.fromEntries(Object.entries(data).map(([key, inner]) => [key, renamed(inner, id, name)])) as T;
}

/** Seats and scores know a player by id. A deleted player's seat is given up as an absent one's is. */
export const gameRecords: PlayerData = {
  ...rowsByPlayer("scores", SCORES),
  rename({ world, id, name }) {
    for (const board of world.entities()) {
      const match = board.get(MATCH);
      if (match) world.set(board, MATCH, renamed(match, String(id), name));
    }
  },
};

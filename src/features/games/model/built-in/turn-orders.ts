import { other } from "../board.js";
import type { TurnOrder } from "../game.js";

export const rotate: TurnOrder = {
  name: "rotate",
  first: (last) => (last ? other(last.starter) : 0),
  next: other,
};

export const loserFirst: TurnOrder = {
  name: "loser-first",
  first: (last) => (last ? other(last.winner ?? last.starter) : 0),
  next: other,
};

export const random: TurnOrder = {
  name: "random",
  first: (_last, chance) => (chance < 0.5 ? 0 : 1),
  next: other,
};

export interface Level {
  readonly name: string;
  /** On a board: how many turns it looks ahead, at most. */
  readonly depth: number;
  /** At a table: how many moves it imagines before it chooses one. */
  readonly steps: number;
  /** How often, with no win in hand, it moves without thinking. */
  readonly careless: number;
  /** What a game against it is rated as. */
  readonly rating: number;
}

export const BEST: Level = { name: "best", depth: 64, steps: 4000, careless: 0, rating: 1800 };

export const LEVELS: readonly Level[] = [
  { name: "easy", depth: 2, steps: 500, careless: 0.6, rating: 1100 },
  { name: "medium", depth: 2, steps: 500, careless: 0, rating: 1400 },
  { name: "hard", depth: 4, steps: 1500, careless: 0, rating: 1600 },
  BEST,
];

export const levelNamed = (name: string | undefined): Level | undefined =>
  LEVELS.find((level) => level.name === name);

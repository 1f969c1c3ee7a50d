export interface Level {
  readonly name: string;
  /** How many turns it looks ahead, at most. */
  readonly depth: number;
  /** How often, with no win in hand, it moves without thinking. */
  readonly careless: number;
}

export const BEST: Level = { name: "best", depth: 64, careless: 0 };

export const LEVELS: readonly Level[] = [
  { name: "easy", depth: 2, careless: 0.6 },
  { name: "medium", depth: 2, careless: 0 },
  { name: "hard", depth: 4, careless: 0 },
  BEST,
];

export const levelNamed = (name: string | undefined): Level | undefined =>
  LEVELS.find((level) => level.name === name);

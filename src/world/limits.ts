/** Bounds on what one player can make the engine do. Each is a setting; docs/limits.md explains them. */
export const DEFAULT_LIMITS = {
  lineLength: 8192,
  commandsPerSecond: 50,
  commandBurst: 500,
  queuedLines: 2000,
  loginSeconds: 120,
  ospecWork: 2_000_000,
  turnText: 4_000_000,
  containerDepth: 100,
  carriedThings: 1000,
  reactions: 200,
  scriptSteps: 1000,
  aliases: 200,
  mail: 200,
  guests: 5000,
  passwordHashes: 200,
  newAccounts: 10,
  unsavedTurns: 10_000,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

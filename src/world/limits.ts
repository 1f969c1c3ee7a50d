/** Bounds on what one player can make the engine do. Each is a setting; docs/host/limits.md explains them. */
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
  guests: 5000,
  passwordHashes: 200,
  newAccounts: 10,
  unsavedTurns: 10_000,
  areaThings: 10_000,
  areaBytes: 8_000_000,
  areaWork: 4_000_000,
};

/** The engine's own limits, and any of a feature's that the operator has set. */
export type Limits = Readonly<typeof DEFAULT_LIMITS> & { readonly [name: string]: number | undefined };

/** A bound that belongs to a feature, and that the operator can set as they do the engine's. */
export interface Limit {
  readonly name: string;
  /** Its value in a world: what the operator set, or else the usual one. */
  of(world: { readonly limits: Limits }): number;
}

/** Declares a limit. List it in the `limits` of a built-in feature, so that `--limit` knows its name. */
export const defineLimit = (name: string, usual: number): Limit => ({
  name,
  of: ({ limits }) => limits[name] ?? usual,
});

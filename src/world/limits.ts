/** Bounds on what one player can make the engine do. Each is a setting. */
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

/** What each of them bounds, and what happens past it, for the manual. A † marks those that `--no-rate-limit` lifts. */
export const LIMIT_MEANINGS: Record<keyof typeof DEFAULT_LIMITS, string> = {
  lineLength: "Characters in a line. A longer one is refused, and the connection carries on.",
  commandsPerSecond: "Commands a second, after a burst †. Later commands wait, and none is lost.",
  commandBurst: "Commands in that burst †.",
  queuedLines: "Lines waiting for one connection. The rest are dropped, with one message.",
  loginSeconds: "Seconds in which to log in. The connection is then told so, and closed.",
  ospecWork: "Units of work done by one command. Past it the command is refused, and its turn is undone.",
  turnText:
    "Characters of text from one command. Past it the turn is undone. A script stops after four times as many.",
  containerDepth: "Containers inside one another. A move that would pass it is refused.",
  carriedThings: "Things directly in one character's hands. The rest stay where they are.",
  reactions: "Events in one chain of reactions. Past it the whole turn is undone.",
  guests: "Guests connected at once †. Further visitors are asked to make an account.",
  passwordHashes:
    "Password hashes running or waiting. Further logins are asked to try again. Addresses take turns, and one may fill half of the places.",
  newAccounts: "New accounts from one address in an hour †. More are refused.",
  unsavedTurns: "Turns waiting for the disk. Past it the world is read-only until the disk catches up.",
  areaThings: "Its rooms, doors and clones, wherever they are. A turn that would make more is undone.",
  areaBytes:
    "Saved bytes of its definitions, its things' state and its waits. Past it, a turn that adds to them is undone.",
  areaWork:
    "Units of work by its timers in a second, after a burst of two seconds' worth. Past it, its timers wait in order.",
};

/** The engine's own limits, and any of a feature's that the operator has set. */
export type Limits = Readonly<typeof DEFAULT_LIMITS> & { readonly [name: string]: number | undefined };

/** A bound that belongs to a feature, and that the operator can set as they do the engine's. */
export interface Limit {
  readonly name: string;
  readonly usual: number;
  /** What it bounds, and what happens past it, for the manual. */
  readonly meaning: string;
  /** Its value in a world: what the operator set, or else the usual one. */
  of(world: { readonly limits: Limits }): number;
}

/** Declares a limit. List it in the `limits` of a built-in feature, so that `--limit` knows its name. */
export const defineLimit = (name: string, usual: number, meaning: string): Limit => ({
  name,
  usual,
  meaning,
  of: ({ limits }) => limits[name] ?? usual,
});

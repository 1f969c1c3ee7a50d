import { BUILT_IN } from "./built-in/catalogue.js";
import { LEVELS } from "./computer/levels.js";
import type { Game, Strategy, TurnOrder } from "./game.js";
import { Rules } from "./rules.js";
import { MAX_SEATS, type TableGame } from "./table/game.js";
import { TableRules } from "./table/rules.js";

/** What an area file says of a board. */
export interface Setup {
  readonly type: string;
  /** What this board calls its game, in place of the name of its type. */
  readonly title?: string;
  readonly size?: number;
  /** How many seats a table has. */
  readonly seats?: number;
  /** How many in a line win. */
  readonly run?: number;
  readonly strategies?: { readonly add?: readonly string[]; readonly remove?: readonly string[] };
  /** Who starts and who is next. */
  readonly order?: string;
  /** Seconds for each turn, and what happens when they run out. */
  readonly timeLimit?: number;
  readonly onTimeout?: "pass" | "forfeit";
  /** Seconds that a player may be away or idle before the seat is freed. */
  readonly grace?: number;
  /** The computer's level, unless the player names one. */
  readonly level?: string;
}

/** All that a setup can name. */
export interface Catalogue {
  readonly games: readonly Game[];
  /** A game of the same type in `games` comes first. */
  readonly tables?: readonly TableGame[];
  readonly strategies: readonly Strategy[];
  readonly orders: readonly TurnOrder[];
}

/** This is one fault that `checkSetup` found, with the path to the key at fault. */
export interface SetupProblem {
  /** The keys from the setup down to the value at fault. */
  readonly path: readonly (string | number)[];
  readonly message: string;
  /** For a name that is not known, so that the caller can suggest one. A module may provide it later. */
  readonly unknown?: { readonly name: string; readonly choices: readonly string[] };
}

const MIN_RUN = 3;
const MAX_SECONDS = 7 * 24 * 60 * 60;

export const isDuration = (seconds: number): boolean => seconds >= 1 && seconds <= MAX_SECONDS;

function unknownName(
  path: SetupProblem["path"],
  what: string,
  name: string | undefined,
  choices: readonly string[],
): SetupProblem[] {
  if (name === undefined || choices.includes(name)) return [];
  const message = `There is no ${what} called "${name}". The choices are ${choices.join(", ")}.`;
  return [{ path, message, unknown: { name, choices } }];
}

/** "4", or "2 to 6". */
export const seatRange = ({ least, most }: TableGame["seats"]): string =>
  least === most ? String(least) : `${least} to ${most}`;

function tableProblems(setup: Setup, { seats, title }: TableGame): SetupProblem[] {
  const problems: SetupProblem[] = (["size", "run", "strategies", "order"] as const)
    .filter((key) => setup[key] !== undefined)
    .map((key) => ({ path: [key], message: `${title} has no board, so it takes no "${key}".` }));
  if (!(seats.least >= 1 && seats.least <= seats.most && seats.most <= MAX_SEATS))
    problems.push({ path: ["type"], message: `${title} must have from 1 to ${MAX_SEATS} seats.` });
  else if (setup.seats !== undefined && (setup.seats < seats.least || setup.seats > seats.most))
    problems.push({ path: ["seats"], message: `${title} seats ${seatRange(seats)}, not ${setup.seats}.` });
  return problems;
}

const tableIn = ({ games, tables }: Catalogue, type: string): TableGame | undefined =>
  games.some((game) => game.type === type) ? undefined : tables?.find((game) => game.type === type);

function sizeProblems({ size, run, seats = 2 }: Setup, game: Game): SetupProblem[] {
  const { sizes, title } = game;
  if (seats !== 2) return [{ path: ["seats"], message: `${title} seats 2, not ${seats}.` }];
  if (size !== undefined) {
    if (!sizes) return [{ path: ["size"], message: `${title} has only one size of board.` }];
    const { least, most, step = 1 } = sizes;
    if (size < least || size > most || (size - least) % step !== 0) {
      const steps = step === 1 ? "a whole number" : `in steps of ${step}`;
      return [
        { path: ["size"], message: `${title} takes a size from ${least} to ${most}, ${steps}, not ${size}.` },
      ];
    }
  }
  if (run === undefined) return [];
  if (!game.run) return [{ path: ["run"], message: `${title} is not won by a run in a line.` }];
  const { width, height } = game.layout(size ?? sizes?.usual ?? 0);
  const longest = Math.min(width, height);
  if (Number.isInteger(run) && run >= MIN_RUN && run <= longest) return [];
  const allowed = longest > MIN_RUN ? `from ${MIN_RUN} to ${longest}` : longest;
  return [{ path: ["run"], message: `The run on this board must be ${allowed}, not ${run}.` }];
}

/**
 * Lists all that is wrong with a game's setup, as an area file writes it under `game`. The list is empty if it can be
 * played.
 */
export function checkSetup(setup: Setup, catalogue: Catalogue = BUILT_IN): SetupProblem[] {
  const names = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);
  const game = catalogue.games.find(({ type }) => type === setup.type);
  const table = tableIn(catalogue, setup.type);
  const types = [...new Set([...catalogue.games, ...(catalogue.tables ?? [])].map(({ type }) => type))];
  const strategies = names(catalogue.strategies);
  return [
    ...unknownName(["type"], "game", setup.type, types),
    ...(game ? sizeProblems(setup, game) : []),
    ...(table ? tableProblems(setup, table) : []),
    ...(["add", "remove"] as const).flatMap((key) =>
      (setup.strategies?.[key] ?? []).flatMap((name, n) =>
        unknownName(["strategies", key, n], "winning strategy", name, strategies),
      ),
    ),
    ...unknownName(["order"], "turn order", setup.order ?? game?.order, names(catalogue.orders)),
    ...unknownName(["level"], "level", setup.level, names(LEVELS)),
    ...(["timeLimit", "grace"] as const)
      .filter((key) => !isDuration(setup[key] ?? 1))
      .map((key) => ({ path: [key], message: "This must be from a second to a week." })),
  ];
}

function inForce(setup: Setup, game: Game, known: readonly Strategy[]): Strategy[] {
  const { add = [], remove = [] } = setup.strategies ?? {};
  const wanted = [...(game.strategies ?? []), ...add];
  const chosen = known.filter(
    ({ name, addsTo }) => (wanted.includes(name) || addsTo?.includes(game.type)) && !remove.includes(name),
  );
  return chosen.filter(({ name }) => !chosen.some(({ removes }) => removes?.includes(name)));
}

const titled = <G extends object>(game: G, { title }: Setup): G =>
  title ? Object.create(game, { title: { value: title } }) : game;

/**
 * Returns the rules of a board game for one setup, so that a program can play it without a world. It throws if
 * `checkSetup` finds a problem.
 */
export function rulesFor(setup: Setup, catalogue: Catalogue = BUILT_IN): Rules {
  const [problem] = checkSetup(setup, catalogue);
  const game = catalogue.games.find(({ type }) => type === setup.type);
  const order = catalogue.orders.find(({ name }) => name === (setup.order ?? game?.order ?? "rotate"));
  if (problem || !order) throw new Error(problem?.message ?? "No turn order is loaded.");
  if (!game) throw new Error(`The game ${setup.type} has no board.`);
  const size = setup.size ?? game.sizes?.usual ?? 0;
  const run = setup.run ?? game.run?.(size) ?? size;
  return new Rules(titled(game, setup), order, inForce(setup, game, catalogue.strategies), size, run);
}

/** The rules of either kind of game, for a setup that `checkSetup` passes. */
export function refereeFor(setup: Setup, catalogue: Catalogue = BUILT_IN): Rules | TableRules {
  const table = tableIn(catalogue, setup.type);
  return table ? new TableRules(titled(table, setup)) : rulesFor(setup, catalogue);
}

import { BUILT_IN } from "./built-in/catalogue.js";
import { LEVELS } from "./computer/levels.js";
import type { Game, Strategy, TurnOrder } from "./game.js";
import { Rules } from "./rules.js";

/** What an area file says of a board. */
export interface Setup {
  readonly type: string;
  /** What this board calls its game, in place of the name of its type. */
  readonly title?: string;
  readonly size?: number;
  readonly run?: number;
  readonly strategies?: { readonly add?: readonly string[]; readonly remove?: readonly string[] };
  readonly order?: string;
  readonly timeLimit?: number;
  readonly onTimeout?: "pass" | "forfeit";
  readonly grace?: number;
  readonly level?: string;
}

/** All that a setup can name. */
export interface Catalogue {
  readonly games: readonly Game[];
  readonly strategies: readonly Strategy[];
  readonly orders: readonly TurnOrder[];
}

export interface SetupProblem {
  /** The keys from the setup down to the value at fault. */
  readonly path: readonly (string | number)[];
  readonly message: string;
  /** For a name that is not known, so that the caller can suggest one. A module may provide it later. */
  readonly unknown?: { readonly name: string; readonly choices: readonly string[] };
}

const SHORTEST_RUN = 3;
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

function sizeProblems({ size, run }: Setup, game: Game): SetupProblem[] {
  const { sizes, title } = game;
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
  if (Number.isInteger(run) && run >= SHORTEST_RUN && run <= longest) return [];
  const allowed = longest > SHORTEST_RUN ? `from ${SHORTEST_RUN} to ${longest}` : longest;
  return [{ path: ["run"], message: `The run on this board must be ${allowed}, not ${run}.` }];
}

/** Everything that is wrong with a setup. */
export function checkSetup(setup: Setup, catalogue: Catalogue = BUILT_IN): SetupProblem[] {
  const names = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);
  const game = catalogue.games.find(({ type }) => type === setup.type);
  const types = catalogue.games.map(({ type }) => type);
  const strategies = names(catalogue.strategies);
  return [
    ...(game ? sizeProblems(setup, game) : unknownName(["type"], "game", setup.type, types)),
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

/** Throws unless `checkSetup` finds nothing. */
export function rulesFor(setup: Setup, catalogue: Catalogue = BUILT_IN): Rules {
  const [problem] = checkSetup(setup, catalogue);
  const game = catalogue.games.find(({ type }) => type === setup.type);
  const order = catalogue.orders.find(({ name }) => name === (setup.order ?? game?.order ?? "rotate"));
  if (problem || !game || !order) throw new Error(problem?.message ?? "No turn order is loaded.");
  const size = setup.size ?? game.sizes?.usual ?? 0;
  const run = setup.run ?? game.run?.(size) ?? size;
  const titled: Game = setup.title ? Object.create(game, { title: { value: setup.title } }) : game;
  return new Rules(titled, order, inForce(setup, game, catalogue.strategies), size, run);
}

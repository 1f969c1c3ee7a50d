// Has the computer's move found in another thread, so that no player waits for it.

import { availableParallelism } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Piscina } from "piscina";
import { type ExtensionPoint, LOG, MODULE_SOURCES, packageFile } from "../../../sdk.js";
import { type AnySession, GAMES, hasCells, STRATEGIES, TABLE_GAMES, TURN_ORDERS } from "../boards.js";
import { BUILT_IN } from "../model/built-in/catalogue.js";
import { knownTo, solve } from "../model/computer/puzzle.js";
import type { Thinking } from "../model/computer/search.js";
import type { Game } from "../model/game.js";
import type { AnyMove, Referee, Seat } from "../model/referee.js";
import type { Rules } from "../model/rules.js";
import type { TableGame } from "../model/table/game.js";
import type { TableRules } from "../model/table/rules.js";
import type { Ingredient, Recipe, SearchJob } from "./job.js";

const MAX_THREADS = 4;
const IDLE_MS = 10 * 60_000;
/** Timed, as a position costs many times more before its code is compiled. The move found does not depend on it. */
const SLICE_MS = 0.3;

const BUILT_IN_VALUES = new Set<object>(Object.values(BUILT_IN).flat());

/** One for the whole process. An idle thread does not keep it alive. */
let pool: Promise<Piscina<SearchJob, string>> | undefined;

function threads(): Promise<Piscina<SearchJob, string>> {
  pool ??= import("piscina").then(({ Piscina }) =>
    new Piscina<SearchJob, string>({
      filename: pathToFileURL(packageFile("dist/search.worker.js")).href,
      minThreads: 0,
      maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
      execArgv: [],
      // Players come first. Elsewhere this would lower the priority of the whole process.
      niceIncrement: process.platform === "linux" ? 10 : 0,
      recordTiming: false,
      // A thread that a module has broken is replaced, and the search that it was on is told.
    }).on("error", () => {}),
  );
  return pool;
}

/** Nothing, if some of the rules came from a program's own objects, which no other thread can load. */
function recipeFor(session: AnySession): Recipe | undefined {
  const { world } = session.board;
  const { type, size } = session.match.setup;
  let isWhole = true;
  const ingredient = <T extends object>(point: ExtensionPoint<T>, value: T): Ingredient => {
    const isBuiltIn = BUILT_IN_VALUES.has(value);
    const source = isBuiltIn ? undefined : world.registry(MODULE_SOURCES).all()[0]?.(value);
    isWhole &&= isBuiltIn || source !== undefined;
    return { point: point.name, name: point.nameOf(value), source };
  };
  const recipe: Recipe = hasCells(session)
    ? {
        game: ingredient(GAMES, world.registry(GAMES).get(type) as Game),
        board: {
          order: ingredient(TURN_ORDERS, session.rules.order),
          strategies: session.rules.strategies.map((strategy) => ingredient(STRATEGIES, strategy)),
          size: size ?? session.rules.game.sizes?.usual ?? 0,
          run: session.rules.board.run,
        },
      }
    : { game: ingredient(TABLE_GAMES, world.registry(TABLE_GAMES).get(type) as TableGame) };
  return isWhole ? recipe : undefined;
}

let lastSlice: Promise<void> = Promise.resolve();

/**
 * Runs a search on the main thread. With `inSlices`, each search would have a slice in every round of the event loop.
 * Here they share one, so that a hundred of them delay no one more than one does.
 */
async function takingTurns<T>(thinking: Thinking<T>): Promise<T> {
  for (;;) {
    lastSlice = lastSlice.then(() => breathe());
    await lastSlice;
    const until = performance.now() + SLICE_MS;
    do {
      const step = thinking.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}

/** Rules that another thread could not copy. A module that worked before threads were used must go on working. */
const uncopied = new WeakSet<Referee>();

export async function searchFor(session: AnySession, seat: Seat, seed: number): Promise<AnyMove> {
  const { board, rules, match } = session;
  const moves = rules.movesOf(match.position, seat);
  if (moves.length === 1) return moves[0] as AnyMove;
  const moveFor = (key: string): AnyMove => {
    const move = moves.find((each) => rules.keyOf(each) === key);
    if (!move) throw new Error(`The computer chose "${key}", which is no move of ${rules.game.type}.`);
    return move;
  };
  const puzzle = { known: knownTo(rules, match.position, seat), level: match.seats[seat]?.level, seed };
  const recipe = uncopied.has(rules) ? undefined : recipeFor(session);
  try {
    if (recipe) return moveFor(await (await threads()).run({ recipe, puzzle }));
  } catch (error) {
    uncopied.add(rules);
    const message = `The computer could not search ${rules.game.type} in another thread, and will use the main one.`;
    board.world.registry(LOG).all()[0]?.warn("games", message, { error });
  }
  return moveFor(await takingTurns(solve(rules as Rules | TableRules, puzzle)));
}

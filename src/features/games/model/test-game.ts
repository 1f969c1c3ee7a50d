// The one test that every game can be put through.
import { isDeepStrictEqual } from "node:util";
import { range } from "./board.js";
import { BUILT_IN } from "./built-in/catalogue.js";
import type { Game } from "./game.js";
import { act, blankMatch, start } from "./match/cycle.js";
import { replayLog } from "./match/history.js";
import { type Match, type Player, seatsOf } from "./match/match.js";
import type { AnyMove, Referee } from "./referee.js";
import { type Catalogue, checkSetup, refereeFor, type Setup } from "./setup.js";
import { faultInMove, faultInViews } from "./table/audit.js";
import { type Chance, chanceFrom, secretNumbers } from "./table/chance.js";
import type { TableGame, TableMove } from "./table/game.js";
import { TableRules } from "./table/rules.js";

/** These options say how many games `testGame` plays, with what seed and what setup. */
export interface GameTestOptions {
  /** How many games to play for each number of seats. 5 by default. */
  readonly games?: number;
  readonly seed?: number;
  /** A game that is longer fails. 5,000 by default. */
  readonly maxMoves?: number;
  /** The rest of a board's `game` key, such as its `size`. */
  readonly setup?: Omit<Setup, "type">;
  /** Where to find the strategies and turn order that it names. The built-in ones by default. */
  readonly catalogue?: Catalogue;
}

/** This report says how many games and moves `testGame` played. */
export interface GameTestReport {
  readonly games: number;
  readonly moves: number;
}

/** Of the moves on offer, how many are tried besides the one that is made. */
const MOVES_TRIED = 4;

const saved = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function fail(fault: string | undefined | false): void {
  if (fault) throw new Error(fault);
}

/** Rules that change their arguments then throw. */
function frozen<T>(value: T): T {
  if (typeof value === "object" && value) for (const inner of Object.values(value)) frozen(inner);
  return Object.freeze(value);
}

function tryMove(rules: Referee, match: Match, move: AnyMove, seat: number, chance: Chance): void {
  const { position, seed = "" } = match;
  const [once, twice] = [0, 1].map(() => rules.rule(position, move, seat, seed));
  fail(
    !isDeepStrictEqual(once, twice) &&
      `"${rules.nameOf(move)}" does not always do the same. Take all luck from chance.`,
  );
  if (rules instanceof TableRules) fail(faultInMove(rules, match, move as TableMove, seat, chance));
}

function playOne(rules: Referee, match: Match, chance: Chance): Match {
  const position = frozen(saved(match.position));
  const current = { ...match, position };
  const acting = rules.acting(position);
  const options = seatsOf(match).map((seat) => ({ seat, moves: rules.movesOf(position, seat) }));
  for (const { seat, moves } of options) {
    fail(acting.includes(seat) && !moves.length && `Seat ${seat} is acting, but has no move.`);
    fail(
      new Set(moves.map((move) => rules.keyOf(move))).size < moves.length &&
        `Seat ${seat} has one move listed twice.`,
    );
  }
  fail(
    acting.some((seat) => !options[seat]) &&
      `There is no seat ${acting.find((seat) => !options[seat])} to be acting.`,
  );
  if (rules instanceof TableRules) fail(faultInViews(rules, current, chance));

  // Now and then a seat moves out of turn.
  const mayInterrupt = chance.below(8) === 0;
  const { seat, moves } = chance.pick(
    options.filter((each) => (mayInterrupt ? each.moves.length : acting.includes(each.seat))),
  );
  const move = chance.pick(moves);
  for (const each of new Set([move, ...range(MOVES_TRIED).map(() => chance.pick(moves))]))
    tryMove(rules, current, each, seat, chance);
  return act(rules, current, match.seats[seat] as Player, move, 0).match;
}

/** Returns how many moves it took. */
function playGame(rules: Referee, setup: Setup, count: number, seed: string, maxMoves: number): number {
  const chance = chanceFrom(secretNumbers(seed, -1));
  const seats = range(count).map((seat) => ({ id: String(seat), name: `Seat ${seat}` }));
  let moves = 0;
  try {
    let { match } = start(
      rules,
      blankMatch(rules, setup, seats, 1, 0, rules instanceof TableRules ? seed : undefined),
    );
    for (; !match.result; moves++) {
      fail(moves === maxMoves && "It has not ended.");
      match = playOne(rules, match, chance);
    }
    const { ranks } = match.result;
    fail(
      ranks &&
        (ranks.length !== count || !ranks.every((rank) => Number.isInteger(rank) && rank > 0)) &&
        "It does not give each seat a rank, from 1.",
    );
    const replayed = replayLog(rules, saved(match), match.turns.length);
    fail(
      (!replayed || !isDeepStrictEqual(saved(replayed), saved(match.position))) &&
        "It does not replay from its log. Is all of its state JSON?",
    );
    return moves;
  } catch (cause) {
    const where = `${rules.game.type}, with ${count} seats, in game ${seed} after ${moves} moves`;
    throw new Error(`${where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/**
 * Plays seeded random games, and throws at the first fault. Each must end, list only moves that can be made,
 * replay from its log, and look the same to a seat whatever the others' secrets are.
 */
export function testGame(game: Game | TableGame, options: GameTestOptions = {}): GameTestReport {
  const { games = 5, seed = 1, maxMoves = 5000, catalogue: others = BUILT_IN } = options;
  const isBoard = "layout" in game;
  const catalogue = { ...others, games: isBoard ? [game] : [], tables: isBoard ? [] : [game] };
  const setup = { ...options.setup, type: game.type };
  fail(checkSetup(setup, catalogue)[0]?.message);
  const rules = refereeFor(setup, catalogue);
  const { least, most } = isBoard ? { least: 2, most: 2 } : game.seats;
  const lengths = range(most - least + 1).flatMap((more) =>
    range(games).map((n) => playGame(rules, setup, least + more, `${seed}.${n}`, maxMoves)),
  );
  return { games: lengths.length, moves: lengths.reduce((sum, length) => sum + length, 0) };
}

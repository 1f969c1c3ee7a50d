// The computer at a table. It is given one seat's view, guesses the rest many times, and plays each guess out.
import { type Chance, chanceFrom, quickNumbers } from "../table/chance.js";
import type { SeatView, TableMove, TableState } from "../table/game.js";
import { stateAfter, type TableRules, viewOf } from "../table/rules.js";
import type { Level } from "./levels.js";
import type { Thinking } from "./search.js";

const MAX_GUESSES = 200;
const MAX_CANDIDATES = 24;
/** Stops a game that never ends from being played out for ever. */
const MAX_PLAYOUT = 2000;

interface Playout {
  readonly worth: number;
  readonly steps: number;
}

function playOut(rules: TableRules, from: TableState, first: TableMove, own: number, seed: number): Playout {
  const { game } = rules;
  const numbers = quickNumbers(seed);
  const whim = chanceFrom(numbers);
  let hasRolled = false;
  const luck = chanceFrom(() => {
    hasRolled = true;
    return numbers();
  });
  const horizon = game.evaluate ? (game.horizon ?? 1) : Infinity;
  let rolls = 0;
  let state = stateAfter(from, rules.apply(from, first, own, luck));
  for (let steps = 1; ; steps++) {
    const { open } = state;
    const ranks = game.judge(open)?.ranks;
    rolls += Number(hasRolled);
    hasRolled = false;
    if (ranks || rolls >= horizon || steps === MAX_PLAYOUT) {
      const rank = ranks?.[own] ?? 0;
      // Coming first counts for more than any other step up.
      return { worth: game.evaluate?.(open, own) ?? (rank === 1 ? 1 : -rank), steps };
    }
    const seat = rules.roundOf(open).acting(open)[0] as number;
    state = stateAfter(state, rules.apply(state, rules.advice(viewOf(state, seat), whim), seat, luck));
  }
}

/** The game's own advice comes first, so it stands unless another move does better. */
function candidates(rules: TableRules, view: SeatView, chance: Chance): TableMove[] {
  const round = rules.roundOf(view.open);
  const moves = round.moves(view);
  const advised = rules.advice(view, chance);
  const key = rules.keyOf(advised);
  const others = round.shortlist?.(view, moves) ?? chance.shuffle(moves);
  return [advised, ...others.filter((move) => rules.keyOf(move) !== key)].slice(0, MAX_CANDIDATES);
}

/** Chooses a move for an acting seat. The work is bounded by steps, so the same seed always gives the same move. */
export function* sample(rules: TableRules, view: SeatView, level: Level, seed: number): Thinking<TableMove> {
  const numbers = quickNumbers(seed);
  const chance = chanceFrom(numbers);
  let tried = candidates(rules, view, chance).map((move) => ({ move, total: 0 }));
  if (numbers() < level.careless) return chance.pick(tried).move;

  let steps = 0;
  let nextCull = level.steps / 2;
  for (let guesses = 0; tried.length > 1 && steps < level.steps && guesses < MAX_GUESSES; guesses++) {
    const state = rules.game.guess?.(view, chance) ?? { open: view.open };
    // Every move meets the same guess and the same luck, which makes small differences show.
    const luck = (numbers() * 1e4) % 1;
    for (const each of tried) {
      const playout = playOut(rules, state, each.move, view.seat, luck);
      each.total += playout.worth;
      steps += playout.steps;
      yield;
    }
    if (steps < nextCull || tried.length < 4) continue;
    tried = tried.sort((a, b) => b.total - a.total).slice(0, Math.ceil(tried.length / 2));
    nextCull = (steps + level.steps) / 2;
  }
  return tried.reduce((best, each) => (each.total > best.total ? each : best)).move;
}

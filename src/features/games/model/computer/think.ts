import { other } from "../board.js";
import type { Move, Position } from "../game.js";
import type { Rules } from "../rules.js";
import { quickNumbers } from "../table/chance.js";
import type { Level } from "./levels.js";
import { DECISIVE, Search, type Thinking } from "./search.js";

const shuffled = (moves: readonly Move[], chance: () => number): Move[] =>
  moves
    .map((move) => ({ move, rank: chance() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ move }) => move);

/** The moves worth searching, best first, after looking one turn further each time until the nodes run out. */
function* ranked(rules: Rules, position: Position, moves: readonly Move[], depth: number): Thinking<Move[]> {
  const search = new Search(rules, position.side);
  let order = [...search.candidates(position, moves)];
  for (let turns = 1; turns <= depth; turns++) {
    let best = -Infinity;
    search.reachedHorizon = false;
    for (const move of [...order]) {
      const score = yield* search.score(position, move, position.turn + turns, best, Infinity);
      if (search.spent) return order;
      if (score <= best) continue;
      best = score;
      order = [move, ...order.filter((each) => each !== move)];
    }
    if (!search.reachedHorizon || Math.abs(best) > DECISIVE) break;
  }
  return order;
}

/** The first of `moves` that does not lose at once. Every reply is tried, whatever the game's shortlist says. */
function* firstSafe(rules: Rules, position: Position, moves: Iterable<Move>): Thinking<Move | undefined> {
  const search = new Search(rules, position.side);
  const opponent = other(position.side);
  let threat: Move | undefined;
  for (const move of moves) {
    yield;
    const next = rules.advance(position, move);
    if (next.outcome?.winner === opponent) continue;
    if (next.position.side !== opponent) return move;
    threat = yield* search.winningMove(opponent, next, next.position.turn + 1, threat);
    if (!threat) return move;
  }
  return undefined;
}

/** Chooses one of `moves`. The work is bounded by nodes, so the same seed always gives the same move. */
export function* think(
  rules: Rules,
  position: Position,
  moves: readonly Move[],
  level: Level,
  seed: number,
): Thinking<Move> {
  const chance = quickNumbers(seed);
  const options = shuffled(moves, chance);
  const anyMove = options[0];
  if (!anyMove) throw new Error("There is no move to choose.");
  if (options.length === 1) return anyMove;
  const { side, turn } = position;
  const win = yield* new Search(rules, side).winningMove(side, { position, moves: options }, turn + 1);
  if (win) return win;
  if (chance() < level.careless) return anyMove;
  const order = yield* ranked(rules, position, options, level.depth);
  return (yield* firstSafe(rules, position, new Set([...order, ...options]))) ?? order[0] ?? anyMove;
}

/** Thinks to the end without pausing. */
export function decided<T>(thinking: Thinking<T>): T {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}

import type { Side } from "../board.js";
import type { Move, Position } from "../game.js";
import type { Rules, Step } from "../rules.js";

/** Work that pauses often, so that its caller can serve others in between. */
export type Thinking<T> = Generator<undefined, T, undefined>;

const WIN = 1e9;
/** A score beyond this is a forced win or loss. */
export const DECISIVE = WIN / 2;

/** Nodes times cells, as a node costs more on a larger board. */
const WORK = 160_000;
const WORK_BETWEEN_PAUSES = 240;
const MAX_NODES = 18_000;
const MIN_NODES = 2_000;
/** Stops a game whose turns never end from being searched for ever. */
const MAX_PLIES = 200;

/** Alpha-beta for one side. Depth is counted in turns, so a nested turn is searched with the turn that holds it. */
export class Search {
  nodes = 0;
  /** Whether any line of play was cut short. If not, looking deeper tells no more. */
  reachedHorizon = false;
  readonly budget: number;
  readonly #pauseEvery: number;
  /** 1 if the game's evaluation speaks for this side as it stands, else -1. */
  readonly #sign: number;
  /** The move that did best when each position was last searched, to be tried first. */
  readonly #favourites = new Map<string, number>();

  constructor(
    private readonly rules: Rules,
    private readonly side: Side,
  ) {
    const { length } = rules.board.cells;
    this.budget = Math.max(MIN_NODES, Math.min(MAX_NODES, Math.floor(WORK / length)));
    this.#pauseEvery = Math.ceil(WORK_BETWEEN_PAUSES / Math.max(length, 30));
    const reversals = rules.strategies.filter(({ reverses }) => reverses).length;
    this.#sign = (side + reversals) % 2 === 0 ? 1 : -1;
  }

  get spent(): boolean {
    return this.nodes >= this.budget;
  }

  /** The moves worth searching. The game's own advice is of no use when it is played to lose. */
  candidates(position: Position, moves: readonly Move[]): readonly Move[] {
    const { game, board } = this.rules;
    const reversed = this.#sign !== (this.side === 0 ? 1 : -1);
    return reversed ? moves : (game.shortlist?.(position, moves, board) ?? moves);
  }

  /** What `move` is worth, looking as far as the start of turn `horizon`. Means nothing once `spent`. */
  *score(
    from: Position,
    move: Move,
    horizon: number,
    floor: number,
    ceiling: number,
    ply = 0,
  ): Thinking<number> {
    if (++this.nodes % this.#pauseEvery === 0) yield;
    const { position, moves, outcome } = this.rules.advance(from, move);
    if (outcome)
      return outcome.winner === undefined ? 0 : (outcome.winner === this.side ? 1 : -1) * (WIN - ply);
    if (position.turn >= horizon || ply >= MAX_PLIES) {
      this.reachedHorizon = true;
      return this.#sign * (this.rules.game.evaluate?.(position, this.rules.board) ?? 0);
    }
    const mine = position.side === this.side;
    const key = `${position.side}${position.cells}`;
    const candidates = this.candidates(position, moves);
    const favourite = Math.min(this.#favourites.get(key) ?? 0, candidates.length - 1);
    for (let n = 0; n < candidates.length && floor < ceiling && !this.spent; n++) {
      const index = n === 0 ? favourite : n <= favourite ? n - 1 : n;
      const score = yield* this.score(position, candidates[index] as Move, horizon, floor, ceiling, ply + 1);
      if (mine ? score <= floor : score >= ceiling) continue;
      if (mine) floor = score;
      else ceiling = score;
      this.#favourites.set(key, index);
    }
    return mine ? floor : ceiling;
  }

  /** The move with which `winner` can force a win before turn `horizon`, trying every move, `likely` first. */
  *winningMove(
    winner: Side,
    step: Step,
    horizon: number,
    likely?: Move,
    ply = 0,
  ): Thinking<Move | undefined> {
    const { position, moves } = step;
    if (position.turn >= horizon || ply >= MAX_PLIES) return undefined;
    const again = likely && moves.find(({ cells }) => String(cells) === String(likely.cells));
    for (const move of again ? [again, ...moves] : moves) {
      if (this.spent) return undefined;
      if (++this.nodes % this.#pauseEvery === 0) yield;
      const next = this.rules.advance(position, move);
      if (next.outcome?.winner === winner) return move;
      if (
        next.position.side === winner &&
        (yield* this.winningMove(winner, next, horizon, undefined, ply + 1))
      ) {
        return move;
      }
    }
    return undefined;
  }
}

import { Board, EMPTY, type Side } from "./board.js";
import type { Game, Move, Outcome, Played, Position, Round, Strategy, TurnOrder } from "./game.js";
import { says } from "./messages.js";
import type { Referee, Ruling, Seat } from "./referee.js";

/** Where a move leads. */
export interface Step {
  readonly position: Position;
  /** None once there is an outcome. */
  readonly moves: readonly Move[];
  readonly outcome?: Outcome;
  readonly note?: string;
}

/** A game with its size, strategies and turn order settled. Matches and the computer both play through this. */
export class Rules implements Referee {
  readonly board: Board;
  /** Those in force, highest priority first. */
  readonly strategies: readonly Strategy[];
  readonly #judges: readonly Pick<Strategy, "priority" | "judge">[];
  readonly #firstRound: string;

  constructor(
    readonly game: Game,
    readonly order: TurnOrder,
    strategies: readonly Strategy[],
    size: number,
    run: number,
  ) {
    const byPriority = (a: { priority: number }, b: { priority: number }): number => b.priority - a.priority;
    this.strategies = strategies.toSorted(byPriority);
    const own = { priority: 0, judge: (played: Played) => game.judge?.(played) };
    this.#judges = [...strategies, own].sort(byPriority);
    const makers = [game, ...this.strategies].flatMap(({ lines }) => lines ?? []);
    this.board = new Board(game.layout(size), run, makers);
    this.#firstRound = Object.keys(game.rounds)[0] ?? "";
  }

  start(): Position {
    const { cells = EMPTY.repeat(this.board.cells.length), data } = this.game.start?.(this.board) ?? {};
    return { cells, side: 0, turn: 0, data };
  }

  roundName(position: Position): string {
    return position.nested?.round ?? this.game.round?.(position) ?? this.#firstRound;
  }

  round(position: Position): Round {
    const name = this.roundName(position);
    const round = this.game.rounds[name];
    if (!round) throw new Error(`The game ${this.game.type} has no round called ${name}.`);
    return round;
  }

  moves(position: Position): readonly Move[] {
    return this.round(position).moves(position, this.board);
  }

  /** `move` must be one of `moves(position)`. */
  advance(position: Position, move: Move): Step {
    const { side, turn, nested } = position;
    const effect = this.round(position).apply(position, move, this.board);
    const { cells, data = position.data } = effect;
    let next: Position;
    if (effect.nested) {
      const inner = { round: effect.nested.round, within: nested?.within ?? side };
      next = { cells, side: effect.nested.side ?? side, turn, data, nested: inner };
    } else next = effect.again ? { ...position, cells, data } : this.#nextTurn(position, cells, data);
    return this.#judged(next, side, move.cells.at(-1), effect.note);
  }

  /** Ends the turn with nothing more done, as running out of time does. */
  skip(position: Position): Step {
    return this.#judged(this.#nextTurn(position, position.cells, position.data), position.side);
  }

  /** What a player types after `play` to make the move. */
  nameOf(move: Move): string {
    return move.line ?? (move.cells.map((cell) => this.board.keyOf(cell)).join(" to ") || move.kind);
  }

  opening(): Position {
    return this.start();
  }

  acting({ side }: Position): readonly Seat[] {
    return [side];
  }

  movesOf(position: Position, seat: Seat): readonly Move[] {
    return seat === position.side ? this.moves(position) : [];
  }

  rule(from: Position, move: Move): Ruling {
    const { position, outcome, note } = this.advance(from, move);
    return { position, outcome, record: { what: move.cells.length ? this.nameOf(move) : undefined, note } };
  }

  late(position: Position): Ruling {
    return this.skip(position);
  }

  keyOf({ kind, cells }: Move): string {
    return `${kind} ${cells}`;
  }

  #nextTurn({ side, nested, turn }: Position, cells: string, data: unknown): Position {
    return { cells, side: this.order.next(nested?.within ?? side, turn + 1), turn: turn + 1, data };
  }

  #judged(position: Position, mover: Side, cell?: number, note?: string): Step {
    const { board } = this;
    const moves = this.moves(position);
    const completed = cell === undefined ? [] : board.completed(position.cells, cell);
    const stuck = moves.length === 0;
    const verdict = this.#verdict({ position, mover, completed, stuck, board }, 0);
    const outcome = verdict ?? (stuck ? { how: says.noMoveLeft() } : undefined);
    return { position, moves: outcome ? [] : moves, outcome, note };
  }

  #verdict(played: Played, from: number): Outcome | undefined {
    let index = from;
    const rest = (): Outcome | undefined => this.#verdict(played, index + 1);
    for (; index < this.#judges.length; index++) {
      const outcome = this.#judges[index]?.judge(played, rest);
      if (outcome) return outcome;
    }
    return undefined;
  }
}

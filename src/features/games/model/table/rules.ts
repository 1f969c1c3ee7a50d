import { isDeepStrictEqual } from "node:util";
import type { MatchPosition, Referee, Ruling, Seat, Verdict } from "../referee.js";
import { type Chance, chanceFrom, quickNumbers, secretNumbers } from "./chance.js";
import type {
  SeatView,
  TableEffect,
  TableGame,
  TableMove,
  TableRound,
  TableState,
  TableView,
} from "./game.js";

/** The one way out for a game's state. */
export function viewOf(state: TableState, seat: Seat): SeatView;
export function viewOf(state: TableState, seat: Seat | undefined): TableView;
export function viewOf({ open, secrets }: TableState, seat: Seat | undefined): TableView {
  return { open, seat, secret: seat === undefined ? undefined : secrets?.[seat] };
}

export const stateOf = (position: MatchPosition): TableState => position.data as TableState;

export const stateAfter = (before: TableState, effect: TableEffect): TableState => ({
  open: effect.open ?? before.open,
  secrets: effect.secrets ?? before.secrets,
  stock: effect.stock ?? before.stock,
});

/** A secret move may change its own seat's secret unseen. Any other change to what is hidden tells someone something. */
function disturbsSecrets(before: TableState, after: TableState, move: TableMove, mover: Seat): boolean {
  const seen = ({ secrets, stock }: TableState): unknown[] => [
    stock,
    secrets?.filter((_, seat) => seat !== mover || move.disguise === undefined),
  ];
  return !isDeepStrictEqual(seen(before), seen(after));
}

/** A table game, as matches and the computer play it. */
export class TableRules implements Referee {
  readonly #firstRound: string;

  constructor(readonly game: TableGame) {
    this.#firstRound = Object.keys(game.rounds)[0] ?? "";
  }

  roundOf(open: unknown): TableRound {
    const name = this.game.round?.(open) ?? this.#firstRound;
    const round = this.game.rounds[name];
    if (!round) throw new Error(`The game ${this.game.type} has no round called ${name}.`);
    return round;
  }

  movesIn(view: SeatView): readonly TableMove[] {
    const round = this.roundOf(view.open);
    return round.acting(view.open).includes(view.seat)
      ? round.moves(view)
      : (round.interruptions?.(view) ?? []);
  }

  apply(state: TableState, move: TableMove, seat: Seat, chance: Chance): TableEffect {
    return this.roundOf(state.open).apply(state as Required<TableState>, move, seat, chance);
  }

  /** A quick move for an acting seat. */
  advice(view: SeatView, chance: Chance): TableMove {
    const round = this.roundOf(view.open);
    return round.advise?.(view, chance) ?? chance.pick(round.moves(view));
  }

  /** A move's arguments, in words. */
  spell(move: TableMove): string {
    return move.args?.length ? (this.game.spell?.(move) ?? move.args.join(" ")) : "";
  }

  isOut(position: MatchPosition, seat: Seat): boolean {
    return this.game.isOut?.(stateOf(position).open, seat) ?? false;
  }

  opening(seats: number, seed: string): MatchPosition {
    const state = this.game.start(seats, chanceFrom(secretNumbers(seed, 0)));
    return { cells: "", side: this.#firstActing(state), turn: 0, rolls: 1, data: state };
  }

  acting(position: MatchPosition): readonly Seat[] {
    const { open } = stateOf(position);
    return this.roundOf(open).acting(open);
  }

  movesOf(position: MatchPosition, seat: Seat): readonly TableMove[] {
    return this.movesIn(viewOf(stateOf(position), seat));
  }

  rule(from: MatchPosition, move: TableMove, seat: Seat, seed: string): Ruling {
    const { rolls = 0 } = from;
    const before = stateOf(from);
    // Luck follows from the count of rolls alone, so no other way of getting here changes it.
    const numbers = secretNumbers(seed, rolls);
    let hasRolled = false;
    const chance = chanceFrom(() => {
      hasRolled = true;
      return numbers();
    });
    const effect = this.apply(before, move, seat, chance);
    const state = stateAfter(before, effect);
    const outcome = this.#verdict(state);
    const side = outcome ? seat : this.#firstActing(state);
    const spelled = this.spell(move) || undefined;
    return {
      position: { cells: "", side, turn: from.turn + 1, rolls: rolls + Number(hasRolled), data: state },
      outcome,
      reveals:
        hasRolled ||
        effect.reveals ||
        effect.told?.some(Boolean) ||
        disturbsSecrets(before, state, move, seat),
      record: {
        move: this.keyOf(move),
        what: move.disguise ?? spelled,
        secret: move.disguise === undefined ? undefined : spelled,
        note: effect.note,
        reports: effect.reports?.length ? effect.reports : undefined,
        told: effect.told?.map((text) => text ?? null),
      },
    };
  }

  late(position: MatchPosition, seat: Seat): TableMove {
    const chance = chanceFrom(quickNumbers((position.turn * Math.SQRT2) % 1));
    return this.advice(viewOf(stateOf(position), seat), chance);
  }

  keyOf({ kind, args = [], from }: TableMove): string {
    return [kind, ...(from === undefined ? args : args.toSorted())].join(":");
  }

  nameOf(move: TableMove): string {
    const spelled = this.spell(move);
    return move.kind === "play" && spelled ? spelled : `${move.kind} ${spelled}`.trim();
  }

  roundName(position: MatchPosition): string {
    return this.game.round?.(stateOf(position).open) ?? this.#firstRound;
  }

  #firstActing({ open }: TableState): Seat {
    const [seat] = this.roundOf(open).acting(open);
    if (seat === undefined)
      throw new Error(`No seat is acting in ${this.game.type}, but the game is not over.`);
    return seat;
  }

  #verdict({ open }: TableState): Verdict | undefined {
    const ranking = this.game.judge(open);
    if (!ranking) return undefined;
    const { ranks, how } = ranking;
    const isAlone = ranks.filter((rank) => rank === 1).length === 1;
    return {
      ranks,
      how,
      winner: isAlone ? ranks.indexOf(1) : undefined,
      teams: this.game.teams?.(ranks.length),
    };
  }
}
